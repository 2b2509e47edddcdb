"""Sending a move to the host, and waiting for what it sends back."""

from collections.abc import Callable

from cribbage_tui.app.play.game_so_far import GameSoFar
from cribbage_tui.app.questions.question import Flow, Waiting, WaitingForTable
from cribbage_tui.engine.actions import Choice
from cribbage_tui.table.messages import Act, Ready, Rematch, Seated
from cribbage_tui.table.record import Aid
from cribbage_tui.text import waiting
from cribbage_tui.text.language import _
from cribbage_tui.text.people import People


class CutShort(Exception):
    """The table has gone on to a later game while this player was away."""


def wait_for_move(game: GameSoFar, people: People) -> Flow[None]:
    if game.untold():
        return
    due = game.due()
    if game.shared and due and not any(game.setup.players[seat].bot or game.has_stand_in(seat) for seat in due):
        yield from _wait_for_people(game, people)
    else:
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
    if not game.has_moved(choice.seat):
        game.send(Act(choice, game.moves_made(choice.seat), seconds, aid))
    yield from take_moves_up_to(game, choice.seat)


def ask_for_deal(game: GameSoFar) -> None:
    for seat in () if game.shared else game.mine:
        game.send(Ready(seat, game.told))


def start_clock(game: GameSoFar, seat: int) -> Flow[None]:
    """In a timed game, get the cards that are to be counted. They do not come if a bot has stood in meanwhile."""
    if game.setup.rules.thinking_time:
        game.send(Ready(seat, game.told))
        yield from _wait(game, lambda: game.clock() or game.has_moved(seat))


def ask_for_rematch(game: GameSoFar) -> Flow[Seated | None]:
    for seat in game.mine:
        game.send(Rematch(seat))
    if (shared := game.shared) and not game.next_game():
        busy = waiting.for_rematch(game.match().goes_on)
        question = WaitingForTable(lambda: bool(game.next_game() or shared.ended), busy, prompt="")
        question.ends_under_menus = True
        # The last to agree gets the new game at once, and need not hear of a wait.
        others = (
            [each for each in shared.company.people if each.seats and each.number != shared.me]
            if shared.company
            else []
        )
        question.prompt = "" if game.mine and all(each.wants_rematch for each in others) else question.busy
        yield from question
    else:
        yield from _wait(game, game.next_game)
    return game.next_game()


def _wait_for_people(game: GameSoFar, people: People) -> Flow[None]:
    """It also ends when a bot stops or starts standing in here, as the player may then have a move to make."""
    stood_in = [game.has_stand_in(seat) for seat in game.mine]

    def over() -> bool:
        return bool(game.untold()) or game.is_cut_short() or stood_in != [game.has_stand_in(seat) for seat in game.mine]

    def take_back() -> str:
        from cribbage_tui.network.messages import TakeBack  # a game at one computer loads nothing of the network

        assert game.shared
        game.shared.order(TakeBack())
        return ""

    seen = game.view()
    question = WaitingForTable(over, waiting.for_people(seen, people), waiting.prompt(seen, people, bool(game.mine)))
    question.on_enter = take_back if any(stood_in) else None
    yield from _ask(game, question)


def _wait(game: GameSoFar, arrived: Callable[[], object]) -> Flow[None]:
    if arrived():
        return
    names = [game.setup.players[seat].name for seat in game.due() if seat not in game.mine]
    busy = _("{name} is thinking.").format(name=names[0]) if names else ""
    if game.shared:
        yield from _ask(game, WaitingForTable(lambda: bool(arrived()) or game.is_cut_short(), waiting.for_table()))
    else:
        yield from Waiting(lambda: bool(arrived()), busy, at_once=not game.mine)


def _ask(game: GameSoFar, question: WaitingForTable) -> Flow[None]:
    question.ends_under_menus = len(game.mine) <= 1  # a hand-over could not be asked for from beneath
    if not question.answer():
        yield from question
    if game.is_cut_short():
        raise CutShort
