"""The expert's pegging with three or more players: each card is tried against the same many guesses at the hands."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from math import sqrt
from random import Random

from cribbage_tui.engine.rules import Rules
from cribbage_tui.engine.views import View
from cribbage_tui.strategy.beliefs import belief_about
from cribbage_tui.strategy.data import load
from cribbage_tui.strategy.expert.odds import need
from cribbage_tui.strategy.expert.standings import counting_seats, lead, standing
from cribbage_tui.strategy.habits import appeal
from cribbage_tui.strategy.piles import EMPTY, Pile, moves, pile_of
from cribbage_tui.strategy.seats import acting_seat, cards_left, chance_for
from cribbage_tui.strategy.totals import KEY, Ranks, hand_total, holdings, key_of, rank_points, ranks_of

# The work allowed for one move, in cards played. Setting up and valuing a trial costs about as much as a few more.
WORK, TRIAL_COST = 14_000, 8
STAGES = 4
# After each stage, a card that trails the best by this many standard errors is tried no more.
HOPELESS = 2.0


@dataclass(frozen=True)
class Guess:
    """One way in which the unseen cards may lie."""

    hands: tuple[Ranks, ...]  # by seat, what is left to play
    counts: tuple[int, ...]  # each hand and the crib, in counting order


def play_out(pile: Pile, hands: list[list[int]], seat: int, rank: int, scores: list[int], limit: int) -> None:
    """Play this rank, and then everyone's most appealing card in turn, adding to the sides' scores."""
    sides, orders = len(scores), _orders(len(hands))
    while rank:
        hands[seat].remove(rank)
        points, pile = moves(pile)[rank]
        last, side = seat, seat % sides
        seat, rank = _next_play(pile, hands, orders[last])
        if pile and not rank:
            points, pile = points + 1, EMPTY
            seat, rank = _next_play(pile, hands, orders[last])
        if points:
            scores[side] += points
            if scores[side] >= limit:
                return


def _next_play(pile: Pile, hands: list[list[int]], order: tuple[int, ...]) -> tuple[int, int]:
    """The first seat that can play, and its rank; or a rank of 0."""
    appeals, best, rank = appeal(pile), 0.0, 0
    for seat in order:
        for held in hands[seat]:
            if appeals[held] > best:
                best, rank = appeals[held], held
        if rank:
            break
    return seat, rank


def play_chances(view: View) -> dict[int, float]:
    """The chance of winning for each rank that is still in the running when the work is done."""
    value, chance = standing(view), chance_for(view, 0)
    results: dict[int, list[float]] = {rank: [] for rank in _legal(view)}
    batches = _guesses(view, chance, max(WORK // STAGES // _trial_cost(view) // 2, 1))
    for _ in range(STAGES):
        guesses = next(batches)[: WORK // STAGES // _trial_cost(view) // len(results)]
        for rank, found in results.items():
            found += [value(scores, guess.counts) for guess, scores in _trials(view, rank, guesses)]
        best = max(results.values(), key=sum)
        results = {rank: found for rank, found in results.items() if found is best or not _trails(best, found)}
        if len(results) == 1:
            break
    return {rank: sum(found) / len(found) for rank, found in results.items()}


def play_points(view: View, trials: int) -> dict[int, list[float]]:
    """For each rank, trial by trial, our side's pegging less the mean of the other sides'."""
    ours, guesses = view.rules.side_of(acting_seat(view)), next(_guesses(view, chance_for(view, 1), trials))
    before = lead(view.scores, ours)
    return {rank: [lead(scores, ours) - before for _, scores in _trials(view, rank, guesses)] for rank in _legal(view)}


def wins_more(view: View, rank: int, rival: int, trials: int) -> bool:
    """Whether fresh guesses bear out that one rank wins the game more often than another."""
    value, guesses = standing(view), next(_guesses(view, chance_for(view, 2), trials))
    ours, theirs = ([value(end, guess.counts) for guess, end in _trials(view, each, guesses)] for each in (rank, rival))
    return _trails(ours, theirs)


def gap(better: Sequence[float], worse: Sequence[float]) -> tuple[float, float]:
    """The mean difference over the same trials, and its standard error."""
    gaps = [one - other for one, other in zip(better, worse, strict=True)]
    mean = sum(gaps) / len(gaps)
    return mean, sqrt(sum([(each - mean) ** 2 for each in gaps])) / len(gaps)


def _trails(best: Sequence[float], found: Sequence[float]) -> bool:
    mean, error = gap(best, found)
    return mean > HOPELESS * error


def _legal(view: View) -> list[int]:
    options = moves(pile_of(card.rank for card in view.pile))
    return sorted({card.rank for card in view.hand if card.rank in options})


def _trial_cost(view: View) -> int:
    return view.rules.players * view.rules.hand_size - len(view.plays) + TRIAL_COST


def _trials(view: View, rank: int, guesses: Sequence[Guess]) -> Iterator[tuple[Guess, list[int]]]:
    seat, pile, limit = acting_seat(view), pile_of(card.rank for card in view.pile), view.scores[0] + need(view, 0)
    for guess in guesses:
        scores = list(view.scores)
        play_out(pile, list(map(list, guess.hands)), seat, rank, scores, limit)
        yield guess, scores


def _guesses(view: View, chance: Random, batch: int) -> Iterator[list[Guess]]:
    """Each seat's hand is drawn apart from the others', so a rank may turn up too often. That is rare and harmless."""
    assert view.starter is not None
    me, rules = acting_seat(view), view.rules
    beliefs = {seat: belief_about(view, seat) for seat in range(rules.players) if seat != me}
    points, crib = rank_points(rules.hand_size + 1), load("rounds")[str(rules.players)]["crib"]
    while True:
        hands = {me: [ranks_of(view.hand)] * batch}
        counts = {me: [hand_total((*view.hand, *view.played_by(me)), view.starter)] * batch}
        for seat, belief in beliefs.items():
            hands[seat] = chance.choices(holdings(cards_left(view, seat)), belief, k=batch)
            shown = key_of(card.rank for card in view.played_by(seat)) + KEY[view.starter.rank]
            counts[seat] = [points[shown + key_of(held)] for held in hands[seat]]
        cribs = chance.choices(range(len(crib)), crib, k=batch)
        in_order = zip(*(counts[seat] for seat in counting_seats(view)[:-1]), cribs, strict=True)
        yield list(map(Guess, zip(*(hands[seat] for seat in range(rules.players)), strict=True), in_order))


@cache
def _orders(players: int) -> tuple[tuple[int, ...], ...]:
    return tuple(map(Rules(players=players).seats_after, range(players)))
