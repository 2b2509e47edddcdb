"""Taking a move back, alone against bots."""

from cribbage_tui.app.play.game_so_far import GameSoFar
from cribbage_tui.engine.events import Claimed, Counted, Played, PutInCrib, RoundStarted
from cribbage_tui.table.messages import Moved, Undo
from cribbage_tui.table.players import humans
from cribbage_tui.text.cards import Wording
from cribbage_tui.text.language import _, lines


def is_allowed(game: GameSoFar) -> bool:
    return game.setup.hints and not game.shared and len(humans(game.setup.players)) == 1


def refusal(game: GameSoFar) -> str:
    """Why no move can be taken back now, or nothing if one can."""
    if game.shared or len(humans(game.setup.players)) != 1:
        return _("Moves can be taken back only when you play alone against bots.")
    if not game.setup.hints:
        return _("Hints are off at this table, so no move can be taken back.")
    if game.view().winners:
        return _("The game is over.")
    return "" if _last_choice(game) else _no_move(game)


def take_back(game: GameSoFar, wording: Wording) -> str:
    """Ask the host, which then starts the link's game afresh. Gives what to say."""
    move = _last_choice(game)
    assert move is not None and move.seat is not None
    first = move.events[0]
    assert isinstance(first, Played | PutInCrib)
    game.send(Undo(move.seat, move.number))
    if not game.next_game():  # the thinking time has just run out
        game.refusal = None
        return _no_move(game)
    cards = wording.cards(first.cards if isinstance(first, PutInCrib) else (first.card,))
    warns = not game.take_backs and not game.taught
    return lines(_("You take back {cards}.").format(cards=cards), consequence() if warns else "")


def consequence() -> str:
    return _("With a take-back, this game counts neither as a win nor in your rating.")


def _no_move(game: GameSoFar) -> str:
    if game.setup.rules.called_muggins:
        return _("There is no move to take back. You can until you count or call, in each round.")
    return _("There is no move to take back. You can until you count, in each round.")


def _last_choice(game: GameSoFar) -> Moved | None:
    for move in reversed(game.moves[1 : game.told + 1]):
        own = move.seat in game.mine and not move.automatic
        if isinstance(move.events[0], RoundStarted) or (own and isinstance(move.events[0], Claimed | Counted)):
            break
        if own:
            return None if game.view().phase == "deal" else move
    return None
