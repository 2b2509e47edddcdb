"""The pegboard: a track for each side, with its front and back pegs."""

from cribbage_tui.app.scene import Scene, Track
from cribbage_tui.frontends.board.glyphs import Glyphs, Row, clipped, padded, width_of
from cribbage_tui.text.language import _

GROUP = 5
STREET = 60  # holes in a row of a real board
NAME_WIDTH = 18
SKUNK = "S"  # as on a real board


def pegboard_rows(scene: Scene, width: int, glyphs: Glyphs) -> list[Row]:
    # With no limit, the track is a lap or more of the usual board.
    length = scene.limit or (max((track.front for track in scene.tracks), default=0) // 120 + 1) * 120 + 1
    goal = f"{glyphs.last_hole} {scene.limit}  " if scene.limit else ""
    if scene.skunk_lines:
        goal = _("{once}, {twice}: skunk lines").format(once=SKUNK, twice=SKUNK * 2) + "  " + goal
    room = width - width_of([("", goal)])
    heading = padded([("", "  " + clipped(scene.heading, room - 3, glyphs))], room)
    marks = {line: SKUNK * times for times, line in enumerate(scene.skunk_lines, 1)}
    rows: list[Row] = []
    for side, track in enumerate(scene.tracks):
        style = f"class:side{side}"
        score = (style, f"{track.front:>5} ")
        if len(scene.tracks) == 2 and length <= 2 * STREET + 1:  # there is room for a hole a point
            holes = _holes(track, length, length - 1, style, glyphs)
            rows.append([*padded([(style, "    " + clipped(track.name, 65, glyphs))], 72), score])
            streets = (holes[:STREET], holes[STREET:]) if length > STREET + 1 else (holes,)
            rows += ([("", "    "), *_grouped(street, marks, STREET * lap)] for lap, street in enumerate(streets))
        else:
            name = padded([(style, "  " + clipped(track.name, NAME_WIDTH - 3, glyphs))], NAME_WIDTH - 1)
            rows.append([*name, score, *_grouped(_holes(track, length, min(length - 1, 45), style, glyphs), {})])
    return [padded([*heading, ("", goal)], width, "class:banner"), *(padded(row, width, "class:wood") for row in rows)]


def _holes(track: Track, length: int, holes: int, style: str, glyphs: Glyphs) -> Row:
    """The holes, then the one that wins. Where a hole stands for several points, the back peg stays behind."""

    def place(score: int) -> int:
        return holes if score >= length else -(-score * holes // max(length - 1, 1)) - 1

    row = [("class:hole", glyphs.hole)] * holes + [("class:hole", glyphs.last_hole)]
    front = place(track.front)
    back = min(place(track.back), front - 1)
    for hole, peg in ((back, glyphs.back_peg), (front, glyphs.front_peg)):
        if hole >= 0:
            row[hole] = (style, peg)
    return row


def _grouped(holes: Row, marks: dict[int, str], before: int = 0) -> Row:
    """`marks` go in the gaps, each after the hole of its score. `before` is the score at which the row begins."""
    row: Row = []
    for start in range(0, len(holes), GROUP):
        row += (*holes[start : start + GROUP], ("bold", marks.get(before + start + GROUP, " ")))
    return row
