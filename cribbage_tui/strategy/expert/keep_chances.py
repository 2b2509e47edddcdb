"""The chance of winning the game, by the cards kept."""

from collections.abc import Callable, Sequence
from functools import cache

from cribbage_tui.engine.cards import DECK, JACK, Cards, without
from cribbage_tui.engine.views import View
from cribbage_tui.strategy.cribs import points_with, rest_for, shifted, spread
from cribbage_tui.strategy.data import load
from cribbage_tui.strategy.endings import DEALER_REACH, PONE_REACH, is_ending, pegs_out
from cribbage_tui.strategy.expert import rollouts
from cribbage_tui.strategy.expert.keeps import Keep
from cribbage_tui.strategy.expert.odds import Outlook, outlook, over_spread
from cribbage_tui.strategy.expert.standings import counting_seats, mean_of, standing
from cribbage_tui.strategy.seats import acting_seat, chance_for, least_need, need
from cribbage_tui.strategy.totals import hand_total, key_of, ranks_of, unseen_by_rank

Spread = Sequence[float]  # the chance of each number of points

SCENES = 60
HEELS = 2
# With three or more players, the rounds are played out once a side needs no more than this.
TABLE_REACH = 6


def keep_chance(view: View) -> Callable[[Keep], float]:
    if view.rules.players == 2:
        return _duel_chance(view)
    if least_need(view) <= TABLE_REACH:
        played_out = rollouts.keep_chance(view)
        return lambda keep: played_out(keep.value.keep)
    return _table_chance(view)


def after_pegging(row: Outlook, pegs: tuple[Spread, Spread], hands: tuple[Spread, Spread], crib: Spread) -> float:
    """The pone's chance if neither pegs out. The pone comes first, and `pegs` stop short of pegging out."""
    pone, dealer = _added(pegs[0], hands[0]), _added(pegs[1], _added(crib, hands[1]))
    wins = sum([likely * over_spread(row(gain), 0, dealer) for gain, likely in enumerate(pone) if likely])
    return wins / (sum(pone) * sum(dealer) or 1)


def _duel_chance(view: View) -> Callable[[Keep], float]:
    dealing, row, usual = view.seat == view.dealer, outlook(view), load("rounds")["2"]
    pone_need, dealer_need = need(view, 1 - view.dealer), need(view, view.dealer)
    starters, rest = without(DECK, view.hand), rest_for(ranks_of(view.hand), dealing)
    heels = unseen_by_rank(card.rank for card in view.hand)[JACK] / len(starters)

    def chance(keep: Keep) -> float:
        hand = _hand_spread(keep.value.keep, starters)
        crib = spread(rest, points_with(key_of(ranks_of(keep.value.discard)), 3))
        crib = shifted(crib, keep.value.crib - mean_of(crib))
        pone_mean, dealer_mean = (keep.concedes, keep.pegs) if dealing else (keep.pegs, keep.concedes)
        pone_pegs = _with_mean("pone_pegging", round(100 * pone_mean))[:pone_need]
        dealer_pegs = _with_mean("dealer_pegging", round(100 * dealer_mean))

        def outs(lacking: int) -> tuple[float, float]:
            """The chances that the pone pegs out first, and that neither does, when the dealer lacks so many."""
            if lacking <= 0:
                return 0.0, 0.0
            dealer_out, pone_out = 1 - sum(dealer_pegs[:lacking]), 1 - sum(pone_pegs)
            if is_ending(pone_need, lacking):
                dealers, pones = pegs_out(ranks_of(keep.value.keep), dealing, pone_need, lacking)
                pone_out = pones if pone_need <= PONE_REACH else pone_out
                dealer_out = dealers if lacking <= DEALER_REACH else dealer_out * (1 - pone_out)
            return (1 - dealer_out) * pone_out, (1 - dealer_out) * (1 - pone_out)

        pone_out, neither = (
            (1 - heels) * plain + heels * after_heels
            for plain, after_heels in zip(outs(dealer_need), outs(dealer_need - HEELS), strict=True)
        )
        with_heels = _added(dealer_pegs, (1 - heels, 0, heels))[:dealer_need]
        hands = (usual["pone_hand"], hand) if dealing else (hand, usual["dealer_hand"])
        wins = pone_out + neither * after_pegging(row, (pone_pegs, with_heels), hands, crib)
        return 1 - wins if dealing else wins

    return chance


def _hand_spread(keep: Cards, starters: Cards) -> list[float]:
    totals = [hand_total(keep, starter) for starter in starters]
    return [totals.count(points) / len(totals) for points in range(max(totals) + 1)]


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
