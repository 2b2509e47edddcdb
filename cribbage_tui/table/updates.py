"""Building updates for a link. Nothing that its seats may not know is put into one."""

from collections.abc import Callable, Iterator

from cribbage_tui.engine.actions import Deal
from cribbage_tui.engine.views import View
from cribbage_tui.table.messages import ClockStarted, Moved, Seated, Views
from cribbage_tui.table.table import Table

Seats = tuple[int, ...]


def whole_game(table: Table, seats: Seats) -> Iterator[Seated | Moved]:
    """Every update so far, built by the same functions as a live one."""
    replay = Table(table.opening)
    yield Seated(table.opening.setup, table.opening.cuts, seats, _views(replay.view, seats))
    for move in table.moves:
        replay.make(move)
        yield last_move(replay, seats)


def last_move(table: Table, seats: Seats) -> Moved:
    action = table.moves[-1].action
    events = tuple(event for event in table.latest if event.audience is None or event.audience in seats)
    views = _views(table.view if table.timed_seat() is None else table.view_before_clock, seats)
    return Moved(len(table.moves), None if isinstance(action, Deal) else action.seat, events, views)


def clock_started(table: Table, seats: Seats, seconds_left: float) -> ClockStarted:
    return ClockStarted(len(table.moves), _views(table.view, seats), seconds_left)


def _views(view: Callable[[int | None], View], seats: Seats) -> Views:
    return tuple(map(view, seats if len(seats) == 1 else (None, *seats)))
