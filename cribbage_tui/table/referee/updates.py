"""Building updates for a link. Nothing that its seats may not know is put into one."""

from collections.abc import Callable, Iterator

from cribbage_tui.engine.actions import Deal
from cribbage_tui.engine.views import View
from cribbage_tui.table.messages import ClockStarted, Moved, Seated, Views
from cribbage_tui.table.referee.game import Game

Seats = tuple[int, ...]


def whole_game(table: Game, seats: Seats, game: int = 0, heard: int | None = None) -> Iterator[Seated | Moved]:
    """Every update so far, or those after the move that was last `heard`. Each is built as a live one is."""
    if heard == len(table.moves):
        return
    replay = Game(table.opening)
    if heard is None:
        yield Seated(
            table.opening.setup,
            table.opening.cuts,
            seats,
            _views(replay.view, seats),
            game,
            table.take_backs,
            table.opening.taught,
            table.opening.earlier,
        )
    for number, move in enumerate(table.moves, 1):
        replay.make(move)
        if number > (heard or 0):
            yield last_move(replay, seats)


def last_move(table: Game, seats: Seats) -> Moved:
    move = table.moves[-1]
    events = tuple(event for event in table.latest if event.audience is None or event.audience in seats)
    views = _views(table.view if table.timed_seat() is None else table.view_before_clock, seats)
    seat = None if isinstance(move.action, Deal) else move.action.seat
    return Moved(len(table.moves), seat, events, views, move.aid == "automatic", move.aid == "hinted" and seat in seats)


def clock_started(table: Game, seats: Seats, seconds_left: float) -> ClockStarted:
    return ClockStarted(len(table.moves), _views(table.view, seats), seconds_left)


def _views(view: Callable[[int | None], View], seats: Seats) -> Views:
    return tuple(map(view, seats if len(seats) == 1 else (None, *seats)))
