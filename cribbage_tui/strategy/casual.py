"""The casual bot: it goes by the points that it can see, and by the rules of thumb that a person learns first."""

from itertools import combinations
from random import Random

from cribbage_tui.engine.cards import Card, Cards, count_of, without
from cribbage_tui.engine.pegging import playable
from cribbage_tui.engine.scoring import Combination, score_play
from cribbage_tui.engine.views import View
from cribbage_tui.strategy.seats import is_ours
from cribbage_tui.strategy.totals import hand_mean

# How far its guess at a keep's worth may stray, in points.
GUESS = 0.5
# It feels the crib to matter this much, for each point that it can see in its throw.
CRIB_SHARE = 0.5
# How often it overlooks a run that was not played in order, and how often it does not think of the reply.
OVERLOOKS, FORGETS = 0.3, 0.25
# A ten or a court card makes fifteen or 31 from these.
RISKY_COUNTS = (5, 21)


def discard(view: View, chance: Random) -> Cards:
    share = CRIB_SHARE if is_ours(view, view.dealer) else -CRIB_SHARE

    def worth(keep: Cards) -> float:
        return hand_mean(keep, view.hand) + share * _seen_in(without(view.hand, keep)) + chance.gauss(0, GUESS)

    return without(view.hand, max(combinations(view.hand, view.rules.hand_size), key=worth))


def play(view: View, chance: Random) -> Card:
    sees_runs, thinks = chance.random() >= OVERLOOKS, chance.random() >= FORGETS

    def worth(card: Card) -> float:
        pile = (*view.pile, card)
        points = sum(each.points for each in score_play(pile).combinations if sees_runs or _is_plain(each, pile))
        if not thinks:
            return points + chance.random() / 2
        return points - (0.9 if count_of(pile) in RISKY_COUNTS else 0) + _habit(pile) + chance.random() / 2

    return max(playable(view.hand, view.pile), key=worth)


def _seen_in(thrown: Cards) -> int:
    """A pair, a fifteen, and a 5 for the tens that will join it."""
    pair = len(thrown) == 2 and thrown[0].rank == thrown[1].rank
    return 2 * (pair + (count_of(thrown) == 15) + sum(card.rank == 5 for card in thrown))


def _is_plain(combination: Combination, pile: Cards) -> bool:
    played = pile[-len(combination.cards) :]
    return combination.kind != "run" or combination.cards in (played, played[::-1])


def _habit(pile: Cards) -> float:
    """It leads low and then takes the count past 15. It fears a run from ranks that touch, but not across a gap."""
    touches = len(pile) > 1 and abs(pile[-1].rank - pile[-2].rank) == 1 and count_of(pile) < 22
    return (0.0 if 5 <= count_of(pile) <= 15 else 0.3) - (0.6 if touches else 0.0) + count_of(pile[1:]) / 25
