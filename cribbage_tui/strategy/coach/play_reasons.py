"""The plainest true thing to say in favour of one card over others."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from math import prod
from typing import get_args

from cribbage_tui.engine.actions import Play
from cribbage_tui.engine.cards import Card
from cribbage_tui.engine.pegging import playable
from cribbage_tui.engine.scoring import MAX_COUNT
from cribbage_tui.engine.views import View
from cribbage_tui.strategy.beliefs import after_go, belief_about
from cribbage_tui.strategy.coach import lines
from cribbage_tui.strategy.coach.advice import LaterKind, Line, PlayAdvice, PlayReason
from cribbage_tui.strategy.coach.costs import costs
from cribbage_tui.strategy.expert import rollouts
from cribbage_tui.strategy.expert.bot import wins_now
from cribbage_tui.strategy.piles import COUNT_BITS
from cribbage_tui.strategy.seats import cards_left, is_ours

FIFTEEN, LOWEST_FOR_FIFTEEN = 15, 5
# A rival's risk is named if the next card gives away this many more points on average.
REAL_RISK = 0.12
MUCH_LIKELIER = 0.25
TRIALS, DOUBT = 200, 2.0


def explain_play(view: View, best: Play, rivals: Sequence[Card]) -> PlayAdvice:
    """The rivals come best first, and the first against which there is a plain reason is the one named."""
    line = lines.plain(view, best.card)
    if wins_now(view, best.card):
        return PlayAdvice(best, "wins_game", line)
    if not rivals:
        return PlayAdvice(best, "only_card" if len(playable(view.hand, view.pile)) == 1 else "same_rank", line)
    richest = max(playable(view.hand, view.pile), key=lambda card: lines.plain(view, card).score.total)
    passed_up = _with_worst(view, richest) if lines.plain(view, richest).score.total > line.score.total else None
    if passed_up and any(card.rank == richest.rank for card in rivals):
        rivals = [richest]
    elif line.score.total:
        line = _with_worst(view, best.card)
    bare = PlayAdvice(best, "overall", line, passed_up=passed_up)
    plain_reasons = (advice for rival in rivals for advice in _plain_reasons(view, bare, rival))
    advice = next(plain_reasons, None) or _later(view, bare, rivals[0])
    assert advice.rival
    return replace(advice, rival_cost=costs(view)[Play(best.seat, advice.rival.card)])


def _plain_reasons(view: View, bare: PlayAdvice, rival: Card) -> Iterator[PlayAdvice]:
    card, count = bare.action.card, view.count + bare.action.card.value
    bare = replace(bare, rival=lines.plain(view, rival))
    assert bare.rival
    if bare.line.score.total > bare.rival.score.total:
        yield replace(bare, reason="scores")
    more_go = _chance_of_go(view, count) - _chance_of_go(view, view.count + rival.value)
    likely_go = _chance_of_go(view, count) > 0.5
    if likely_go and more_go > MUCH_LIKELIER and not bare.passed_up:
        yield replace(bare, reason="likely_go")
    ours, theirs = lines.threats(view, card), lines.threats(view, rival)
    # A reply that the advised card allows just as well is no reason against the rival.
    allowed = {lines.kinds(line.reply_score) for _, line in ours}
    own_risks = [threat for threat in theirs if lines.kinds(threat[1].reply_score) not in allowed]
    if _given_away(own_risks) and _given_away(theirs) > _given_away(ours) + REAL_RISK:
        real = [threat for threat in own_risks if _given_away([threat])]
        risk = max(real, key=lambda threat: (threat[1].reply_score.total, threat[0]))[1]
        only_fifteen = [each.kind for each in risk.reply_score.combinations] == ["fifteen"]
        if only_fifteen and not LOWEST_FOR_FIFTEEN <= count < FIFTEEN and not bare.passed_up:
            yield replace(bare, reason="under_five" if count < LOWEST_FOR_FIFTEEN else "no_fifteen")
        yield replace(bare, reason="risk", rival=risk)
    if traps := [line for _, line in ours if line.answer_score.total >= line.reply_score.total]:
        yield replace(bare, reason="sets_up", line=traps[0])
    if (follows := lines.follow_up(view, card)).answer_score.total > lines.follow_up(view, rival).answer_score.total:
        yield replace(bare, reason="follows", line=follows)
    if likely_go and more_go > 0:
        yield replace(bare, reason="likely_go")


def _with_worst(view: View, card: Card) -> Line:
    """A card that scores, with the reply that would score more, if there is one."""
    line = lines.plain(view, card)
    worst = max((each for _, each in lines.threats(view, card)), key=lambda each: each.reply_score.total, default=line)
    return worst if worst.reply_score.total > line.score.total else line


def _given_away(threats: Sequence[tuple[float, Line]]) -> float:
    """The mean of the replies, less what we would answer. One that ends the game counts for more."""
    return sum(
        mean * (3 if line.reply_wins else 1 - line.answer_score.total / line.reply_score.total)
        for mean, line in threats
        if line.answer_score.total < line.reply_score.total
    )


def _chance_of_go(view: View, count: int) -> float:
    """That no other seat can play on this count. There is no go at 31."""
    if count == MAX_COUNT:
        return 0.0
    beliefs = {seat: belief_about(view, seat) for seat in lines.repliers(view, view.count + 1)}
    return prod(sum(after_go(belief, cards_left(view, seat), count)) / sum(belief) for seat, belief in beliefs.items())


def _later(view: View, bare: PlayAdvice, rival: Card) -> PlayAdvice:
    """Both cards are played out against the same guesses, to find the kind of points in which they differ most."""
    bare = replace(bare, rival=lines.plain(view, rival))
    if costs(view)[Play(bare.action.seat, rival)].is_near:
        return replace(bare, reason="as_good")
    better, worse = (
        [_by_kind(view, pegged[1:]) for pegged in rollouts.pegging_after(view, card.rank, TRIALS)]
        for card in (bare.action.card, rival)
    )
    found: list[tuple[float, PlayReason, LaterKind]] = []
    for kind in get_args(LaterKind):
        for ours in (True, False):
            mean, error = rollouts.gap(*([each.get((kind, ours), 0) for each in trials] for trials in (better, worse)))
            if mean > DOUBT * error:
                found.append((mean, "scores_later" if ours else "concedes_later", kind))
    return replace(bare, reason=max(found)[1], later=max(found)[2]) if found else bare


def _by_kind(view: View, pegged: Sequence[rollouts.Pegged]) -> dict[tuple[LaterKind, bool], float]:
    """By the kind and by whether they are ours: points, which count against us if they are another side's."""
    totals: dict[tuple[LaterKind, bool], float] = {}
    for each in pegged:
        count, ours = (each.pile & COUNT_BITS) + min(each.rank, 10), is_ours(view, each.seat)
        parts: dict[LaterKind, int] = {"fifteen": 2 * (count == FIFTEEN), "go": 2 if count == MAX_COUNT else each.go}
        parts["pair" if each.pile >> 5 & 15 == each.rank else "run"] = each.points - sum(parts.values())
        for kind, points in parts.items():
            totals[kind, ours] = totals.get((kind, ours), 0) + (points if ours else -points)
    return totals
