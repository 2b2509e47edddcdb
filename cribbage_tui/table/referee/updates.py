"""Building updates for a link. Nothing that its seats may not know is put into one."""

from collections.abc import Callable, Iterator

from cribbage_tui.engine.actions import Deal
from cribbage_tui.engine.views import View
from cribbage_tui.table.messages import ClockStarted, Moved, Seated, Views
from cribbage_tui.table.referee.game import Game

Seats = tuple[int, ...]


def whole_game(game: Game, seats: Seats, game_number: int = 0, heard: int | None = None) -> Iterator[Seated | Moved]:
    """Every update so far, or those after the move that was last `heard`."""
    return filter(None, replay_in_steps(game, seats, game_number, heard))


def replay_in_steps(game: Game, seats: Seats, game_number: int, heard: int | None) -> Iterator[Seated | Moved | None]:
    """Replay a game as it stands now, so that each update is built as a live one is.

    No move is replayed until it is asked for. One that has been heard gives None.
    """
    opening = game.opening
    moves = tuple(game.moves)
    round_start = game.round_start

    def steps() -> Iterator[Seated | Moved | None]:
        if heard is not None and heard >= round_start.moves:
            replay = Game.at_round_start(opening, moves, round_start)
        else:
            replay = Game(opening, take_backs=game.take_backs)
        if heard is None:
            yield _seated(replay, seats, game_number)
        for move in moves[len(replay.moves) :]:
            replay.make(move)
            is_news = heard is None or len(replay.moves) > heard
            yield last_move(replay, seats) if is_news else None

    if heard == len(moves):
        return iter(())
    return steps()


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


def _seated(unplayed: Game, seats: Seats, game_number: int) -> Seated:
    opening = unplayed.opening
    return Seated(
        setup=opening.setup,
        cuts=opening.cuts,
        seats=seats,
        views=_views(unplayed.view, seats),
        game=game_number,
        take_backs=unplayed.take_backs,
        taught=opening.taught,
        earlier=opening.earlier,
    )


def _views(view_of: Callable[[int | None], View], seats: Seats) -> Views:
    """A view for each seat. Unless there is exactly one, the onlooker's comes first."""
    if len(seats) == 1:
        return (view_of(seats[0]),)
    return (view_of(None), *map(view_of, seats))
