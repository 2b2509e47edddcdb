"""The bar at the foot of the board, which names the keys that work just now."""

from collections.abc import Iterator

from cribbage_tui.app.replies import Screen
from cribbage_tui.app.scene import Scene
from cribbage_tui.frontends.board.glyphs import Row, padded, width_of
from cribbage_tui.text.language import _


def key_bar(scene: Scene, screen: Screen, width: int, has_more_text: bool) -> Row:
    """The bar, with as many keys as fit."""
    row: Row = []
    for key, meaning in _offered(scene, screen, has_more_text):
        pieces = [("class:key", f" {key}"), ("", f" {meaning}  ")]
        if width_of(row + pieces) <= width:
            row += pieces
    return padded(row, width, "class:keys")


def _offered(scene: Scene, screen: Screen, has_more_text: bool) -> Iterator[tuple[str, str]]:
    """Each key with its meaning, the most needed first."""
    keys = scene.keys
    cards_are_out = bool(scene.tracks or scene.hand)

    is_field = bool(screen.field) and not screen.items
    if is_field:  # a question mark might be typed into it
        yield "F1", _("Keys")
    else:
        yield "?", _("Keys")
    if keys.enter:
        yield "Enter", _("Choose")
    if scene.is_at_table and not keys.escape_backs_out:
        yield "Esc", _("Menu")
    else:
        yield "Esc", _("Back")
    if has_more_text:
        yield "PgUp PgDn", _("More text")

    if not keys.letters:
        return
    if keys.chat:
        yield "M", _("Chat")
    if cards_are_out:
        yield "E", _("Explain")
    if cards_are_out and keys.hint:
        yield "I", _("Hint")
    if (scene.is_at_table or cards_are_out) and not has_more_text:
        yield "PgUp PgDn", _("Messages")
