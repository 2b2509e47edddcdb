"""The cards on the table: those in play, the hand, and a count with the cards of each combination marked."""

from itertools import zip_longest

from cribbage_tui.app.replies import Explained, Item, Scene
from cribbage_tui.engine.cards import SUITS, Card, count_of
from cribbage_tui.engine.scoring import Combination
from cribbage_tui.frontends.glyphs import Glyphs, Row, clipped, padded, width_of
from cribbage_tui.text.counts import combination_name, points
from cribbage_tui.text.language import _, capital

INDEXES = ("A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K")  # as printed on the cards everywhere


def in_play_rows(scene: Scene, glyphs: Glyphs) -> list[Row]:
    starter = _card(scene.starter, glyphs) if scene.starter else _backs(1, glyphs)
    parts = [_titled(_("Starter"), starter)]
    if scene.crib is not None:
        parts.append(_titled(_("Crib: {cards}").format(cards=scene.crib), _backs(scene.crib, glyphs)))
    if scene.pile is not None:
        # Cards overlap as on a table, so that the thirteen of the longest count fit.
        cards = [_card(card, glyphs, covered=card != scene.pile[-1]) for card in scene.pile]
        parts.append(_titled(_("Count: {count}").format(count=count_of(scene.pile)), _beside(cards, gap=0)))
    return _beside(parts, gap=2)


def hand_rows(items: tuple[Item, ...], focus: int | None, starter: Card | None, glyphs: Glyphs) -> list[Row]:
    parts = []
    for place, item in enumerate(items):
        if item.card:
            look = "class:barred" if item.barred else "class:lit" if item.selected else ""
            rows = _card(item.card, glyphs, look, bold=place == focus)
        else:
            rows = _boxed([("class:face", f" {item.label} ")], glyphs, "", bold=place == focus)
        mark = glyphs.chosen if item.selected else glyphs.barred if item.barred else ""
        caption = _("Starter") if item.card and item.card == starter else f"  {mark}"
        parts.append([*rows, [("class:title", caption)]])
    return _beside(parts, gap=1)


def explained_rows(explained: Explained, width: int, glyphs: Glyphs) -> list[Row]:
    """A line for each combination: its own cards are shown in their places, and the others are dots."""
    cards = (*explained.cards, *([explained.starter] if explained.starter else []))
    combinations = explained.score.combinations
    heading: Row = [("class:title", f"{clipped(explained.whose, 36, glyphs)}: {points(explained.score.total)}  ")]
    rows = [heading + [piece for card in cards for piece in (*_chip(card, glyphs), ("", " "))]]
    lines = [_marked(each, cards, 15, glyphs) for each in combinations]
    if len(lines) > 12 or (lines and 2 * width_of(lines[0]) + 2 > width and len(lines) > 4):
        lines = [_marked(each, cards, 7, glyphs, tight=True) for each in combinations]
    if lines:
        columns = max(1, min((width + 1) // (width_of(lines[0]) + 1), -(-len(lines) // 3)))
        height = -(-len(lines) // columns)
        rows += _beside([lines[start : start + height] for start in range(0, len(lines), height)], gap=1)
    return rows


def _marked(
    combination: Combination, cards: tuple[Card, ...], name_width: int, glyphs: Glyphs, tight: bool = False
) -> Row:
    name = clipped(capital(combination_name(combination)), name_width - 3, glyphs)
    row = [*padded([("", name)], name_width - 3), ("class:title", f"{combination.points:>2} ")]
    for card in cards:
        row += _chip(card, glyphs, "class:lit") if card in combination.cards else [("class:faint", f" {glyphs.hole} ")]
        row += [] if tight else [("", " ")]
    return row


def _face(card: Card, glyphs: Glyphs) -> tuple[str, str]:
    text = INDEXES[card.rank - 1] + glyphs.suits[SUITS.index(card.suit)]
    return "class:face class:red" if card.suit in "DH" else "class:face", f"{text:<3}"


def _chip(card: Card, glyphs: Glyphs, look: str = "") -> Row:
    return padded([_face(card, glyphs)], 3, f"class:card {look}")


def _card(card: Card, glyphs: Glyphs, look: str = "", bold: bool = False, covered: bool = False) -> list[Row]:
    rows = _boxed([_face(card, glyphs)], glyphs, look, bold)
    return [row[:-1] for row in rows] if covered else rows


def _backs(number: int, glyphs: Glyphs) -> list[Row]:
    if not number:
        return [[], [], []]
    top = _boxed([("class:back", glyphs.card_back * 3)], glyphs, "", bold=False)
    return [row[:1] * (number - 1) + row for row in top]


def _boxed(inside: Row, glyphs: Glyphs, look: str, bold: bool) -> list[Row]:
    top_left, top_right, low_left, low_right, level, upright = tuple(glyphs.bold_box if bold else glyphs.box)
    edge, span = "class:back" if bold else "class:edge", level * width_of(inside)
    rows = (
        [(edge, top_left), (edge, span), (edge, top_right)],
        [(edge, upright), *inside, (edge, upright)],
        [(edge, low_left), (edge, span), (edge, low_right)],
    )
    return [[(f"class:card {look} {style}", text) for style, text in row] for row in rows]


def _titled(title: str, rows: list[Row]) -> list[Row]:
    return [[("class:title", title)], *rows]


def _beside(blocks: list[list[Row]], gap: int) -> list[Row]:
    widths = [max(map(width_of, block), default=0) + gap for block in blocks]
    return [
        [piece for part, width in zip(parts, widths, strict=True) for piece in padded(part or [], width)]
        for parts in zip_longest(*blocks)
    ] or [[], [], []]
