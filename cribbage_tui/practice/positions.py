"""Two-player positions to decide in, as the player would see them. The player has seat 0."""

from dataclasses import replace

from cribbage_tui.engine.cards import Card, Cards, count_of, without
from cribbage_tui.engine.events import Played
from cribbage_tui.engine.rules import Rules
from cribbage_tui.engine.scoring import MAX_COUNT
from cribbage_tui.engine.views import View

# Far enough from the end for points alone to matter.
LEVEL = (60, 60)


def before_discard(hand: Cards, dealing: bool, scores: tuple[int, int] = LEVEL) -> View:
    return View(
        rules=Rules(),
        seat=0,
        phase="discarding",
        round=1,
        dealer=0 if dealing else 1,
        scores=scores,
        waiting_for=(0,),
        winners=(),
        hand=tuple(sorted(hand)),
        discards=(),
        starter=None,
        plays=(),
        pile=(),
        counting=(),
        counting_crib=False,
    )


def before_card(kept: Cards, thrown: Cards, starter: Card, pile: Cards, scores: tuple[int, int] = LEVEL) -> View:
    """In the round's first count, where the two have played in turn. The scores are those after the pile."""
    assert count_of(pile) < MAX_COUNT
    plays = tuple(Played(int(card not in kept), card, count_of(pile[: at + 1])) for at, card in enumerate(pile))
    seen = before_discard(without(kept, pile), dealing=len(pile) % 2 == 1, scores=scores)
    return replace(seen, phase="pegging", discards=tuple(sorted(thrown)), starter=starter, plays=plays, pile=pile)


def position_key(seen: View) -> str:
    """The cards held, and after a slash those played in the round, as the progress file has them."""
    return " ".join((*map(str, seen.hand), *(("/",) if seen.plays else ()), *(str(play.card) for play in seen.plays)))
