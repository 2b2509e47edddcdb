"""Sending a move to the host, and waiting for what it sends back."""

from collections.abc import Callable

from cribbage_tui.app.play.game_so_far import GameSoFar
from cribbage_tui.app.questions.question import Flow, Waiting
from cribbage_tui.engine.actions import Choice
from cribbage_tui.table.messages import Act, Ready, Rematch, Seated
from cribbage_tui.table.record import Aid
from cribbage_tui.text.language import _


def wait_for_move(game: GameSoFar) -> Flow[None]:
    yield from _wait(game, game.untold)


def take_moves_up_to(game: GameSoFar, seat: int) -> Flow[None]:
    """Go on to the seat's own move. Other seats' discards may come before it."""
    while True:
        yield from _wait(game, lambda: game.untold() or game.refusal)
        if game.refusal and not game.untold():
            raise RuntimeError(f"the host refused a move that was offered: {game.refusal.fault}")
        game.told, game.refusal = game.told + 1, None
        if game.moves[game.told].seat == seat:
            return


def send_move(game: GameSoFar, choice: Choice, aid: Aid, seconds: float = 0.0) -> Flow[None]:
    game.link.send(Act(choice, game.moves_made(choice.seat), seconds, aid))
    yield from take_moves_up_to(game, choice.seat)


def ask_for_deal(game: GameSoFar) -> None:
    for seat in game.mine:
        game.link.send(Ready(seat, game.told))


def start_clock(game: GameSoFar, seat: int) -> Flow[None]:
    """In a timed game, get the cards that are to be counted."""
    if game.setup.rules.thinking_time:
        game.link.send(Ready(seat, game.told))
        yield from _wait(game, game.clock)


def ask_for_rematch(game: GameSoFar) -> Flow[Seated | None]:
    for seat in game.mine:
        game.link.send(Rematch(seat))
    yield from _wait(game, game.next_game)
    return game.next_game()


def _wait(game: GameSoFar, arrived: Callable[[], object]) -> Flow[None]:
    if not arrived():
        names = [game.setup.players[seat].name for seat in game.due() if seat not in game.mine]
        busy = _("{name} is thinking.").format(name=names[0]) if names else ""
        yield from Waiting(lambda: bool(arrived()), busy, at_once=not game.mine)
