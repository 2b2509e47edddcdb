"""Taking a move back, alone against bots."""

from cribbage_tui.app.context.command_handler import Leave
from cribbage_tui.app.context.context import Context
from cribbage_tui.app.play.game_so_far import GameSoFar
from cribbage_tui.engine.cards import Cards
from cribbage_tui.engine.events import Claimed, Counted, Played, PutInCrib, RoundStarted
from cribbage_tui.table.messages import Moved, Undo
from cribbage_tui.table.players import humans
from cribbage_tui.text.language import _, lines


def is_allowed(game: GameSoFar) -> bool:
    return game.setup.hints and _is_alone_against_bots(game)


def take_back(context: Context, game: GameSoFar) -> str:
    """Take back the last discard or card, or else give the reason why that cannot be done.

    The host then sends the game afresh, so this leaves the game's flow, which starts again from there.
    """
    if not _is_alone_against_bots(game):
        return _("Moves can be taken back only when you play alone against bots.")
    if not game.setup.hints:
        return _("Hints are off at this table, so no move can be taken back.")
    if game.view().winners:
        return _("The game is over.")
    move = _last_choice(game)
    if move is None:
        return _no_move(game)

    assert move.seat is not None
    game.send(Undo(move.seat, move.number))
    if not game.next_game:  # the thinking time has just run out
        return _no_move(game)

    said = _("You take back {cards}.").format(cards=context.wording.cards(_cards_of(move)))
    counted_until_now = not game.take_backs and not game.taught
    if counted_until_now:
        said = lines(said, consequence())
    context.outbox.say_and_keep(said)
    raise Leave


def consequence() -> str:
    return _("With a take-back, this game counts neither as a win nor in your rating.")


def _is_alone_against_bots(game: GameSoFar) -> bool:
    return not game.venue.is_shared and len(humans(game.setup.players)) == 1


def _no_move(game: GameSoFar) -> str:
    if game.setup.rules.called_muggins:
        return _("There is no move to take back. You can until you count or call, in each round.")
    return _("There is no move to take back. You can until you count, in each round.")


def _last_choice(game: GameSoFar) -> Moved | None:
    """The player's last discard or card of this round, unless they have counted since."""
    if game.view().phase == "deal":
        return None
    for move in reversed(game.moves[1 : game.told + 1]):
        if isinstance(move.events[0], RoundStarted):
            return None
        is_own_choice = move.seat in game.mine and not move.automatic
        if is_own_choice:
            is_count = isinstance(move.events[0], Claimed | Counted)
            return None if is_count else move
    return None


def _cards_of(move: Moved) -> Cards:
    made = move.events[0]
    if isinstance(made, PutInCrib):
        return made.cards
    assert isinstance(made, Played)
    return (made.card,)
