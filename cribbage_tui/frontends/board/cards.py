"""The cards on the table: those in play, the hand, and a count with the cards of each combination marked."""

from itertools import zip_longest

from cribbage_tui.app.replies import Item
from cribbage_tui.app.scene import Explained, Scene
from cribbage_tui.engine.cards import SUITS, Card, count_of
from cribbage_tui.engine.scoring import Combination
from cribbage_tui.frontends.board.glyphs import Glyphs, Row, centred, clipped, fenced, padded, width_of
from cribbage_tui.text.counts import points
from cribbage_tui.text.language import _

INDEXES = ("A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K")  # as printed on the cards everywhere
NAME_WIDTH = 9


def in_play_rows(scene: Scene, glyphs: Glyphs) -> list[Row]:
    starter = _card(scene.starter, glyphs) if scene.starter else _backs(1, glyphs)
    parts = [_titled(_("Starter"), starter)]
    if scene.crib is not None:
        parts.append(_titled(_("Crib: {cards}").format(cards=scene.crib), _backs(scene.crib, glyphs)))
    if scene.pile is not None:
        # In a long count the cards lie close and narrow, so that thirteen fit.
        cards = [_card(card, glyphs, width=5 if len(scene.pile) <= 9 else 4) for card in scene.pile]
        pile = _beside(cards, gap=int(len(scene.pile) <= 11))
        parts.append(_titled(_("Count: {count}").format(count=count_of(scene.pile)), pile))
    return _beside(parts, gap=3)


def hand_rows(items: tuple[Item, ...], focus: int | None, starter: Card | None, glyphs: Glyphs) -> list[Row]:
    parts = []
    for place, item in enumerate(items):
        if item.card:
            rows = _card(item.card, glyphs, "-barred" if item.barred else "-lit" if item.selected else "", width=7)
        else:
            rows = [[], *_edged([[("", f" {item.label} ")]], glyphs)]
        marks = glyphs.pointer_up if place == focus else ""
        marks += glyphs.chosen if item.selected else glyphs.barred if item.barred else ""
        caption: Row = [("class:mark", marks)]
        if item.card and item.card == starter:
            caption.append(("class:title", _("Starter")))
        parts.append([*rows, *centred([caption], width_of(rows[-1]))])
    return _beside(parts, gap=1)


def explained_rows(explained: Explained, width: int, glyphs: Glyphs) -> list[Row]:
    """The cards in a row, and under them a line for each combination, with a peg below each card that is in it."""
    cards = (*explained.cards, *([explained.starter] if explained.starter else []))
    chips: Row = [("", " " * (NAME_WIDTH + 4)), *(piece for card in cards for piece in _chip(card, glyphs))]
    lines = [_marked(each, cards, glyphs) for each in explained.score.combinations]
    columns = 2 if len(lines) > 3 and 2 * width_of(chips) <= width else 1
    height = max(-(-len(lines) // columns), 1)
    blocks = [[chips, *lines[start : start + height]] for start in range(0, max(len(lines), 1), height)]
    title = f"{clipped(explained.whose, 50, glyphs)}: {points(explained.score.total)}"
    return _titled(title, _beside(blocks, gap=2))


def _marked(combination: Combination, cards: tuple[Card, ...], glyphs: Glyphs) -> Row:
    names = {"fifteen": _("Fifteen"), "thirty_one": "31", "pair": _("Pair"), "run": _("Run"), "flush": _("Flush")}
    name = clipped(names.get(combination.kind, _("Nobs")), NAME_WIDTH, glyphs)
    row = [*padded([("", name)], NAME_WIDTH), ("class:title", f"{combination.points:>2}  ")]
    for card in cards:
        marked = card in combination.cards
        row.append(("class:mark", f" {glyphs.front_peg}  ") if marked else ("class:faint", f" {glyphs.hole}  "))
    return row


def _face(card: Card, glyphs: Glyphs) -> tuple[str, str, str]:
    return "class:red" if card.suit in "DH" else "", INDEXES[card.rank - 1], glyphs.suits[SUITS.index(card.suit)]


def _chip(card: Card, glyphs: Glyphs) -> Row:
    colour, index, suit = _face(card, glyphs)
    return [(f"class:card {colour}", f"{index + suit:>3}"), ("", " ")]


def _card(card: Card, glyphs: Glyphs, look: str = "", width: int = 5) -> list[Row]:
    colour, index, suit = _face(card, glyphs)
    top = index + suit if width > 5 else index
    return _edged([[(colour, top.ljust(width - 2))], [(colour, suit.rjust(width - 2))]], glyphs, look)


def _backs(number: int, glyphs: Glyphs) -> list[Row]:
    inside: Row = [("class:back", glyphs.card_back * 3)]
    return _edged([inside, inside], glyphs) if number else [[], [], [], []]


def _edged(inside: list[Row], glyphs: Glyphs, look: str = "") -> list[Row]:
    top, sides, foot = glyphs.edge
    span = width_of(inside[0])
    ends = [[(f"class:edge{look}", edge[0] + edge[1] * span + edge[2])] for edge in (top, foot)]
    middle = [padded([("", sides[0]), *row, ("", sides[2])], 0, f"class:card class:card{look}") for row in inside]
    return [ends[0], *middle, ends[1]]


def _titled(title: str, rows: list[Row]) -> list[Row]:
    return [[("class:title", title)], *rows]


def _beside(blocks: list[list[Row]], gap: int) -> list[Row]:
    widths = [max(map(width_of, block), default=0) + gap for block in blocks]
    rows = []
    for *others, last in zip_longest(*blocks):
        left = (piece for part, width in zip(others, widths, strict=False) for piece in fenced(part or [], width))
        rows.append([*left, *padded(last or [], widths[-1])])
    return rows or [[], [], [], []]
