"""Rounds played by our own bots, and what is learnt from them: pegging habits, usual scores, and winning chances."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import accumulate
from math import prod
from random import Random

from cribbage_tui.engine.actions import Play
from cribbage_tui.engine.events import Awarded, Counted
from cribbage_tui.engine.rules import Rules
from cribbage_tui.engine.state import State
from cribbage_tui.strategy.data.making.bot_games import seated, turns
from cribbage_tui.strategy.expert.odds import STORED_NEEDS, STORED_UNIT
from cribbage_tui.strategy.habits import STYLES, TRAITS, style, traits
from cribbage_tui.strategy.piles import moves, pile_of
from cribbage_tui.strategy.seats import OUT_OF_REACH

Traits = tuple[int, ...]
Decision = tuple[Traits, tuple[Traits, ...]]  # the rank played, and all that could have been


@dataclass(frozen=True)
class Round:
    """Seats are numbered from the dealer's left, so the dealer is last."""

    heels: int
    pegs: tuple[tuple[int, int], ...]  # each seat that scored, with its points, in order
    counts: tuple[int, ...]  # the hands, then the crib
    decisions: tuple[Decision, ...]

    def pegged(self, seat: int) -> int:
        return sum(points for scorer, points in self.pegs if scorer == seat)


def play_round(level: str, players: int, seed: int) -> Round:
    """The first round of a long game, in which the bots play for points."""
    rules = Rules(players=players, score_limit=0, rounds=999)
    heels, pegs, counts, decisions = 0, [], [], []
    for state, action, events in turns(rules, seated([level] * players, seed), seed):
        if isinstance(action, Play) and (decision := _decision(state, action)):
            decisions.append(decision)
        for event in events:
            if isinstance(event, Counted):
                counts.append(event.score.total)
            elif isinstance(event, Awarded) and event.reason == "heels":
                heels = event.points
            elif isinstance(event, Awarded) and event.reason in ("play", "go"):
                pegs.append(((event.seat - state.dealer - 1) % players, event.points))
        if len(counts) > players:
            break
    return Round(heels, tuple(pegs), tuple(counts), tuple(decisions))


def play_ending(seed: int) -> list[tuple[int, Decision]]:
    """The experts' decisions in a round that pegging may decide, each with its style. None could have won at once."""
    chance, rules, found = Random(seed), Rules(), []
    needs = chance.choice((1, 1, 2, 2, 2, 3, 4, 5, 7, 10, 16)), chance.choice((1, 2, 2, 3, 3, 4, 4, 5, 6, 7, 8, 12))
    scores = tuple(rules.score_limit - needs[seat == seed % 2] for seat in range(2))
    for state, action, _ in turns(rules, seated(["expert"] * 2, seed), seed, scores):
        if state.phase == "counting":
            break
        if isinstance(action, Play):
            own, other = (rules.score_limit - state.scores[seat] for seat in (action.seat, 1 - action.seat))
            if decision := _decision(state, action, own):
                found.append((style(action.seat == state.dealer, own, other), decision))
    return found


def _decision(state: State, action: Play, need: int = OUT_OF_REACH) -> Decision | None:
    pile = pile_of(card.rank for card in state.pile)
    points = {card.rank: moves(pile)[card.rank][0] for card in state.held(action.seat) if card.rank in moves(pile)}
    options = {rank: traits(pile, rank, points[rank]) for rank in sorted(points)}
    if len(options) == 1 or max(points.values()) >= need:
        return None
    return options[action.card.rank], tuple(options.values())


def ending_habits(decisions: Sequence[tuple[int, Decision]]) -> list[list[float]]:
    return [fit_habits(made for style, made in decisions if style == each) for each in range(1, STYLES)]


