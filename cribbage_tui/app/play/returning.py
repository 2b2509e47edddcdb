"""Bringing a player up to date when a bot has played for them: in a few words, with the moves in the history."""

from functools import partial

from cribbage_tui.app.context.context import Context
from cribbage_tui.app.play.game_so_far import GameSoFar
from cribbage_tui.app.play.hot_seat import HotSeat
from cribbage_tui.app.play.narrator import Narrator
from cribbage_tui.app.questions.question import Flow
from cribbage_tui.text.game import queries
from cribbage_tui.text.game.narration import narrate
from cribbage_tui.text.language import _, lines


def tell_return(context: Context, game: GameSoFar, narrator: Narrator, hot_seat: HotSeat) -> Flow[None]:
    """Wait for the last of the moves that were missed, and say how things stand after it."""
    first = narrator.stand_ins.first_before_return(narrator.announced)
    assert first
    yield from game.venue.wait_for_host(game, partial(game.is_caught_up_from, first.number))
    yield from hot_seat.to_speakers()
    missed_the_start = narrator.announced == 0
    hot_seat.pass_over_missed_moves()

    seen = game.view()
    sentences = []
    if missed_the_start and game.number > 1:
        sentences.append(_("Another game has begun, and a bot played for you."))
    else:
        sentences.append(_("A bot played for you."))
    if seen.winners:
        result = narrate(game.latest[-1:], narrator.people_of_last_move)
        sentences += (message.text for message in result)
    else:
        sentences.append(queries.recap(seen, narrator.people, with_cards=False))
        if _cards_need_saying(game):
            sentences.append(queries.hand(seen, narrator.people))
    context.outbox.say_and_keep(lines(*sentences))


def _cards_need_saying(game: GameSoFar) -> bool:
    """Whether a lone player has cards to play that no question is about to list. A count names its own."""
    seen = game.view()
    has_cards_to_play = bool(seen.hand) and seen.phase in ("discarding", "pegging")
    if not has_cards_to_play:  # where several play, this view has nobody's
        return False
    return seen.seat not in game.due()
