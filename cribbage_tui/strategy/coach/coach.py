"""Advice on a move, and a judgement of one, from the player's own view."""

from cribbage_tui.engine.actions import Discard, Play
from cribbage_tui.engine.pegging import playable
from cribbage_tui.engine.views import View
from cribbage_tui.strategy.coach.advice import Advice, DiscardAdvice, DiscardReason, Judgement, PlayAdvice, PlayReason
from cribbage_tui.strategy.coach.reasons import explain
from cribbage_tui.strategy.expert import bot as expert
from cribbage_tui.strategy.expert import duel, rollouts
from cribbage_tui.strategy.expert.keeps import Keep, best_keep, keep_chance, keeps, may_end
from cribbage_tui.strategy.seats import acting_seat, is_ours

__all__ = ["Advice", "DiscardAdvice", "DiscardReason", "Judgement", "PlayAdvice", "PlayReason", "advise", "judge"]

# Means this close are the same but for rounding.
EQUAL = 1e-6
# A card must give up this many points before the scores are named as the reason for it.
SACRIFICE = 0.15
# Near the end a hand or crib may never be counted. A point is charged only for this much chance of winning.
LEAST_CHANCE_A_POINT = 0.001
# With three or more players a card's cost is sampled, so it is charged only if beyond this many standard errors.
TRIALS, DOUBT = 200, 3.0


def advise(view: View) -> Advice:
    """The expert's move for a seat that must discard or play, with the main reason for it."""
    _check_phase(view)
    return _advise_discard(view, keeps(view)) if view.phase == "discarding" else _advise_play(view)[0]


def judge(view: View, action: Discard | Play) -> Judgement:
    """What an action gives up against the advice. The view is the one from before the action."""
    _check_phase(view)
    match action:
        case Discard(view.seat, cards) if view.phase == "discarding":
            options = keeps(view)
            by_discard = {keep.value.discard: keep for keep in options}
            if made := by_discard.get(tuple(sorted(cards))):
                best = _advise_discard(view, options)
                return Judgement(best, _discard_cost(view, by_discard[best.action.cards], made), made.value.hand)
        case Play(view.seat, card) if view.phase == "pegging" and card in playable(view.hand, view.pile):
            advice, leads = _advise_play(view)
            return Judgement(advice, 0.0 if expert.wins_now(view, card) else _charged(leads[card.rank]))
    raise ValueError(f"{action} is not a legal move in this view")


def _check_phase(view: View) -> None:
    acting_seat(view)
    if view.phase not in ("discarding", "pegging"):
        raise ValueError(f"there is no move to weigh in the phase {view.phase!r}")


def _charged(cost: float) -> float:
    return cost if cost > EQUAL else 0.0


def _discard_cost(view: View, best: Keep, made: Keep) -> float:
    cost = best.points - made.points
    if cost > 0 and may_end(view):
        chance = keep_chance(view)
        cost = min(cost, (chance(best) - chance(made)) / LEAST_CHANCE_A_POINT)
    return _charged(cost)


def _advise_discard(view: View, options: tuple[Keep, ...]) -> DiscardAdvice:
    chosen, my_crib = best_keep(view, options), is_ours(view, view.dealer)
    most = max(keep.value.hand for keep in options)
    # The options are in order of points, so this is the strongest rival among the best hands.
    plain = next(keep for keep in options if keep.value.hand > most - EQUAL)
    given_up, for_crib = _charged(most - chosen.value.hand), chosen.crib - plain.crib
    reason: DiscardReason
    if not given_up:
        reason = "best_hand"
    elif chosen.points < plain.points:
        reason = "position"
    elif for_crib >= (chosen.pegs - chosen.concedes) - (plain.pegs - plain.concedes):
        reason = "feeds_crib" if my_crib else "starves_crib"
    else:
        reason = "pegs_well"
    value = chosen.value
    return DiscardAdvice(
        Discard(acting_seat(view), value.discard), reason, value.keep, value.hand, value.crib, my_crib, given_up
    )


def _advise_play(view: View) -> tuple[PlayAdvice, dict[int, float]]:
    """The advice, and by how many points it is surely ahead of each rank. Less than 0 means surely behind."""
    card = expert.play(view)
    advice = explain(view, card)
    if len({each.rank for each in playable(view.hand, view.pile)}) == 1:
        return advice, {card.rank: 0.0}
    if view.rules.players == 2:
        points = duel.play_points(view)
        leads = {rank: points[card.rank] - mean for rank, mean in points.items()}
    else:
        trials = rollouts.play_points(view, TRIALS)
        leads = {rank: _beyond_doubt(*rollouts.gap(trials[card.rank], found)) for rank, found in trials.items()}
    rival = min(leads, key=leads.__getitem__)
    if advice.reason != "wins_game" and leads[rival] < -SACRIFICE and _wins_more(view, card.rank, rival):
        advice = PlayAdvice(advice.action, "position", advice.count)
    return advice, leads


def _wins_more(view: View, rank: int, rival: int) -> bool:
    """The expert's choice was sampled, so it is looked at again before the scores are given as its reason."""
    if view.rules.players > 2:
        return rollouts.wins_more(view, rank, rival, TRIALS)
    chances = duel.play_chances(view, thorough=True)
    return chances[rank] > chances[rival]


def _beyond_doubt(mean: float, error: float) -> float:
    return mean if abs(mean) > DOUBT * error else 0.0