def fit_habits(made: Iterable[Decision]) -> list[float]:
    """The weights under which the cards played were likeliest, by scaling one group of traits at a time."""
    decisions, weight = Counter(made), [1.0] * TRAITS
    for step in range(160):
        # Each trait starts with one made-up choice, which keeps a rare one near 1.
        group, played, expected = step % 4, [1.0] * TRAITS, [2 * each / (1 + each) for each in weight]
        for (choice, options), times in decisions.items():
            played[choice[group]] += times
            appeals = [prod(map(weight.__getitem__, option)) for option in options]
            share = times / sum(appeals)
            for option, appeal in zip(options, appeals, strict=True):
                expected[option[group]] += share * appeal
        for trait in {option[group] for _, options in decisions for option in options}:
            weight[trait] *= played[trait] / expected[trait]
    return [float(f"{each:.3g}") for each in weight]


def spread_of(scores: Iterable[int]) -> list[float]:
    times = Counter(scores)
    return [round(times[points] / times.total(), 6) for points in range(max(times) + 1)]


def usual_scores(rounds: Sequence[Round]) -> dict[str, list[float]]:
    seats = range(len(rounds[0].counts) - 1)
    return {
        "hand": spread_of(round.counts[seat] for round in rounds for seat in seats),
        "crib": spread_of(round.counts[-1] for round in rounds),
        "pegging": spread_of(round.pegged(seat) for round in rounds for seat in seats),
    }


def duel_scores(pegged: Sequence[Round], counted: Sequence[Round]) -> dict[str, list[float]]:
    return {
        "pone_hand": spread_of(round.counts[0] for round in counted),
        "dealer_hand": spread_of(round.counts[1] for round in counted),
        "crib": spread_of(round.counts[2] for round in counted),
        "pone_pegging": spread_of(round.pegged(0) for round in pegged),
        "dealer_pegging": spread_of(round.pegged(1) for round in pegged),
    }


def winning_chances(pegged: Sequence[Round], counted: Sequence[Round]) -> list[list[int]]:
    """The dealer's chance, by the points that the dealer needs and then the pone, from 1 up."""
    pone_hand = spread_of(round.counts[0] for round in counted)
    dealer_count = spread_of(round.counts[1] + round.counts[2] for round in counted)
    courses = Counter(_course(round) for round in pegged)
    totals = Counter((round.pegged(0), round.pegged(1) + round.heels) for round in pegged)
    reach = max(map(max, totals))

    @cache
    def before_dealers_count(dealer: int, pone: int) -> float:
        return sum(
            chance * (1 - before_deal(pone, dealer - points) if points < dealer else 1)
            for points, chance in enumerate(dealer_count)
        )

    @cache
    def before_counting(dealer: int, pone: int) -> float:
        return sum(
            chance * before_dealers_count(dealer, pone - points) for points, chance in enumerate(pone_hand[:pone])
        )

    @cache
    def before_deal(dealer: int, pone: int) -> float:
        wins = sum(
            times * before_counting(dealer - dealers, pone - pones)
            for (pones, dealers), times in totals.items()
            if dealers < dealer and pones < pone
        )
        if dealer <= reach:
            wins += sum(times for course, times in courses.items() if _dealer_pegs_out(course, dealer, pone))
        return wins / len(pegged)

    needs = range(1, STORED_NEEDS + 1)
    # Nearest the end first, so that the recursion stays shallow.
    for dealer, pone in sorted(((dealer, pone) for dealer in needs for pone in needs), key=sum):
        before_deal(dealer, pone)
    return [[round(STORED_UNIT * before_deal(dealer, pone)) for pone in needs] for dealer in needs]


def _course(round: Round) -> tuple[tuple[int, int], ...]:
    """The pone's and the dealer's running totals."""
    steps = ((0, points) if seat else (points, 0) for seat, points in round.pegs)
    return tuple(accumulate(steps, lambda had, got: (had[0] + got[0], had[1] + got[1]), initial=(0, round.heels)))


def _dealer_pegs_out(course: tuple[tuple[int, int], ...], dealer: int, pone: int) -> bool:
    return any(dealers >= dealer and pones < pone for pones, dealers in course)
