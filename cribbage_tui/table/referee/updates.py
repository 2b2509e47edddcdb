"""Building updates for a link. Nothing that its seats may not know is put into one."""

from collections.abc import Callable, Iterator

from cribbage_tui.engine.actions import Deal
from cribbage_tui.engine.views import View
from cribbage_tui.table.messages import ClockStarted, Moved, Seated, Views
from cribbage_tui.table.referee.game import Game

Seats = tuple[int, ...]


def whole_game(game: Game, seats: Seats, game_number: int = 0, heard: int | None = None) -> Iterator[Seated | Moved]:
    """Every update so far, or those after the move that was last `heard`.

    The game is replayed, so that each is built as a live one is.
    """
    if heard == len(game.moves):
        return
    opening = game.opening
    replay = Game(opening)
    if heard is None:
        yield Seated(
            setup=opening.setup,
            cuts=opening.cuts,
            seats=seats,
            views=_views(replay.view, seats),
            game=game_number,
            take_backs=game.take_backs,
            taught=opening.taught,
            earlier=opening.earlier,
        )
    for number, move in enumerate(game.moves, 1):
        replay.make(move)
        if heard is None or number > heard:
            yield last_move(replay, seats)


def last_move(game: Game, seats: Seats) -> Moved:
    move = game.moves[-1]
    seat = None if isinstance(move.action, Deal) else move.action.seat
    events = tuple(event for event in game.latest if event.audience is None or event.audience in seats)
    view_of: Callable[[int | None], View] = game.view
    if game.timed_seat() is not None:  # the cards to be counted come only with the clock
        view_of = game.view_before_clock
    views = _views(view_of, seats)
    automatic = move.aid == "automatic"
    hinted = move.aid == "hinted" and seat in seats
    return Moved(len(game.moves), seat, events, views, automatic, hinted)


def clock_started(game: Game, seats: Seats, seconds_left: float) -> ClockStarted:
    return ClockStarted(len(game.moves), _views(game.view, seats), seconds_left)


def _views(view_of: Callable[[int | None], View], seats: Seats) -> Views:
    """A view for each seat. Unless there is exactly one, the onlooker's comes first."""
    if len(seats) == 1:
        return (view_of(seats[0]),)
    return (view_of(None), *map(view_of, seats))
