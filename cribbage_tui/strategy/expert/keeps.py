"""The expert's discard: hand, crib and pegging together, and then the chance of winning."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache

from cribbage_tui.engine.cards import DECK, JACK, Cards, without
from cribbage_tui.engine.views import View
from cribbage_tui.strategy.cribs import points_with, shifted, spread, thrown_by_opponent, with_starter
from cribbage_tui.strategy.data import load
from cribbage_tui.strategy.discards import DiscardValue, rank_discards
from cribbage_tui.strategy.expert.odds import POINT, need, outlook, over_spread, rounds_after_this
from cribbage_tui.strategy.expert.standings import counting_seats, mean_of, standing
from cribbage_tui.strategy.seats import acting_seat, chance_for, is_ours
from cribbage_tui.strategy.totals import hand_total, key_of, places, ranks_of, unseen_by_rank

# Only keeps this close to the best on points are weighed for the win, until the game may end in this round.
CLOSE_POINTS, CLOSE_TO_OUT = 2.0, 35
SCENES = 60


@dataclass(frozen=True)
class Keep:
    """One discard, valued over the whole round."""

    value: DiscardValue
    crib: float  # what the crib's mean is worth to our side: negative when it is another's
    pegs: float  # our mean pegging with these cards
    concedes: float  # the opponent's; with three or more players it is already taken off `pegs`

    @property
    def points(self) -> float:
        return self.value.hand + self.crib + self.pegs - self.concedes


def keeps(view: View) -> tuple[Keep, ...]:
    """Every discard, best first on points."""
    rules, my_crib = view.rules, is_ours(view, view.dealer)
    values = rank_discards(
        view.hand, my_crib=my_crib, seats=rules.players, four_card_crib_flush=rules.four_card_crib_flush
    )
    # A point for one of several other sides costs only its share of our lead over them.
    share = 1.0 if my_crib else -1 / (rules.sides - 1)
    found = [Keep(value, share * value.crib, *_pegging(view, value.keep)) for value in values]
    return tuple(sorted(found, key=lambda keep: -keep.points))


def may_end(view: View) -> bool:
    return not rounds_after_this(view) or min(need(view, side) for side in range(view.rules.sides)) <= CLOSE_TO_OUT


def best_keep(view: View, options: Sequence[Keep]) -> Keep:
    ending = may_end(view)
    close = [keep for keep in options if ending or keep.points >= options[0].points - CLOSE_POINTS]
    if len(close) == 1:
        return close[0]
    chance = keep_chance(view)
    return max(close, key=lambda keep: chance(keep) + POINT * keep.points)


def keep_chance(view: View) -> Callable[[Keep], float]:
    """The chance of winning the game, by the cards kept."""
    return _duel_chance(view) if view.rules.players == 2 else _table_chance(view)


def _pegging(view: View, keep: Cards) -> tuple[float, float]:
    rules, ranks = view.rules, ranks_of(keep)
    if rules.players == 2:
        ours, theirs = load("pegging")[view.seat == view.dealer][places(4)[key_of(ranks)]]
        return ours / 100, theirs / 100
    by_rank = load("rank_pegging")[str(rules.players)]
    return sum(by_rank[rank - 1] for rank in ranks), 0.0


def _hand_spread(keep: Cards, starters: Cards) -> list[float]:
    totals = [hand_total(keep, starter) for starter in starters]
    return [totals.count(points) / len(totals) for points in range(max(totals) + 1)]


def _duel_chance(view: View) -> Callable[[Keep], float]:
    dealing, row, usual = view.seat == view.dealer, outlook(view), load("rounds")["2"]
    pone_need, dealer_need = need(view, 1 - view.dealer), need(view, view.dealer)
    starters, unseen = without(DECK, view.hand), unseen_by_rank(card.rank for card in view.hand)
    rest = with_starter(thrown_by_opponent(unseen, dealing), unseen)
    heels = unseen[JACK] / len(starters)
    # When both would peg out, the one who needs less is likelier to be first, and the dealer pegs sooner.
    pone_first = dealer_need / (dealer_need + 2 * pone_need)

    def chance(keep: Keep) -> float:
        hand = _hand_spread(keep.value.keep, starters)
        crib = spread(rest, points_with(key_of(ranks_of(keep.value.discard)), 3))
        crib = shifted(crib, keep.value.crib - mean_of(crib))
        pone_mean, dealer_mean = (keep.concedes, keep.pegs) if dealing else (keep.pegs, keep.concedes)
        pone_pegs = _with_mean("pone_pegging", round(100 * pone_mean))[:pone_need]
        dealer_pegs = _added(_with_mean("dealer_pegging", round(100 * dealer_mean)), (1 - heels, 0, heels))
        dealer_pegs = dealer_pegs[:dealer_need]
        pone_out, dealer_out = 1 - sum(pone_pegs), 1 - sum(dealer_pegs)
        pone = _added(pone_pegs, usual["pone_hand"] if dealing else hand)
        dealer = _added(dealer_pegs, _added(crib, hand if dealing else usual["dealer_hand"]))
        wins = pone_out * (1 - dealer_out + dealer_out * pone_first)
        wins += sum([likely * over_spread(row(gain), 0, dealer) for gain, likely in enumerate(pone) if likely])
        return 1 - wins if dealing else wins

    return chance


def _added(first: Sequence[float], second: Sequence[float]) -> list[float]:
    """The spread of the sum of two independent scores."""
    total = [0.0] * (len(first) + len(second) - 1)
    for points, chance in enumerate(first):
        if chance:
            for together, other in enumerate(second, points):
                total[together] += chance * other
    return total


@cache
def _with_mean(name: str, hundredths: int) -> list[float]:
    """The usual spread of pegging, tilted until it has this mean."""
    chances: list[float] = load("rounds")["2"][name]
    for _ in range(8):
        mean = mean_of(chances)
        variance = sum([chance * (points - mean) ** 2 for points, chance in enumerate(chances)])
        tilt = 1 + min(max((hundredths / 100 - mean) / variance, -0.3), 0.1)
        tilted = [chance * tilt**points for points, chance in enumerate(chances)]
        whole = sum(tilted)
        chances = [chance / whole for chance in tilted]
    return chances


def _table_chance(view: View) -> Callable[[Keep], float]:
    rules, seat, value, luck = view.rules, acting_seat(view), standing(view), chance_for(view, 0)
    usual, starters = load("rounds")[str(rules.players)], without(DECK, view.hand)
    place = counting_seats(view).index(seat)

    def drawn(name: str, times: int) -> list[int]:
        return luck.choices(range(len(usual[name])), usual[name], k=times)

    scenes = []
    for _ in range(SCENES):
        pegged = list(view.scores)
        for each, points in enumerate(drawn("pegging", rules.players)):
            pegged[rules.side_of(each)] += points
        scenes.append((pegged, drawn("hand", rules.players), drawn("crib", 1)[0]))

    @cache
    def with_hand(points: int, more_crib: int = 0) -> float:
        return sum(
            value(pegged, (*hands[:place], points, *hands[place + 1 :], crib + more_crib))
            for pegged, hands, crib in scenes
        ) / len(scenes)

    typical, step = round(mean_of(usual["hand"])), 3
    hand_point = (with_hand(typical + step) - with_hand(typical - step)) / (2 * step)
    crib_point = (with_hand(typical, step) - with_hand(typical, -step)) / (2 * step)

    def chance(keep: Keep) -> float:
        hand = _hand_spread(keep.value.keep, starters)
        counted = sum(likely * with_hand(points) for points, likely in enumerate(hand) if likely)
        return counted + hand_point * keep.pegs + crib_point * (keep.value.crib - mean_of(usual["crib"]))

    return chance
