"""A table that is waiting to fill: its code and address, its seats and its watchers."""

from wcwidth import wrap

from cribbage_tui.app.scene import Chair, Gathering
from cribbage_tui.frontends.board.glyphs import Glyphs, Row, clipped, fenced, padded
from cribbage_tui.text.language import _, listed
from cribbage_tui.text.together.invitation import in_threes

LABEL_WIDTH = 12
NAME_WIDTH = 33


def invitation_rows(gathering: Gathering, width: int) -> list[Row]:
    """The code and the address. A long address goes on over more rows, as all of it must be typed."""
    rows: list[Row] = [[*_label(_("Code")), ("class:mark", in_threes(gathering.code))]]
    label = _("Address")
    for part in wrap(gathering.address, width - LABEL_WIDTH):
        rows.append([*_label(label), ("class:mark", part)])
        label = ""
    return rows


def seat_rows(gathering: Gathering, width: int, glyphs: Glyphs) -> list[Row]:
    """A row for each seat, in the order of play, and one for the watchers if there are any."""
    rows = [
        padded(_seat(number, chair, glyphs), width, "class:wood") for number, chair in enumerate(gathering.chairs, 1)
    ]
    if gathering.watchers:
        watching = _("Watching: {names}.").format(names=listed(gathering.watchers))
        rows.append(padded([("", "  " + clipped(watching, width - 4, glyphs))], width, "class:felt"))
    return rows


def _seat(number: int, chair: Chair, glyphs: Glyphs) -> Row:
    """A seat that is taken has its side's peg, and an empty one has a hole."""
    style = f"class:side{chair.side}"
    row = [("", "  "), *_label(_("Seat {number}").format(number=number))]
    if chair.team:
        row += _label(chair.team, style)
    if not chair.name:
        return [*row, ("class:hole", f"{glyphs.hole} "), ("", _("Empty"))]
    name = fenced([(style, clipped(chair.name, NAME_WIDTH - 3, glyphs))], NAME_WIDTH)
    return [*row, (style, f"{glyphs.front_peg} "), *name, ("", chair.remark)]


def _label(text: str, style: str = "") -> Row:
    return fenced([(style, text)], LABEL_WIDTH)
