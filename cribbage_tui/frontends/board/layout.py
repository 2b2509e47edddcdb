"""Sharing the window among the pegboard, the table, the messages and the question."""

from dataclasses import dataclass

from wcwidth import wrap

from cribbage_tui.app.replies import Item, Screen
from cribbage_tui.app.scene import Scene
from cribbage_tui.engine.cards import parse_cards
from cribbage_tui.frontends.board.cards import explained_rows, hand_rows, in_play_rows
from cribbage_tui.frontends.board.glyphs import Glyphs, Row, centred, clipped, padded, width_of
from cribbage_tui.frontends.board.pegboard import pegboard_rows
from cribbage_tui.text.language import _

COLUMNS, ROWS = 80, 24
FEWEST_MESSAGES, FEWEST_CHOICES = 3, 4
BEST_HAND = tuple(Item("", card) for card in parse_cards("5C 5D 5S JH 5H"))


@dataclass(frozen=True)
class Shown:
    """All that the board is to show."""

    screen: Screen
    scene: Scene | None
    old: tuple[str, ...] = ()
    new: tuple[str, ...] = ()  # the lines since the last key
    answer: bool = False  # the player has just asked for those, so they come before the table
    scrolled: int = 0  # lines down from where the new ones are first shown


@dataclass(frozen=True)
class Drawing:
    """The rows of the window."""

    rows: list[Row]
    scrolls: range = range(1)  # the values that `scrolled` can usefully have


def fits(columns: int, rows: int) -> bool:
    return columns >= COLUMNS and rows >= ROWS


def draw_board(shown: Shown, columns: int, rows: int, glyphs: Glyphs) -> Drawing:
    if not fits(columns, rows):
        sentence = _("The board needs a window of {columns} columns by {rows} rows. Make it larger; nothing is lost.")
        text = sentence.format(columns=COLUMNS, rows=ROWS) + " " + _("Or press Control+C, and start with --menu.")
        return Drawing([[("", line)] for line in wrap(text, max(columns - 1, 2))])
    screen, scene = shown.screen, shown.scene or Scene(_("Cribbage"))
    is_menu = bool(screen.items) and not screen.items[0].card
    old, new = _lines(shown.old[-rows:], "class:old"), _lines(shown.new, "")
    head = pegboard_rows(scene, COLUMNS, glyphs)
    in_play = [] if is_menu and not scene.over else _on_felt(_in_play(scene, glyphs))
    if shown.scene is None and len(screen.items) + len(new) <= rows - 10:
        in_play = _on_felt([[], *centred(hand_rows(BEST_HAND, None, None, glyphs), COLUMNS - 4)])
    cards = [] if is_menu else _on_felt(_cards(screen, scene, glyphs))
    question = _question(screen)
    choices = min(len(screen.items), FEWEST_CHOICES) if is_menu else 0

    def spare() -> int:
        return rows - 1 - len(head) - len(in_play) - len(cards) - len(question) - choices

    # What does not fit gives way in this order; the question never does.
    to_read = shown.answer or not scene.tracks
    wanted = max(FEWEST_MESSAGES, len(new) if to_read else 0)
    if spare() < wanted and not screen.items:
        cards = []
    if spare() < wanted and scene.explained and in_play and spare() + len(head) - 1 >= wanted:
        head = head[:1]
    if spare() < wanted:
        in_play = []
    if spare() < wanted:
        head = head[:1]
    if is_menu:
        choices = min(len(screen.items), choices + max(spare() - max(wanted, len(new)), 0))
    room = spare()
    # A text is read from its top. In a game's stream of moves, the latest matter most.
    hidden = max(len(new) - room, 0)
    scrolls = range(hidden + 1) if to_read else range(-hidden, 1)
    first = min(max(shown.scrolled - scrolls.start, 0), hidden)
    messages = new[first : first + room] if hidden else (old + new)[max(len(old + new) - room, 0) :]
    blank: list[Row] = [[]] * (room - len(messages))
    if is_menu:
        body = [*in_play, *messages, *blank[:1], *question, *_choices(screen, choices, glyphs), *blank[1:]]
    else:
        body = [*in_play, *cards, *blank[:1], *messages, *question, *blank[1:]]
    margin = ("", " " * ((columns - COLUMNS) // 2))
    return Drawing([[margin, *row] for row in (*head, *body, _keys(scene, more=bool(hidden)))], scrolls)


def _in_play(scene: Scene, glyphs: Glyphs) -> list[Row]:
    if scene.explained:
        return explained_rows(scene.explained, COLUMNS - 2, glyphs)
    return in_play_rows(scene, glyphs) if scene.tracks else []


def _cards(screen: Screen, scene: Scene, glyphs: Glyphs) -> list[Row]:
    if screen.items:
        return centred(hand_rows(screen.items, screen.focus, scene.starter, glyphs), COLUMNS - 4)
    if not scene.hand or (scene.explained and not screen.field):
        return []
    return centred(hand_rows(tuple(Item("", card) for card in scene.hand), None, scene.starter, glyphs), COLUMNS - 4)


def _on_felt(rows: list[Row]) -> list[Row]:
    return [padded([("", "  "), *row], COLUMNS, "class:felt") for row in rows]


def _lines(lines: tuple[str, ...], style: str) -> list[Row]:
    return [[(style, "  " + row)] for line in lines for row in wrap(line, COLUMNS - 3)]


def _question(screen: Screen) -> list[Row]:
    if not screen.field:
        return _lines((screen.prompt,), "class:prompt")
    # The typed text wraps at any letter, so that it stays still, and the cursor is drawn on the letter that is next.
    rows = _lines((screen.field,), "class:prompt")
    for place, character in enumerate(f" {screen.typed} ", -1):
        if width_of([*rows[-1], ("", character)]) >= COLUMNS:
            rows.append([("", "  ")])
        rows[-1].append(("class:focus" if place == screen.cursor else "class:prompt", character))
    return rows


def _choices(screen: Screen, height: int, glyphs: Glyphs) -> list[Row]:
    """A list too long for its room scrolls with the focus, and marks where there is more."""
    first = max(0, min(screen.focus - height // 2, len(screen.items) - height))
    rows: list[Row] = []
    for place in range(first, first + height):
        label = clipped(screen.items[place].label, COLUMNS - 6, glyphs)
        more = (place == first > 0) or (place == first + height - 1 < len(screen.items) - 1)
        if place == screen.focus:
            rows.append([("class:prompt", f"  {glyphs.pointer}"), ("", " "), ("class:focus", f" {label} ")])
        else:
            rows.append([("", f"  {glyphs.more if more else ' '}  {label}")])
    return rows


def _keys(scene: Scene, more: bool) -> Row:
    keys = [("?", _("Keys")), ("Enter", _("Choose")), ("Esc", _("Menu") if scene.tracks else _("Back"))]
    if more:
        keys.append(("PgUp PgDn", _("More text")))
    if scene.tracks or scene.hand:
        keys += [("E", _("Explain")), ("I", _("Hint"))]
        if not more:
            keys.append(("PgUp PgDn", _("Messages")))
    row: Row = []
    for key, meaning in keys:
        piece = [("class:key", f" {key}"), ("", f" {meaning}  ")]
        row += piece if width_of(row + piece) <= COLUMNS else []
    return padded(row, COLUMNS, "class:keys")
