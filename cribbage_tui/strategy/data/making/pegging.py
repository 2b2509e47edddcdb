"""How each two-player keep pegs, found by the expert's own search, and how each rank pegs at larger tables."""

from operator import mul
from random import Random
from statistics import fmean
from typing import cast

from cribbage_tui.engine.cards import DECK, RANKS
from cribbage_tui.engine.rules import Rules
from cribbage_tui.strategy.beliefs import remainders, shares, ways
from cribbage_tui.strategy.data import load
from cribbage_tui.strategy.expert.rollouts import play_out
from cribbage_tui.strategy.expert.search import search
from cribbage_tui.strategy.habits import appeal
from cribbage_tui.strategy.piles import EMPTY, moves
from cribbage_tui.strategy.seats import OUT_OF_REACH
from cribbage_tui.strategy.totals import KEY, Ranks, unseen_by_rank

Pegged = tuple[int, int]  # our mean pegging and the opponent's, in hundredths

# The search wants a starting card, though only pegging is valued here.
ANY_STARTER = KEY[1]


def _both_scores(ours: int, theirs: int, their_hand: int, we_were_first: bool) -> float:
    # The search compares real parts and averages the rest, so the imaginary part brings back our own mean.
    return cast(float, complex(ours - theirs, ours))


def _pegged(value: complex) -> Pegged:
    return round(100 * value.imag), round(100 * (value.imag - value.real))


def leads(grain: float, hand: Ranks) -> list[Pegged]:
    """For each distinct rank of the pone's hand, lowest first."""
    belief = list(map(mul, ways(4, unseen_by_rank(hand)), load("keeps_4_of_6")[True]))
    return list(map(_pegged, search(EMPTY, hand, belief, 4, ANY_STARTER, _both_scores, grain=grain).values()))


def as_dealer(grain: float, hand: Ranks) -> Pegged:
    belief = list(map(mul, ways(4, unseen_by_rank(hand)), load("keeps_4_of_6")[False]))
    parts, total = shares(belief, 4, appeal(EMPTY)), 0j
    for lead in RANKS:
        rest = remainders(4)[lead](parts)
        if chance := sum(rest) * appeal(EMPTY)[lead] / sum(belief):
            pile, shown = moves(EMPTY)[lead][1], ANY_STARTER + KEY[lead]
            values = search(pile, hand, rest, 3, shown, _both_scores, grain=grain / chance)
            total += chance * max(values.values(), key=lambda value: value.real)
    return _pegged(total)


def rank_pegging(rounds: int, players: int) -> list[float]:
    """What holding a card of each rank adds to a seat's pegging, less the mean of the other seats'."""
    size, chance = Rules(players=players).hand_size, Random(players)
    found: dict[int, list[float]] = {rank: [] for rank in RANKS}
    for _ in range(rounds):
        dealt = [card.rank for card in chance.sample(DECK, players * size)]
        hands, scores = [dealt[seat::players] for seat in range(players)], [0] * players
        lead = max(hands[0], key=appeal(EMPTY).__getitem__)
        play_out(EMPTY, hands, 0, lead, scores, OUT_OF_REACH)
        for at, rank in enumerate(dealt):
            found[rank].append((scores[at % players] * players - sum(scores)) / (players - 1))
    return [round(fmean(found[rank]), 3) for rank in RANKS]
