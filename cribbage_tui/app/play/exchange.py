"""Sending a request to the host, and waiting for what it sends back."""

from cribbage_tui.app.play.game_so_far import GameSoFar
from cribbage_tui.app.questions.question import Flow
from cribbage_tui.engine.actions import Choice
from cribbage_tui.table.messages import Act, Ready, Rematch, Seated
from cribbage_tui.table.record import Aid


def send_move(game: GameSoFar, choice: Choice, aid: Aid, seconds: float = 0.0) -> Flow[None]:
    """Send a move, unless the host has already made one for the seat, and go on to the one that was made."""
    if not game.has_moved(choice.seat):
        game.send(Act(choice, game.moves_made(choice.seat), seconds, aid))
    yield from take_moves_up_to(game, choice.seat)


def take_moves_up_to(game: GameSoFar, seat: int) -> Flow[None]:
    """Go on to the seat's own move. Other seats' discards may come before it."""
    while True:
        yield from game.venue.wait_for_host(game, lambda: game.has_untold_move() or bool(game.refusal))
        if game.refusal and not game.has_untold_move():
            raise RuntimeError(f"the host refused a move that was offered: {game.refusal.fault}")
        game.advance()
        if game.last_move.seat == seat:
            return


def start_clock(game: GameSoFar, seat: int) -> Flow[None]:
    """In a timed game, get the cards that are to be counted. They do not come if a bot has stood in meanwhile."""
    if game.setup.rules.thinking_time:
        game.send(Ready(seat, game.told))
        yield from game.venue.wait_for_host(game, lambda: bool(game.clock()) or game.has_moved(seat))


def ask_for_next_game(game: GameSoFar) -> Flow[Seated | None]:
    """Agree to the next game of the match, or to a rematch, and give its start if it comes."""
    for seat in game.mine:
        game.send(Rematch(seat))
    yield from game.venue.wait_for_next_game(game)
    return game.next_game
