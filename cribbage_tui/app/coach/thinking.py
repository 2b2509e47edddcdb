"""The coach's work, as flows. Its search and its data are loaded on the worker, and only if they are wanted."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TypeVar

from cribbage_tui.app.context.context import Context
from cribbage_tui.app.questions.question import Flow, Work
from cribbage_tui.engine.actions import Discard, Play
from cribbage_tui.engine.cards import Card
from cribbage_tui.engine.views import View
from cribbage_tui.practice.review import Decision
from cribbage_tui.strategy.coach.advice import Advice, Cost, Judgement
from cribbage_tui.text.language import _

T = TypeVar("T")


def by_the_coach(job: Callable[[], T]) -> Work[T]:
    return Work(job, _("The coach is thinking."))


def advice(seen: View) -> Flow[Advice]:
    def work() -> Advice:
        from cribbage_tui.strategy.coach.coach import advise

        return advise(seen)

    return (yield from by_the_coach(work))


def judgement(seen: View, made: Discard | Play) -> Flow[Judgement]:
    def work() -> Judgement:
        from cribbage_tui.strategy.coach.coach import judge

        return judge(seen, made)

    return (yield from by_the_coach(work))


def choices(seen: View) -> Flow[list[tuple[Discard | Play, Cost]]]:
    """The moves that really differ, the best first."""

    def work() -> list[tuple[Discard | Play, Cost]]:
        from cribbage_tui.strategy.coach import coach

        return [(action, coach.cost_of(seen, action)) for action in coach.choices(seen)]

    return (yield from by_the_coach(work))


def best_discard_with(seen: View, card: Card) -> Flow[Discard]:
    def work() -> Discard:
        from cribbage_tui.strategy.coach.costs import costs

        return next(each for each in costs(seen) if isinstance(each, Discard) and card in each.cards)

    return (yield from by_the_coach(work))


def judged_games(
    context: Context, games: Sequence[Sequence[Decision]], busy: str
) -> Flow[list[list[tuple[Decision, Cost]]]]:
    """Each game's decisions with their costs, which are worked out only once. `busy` has a place for the percent."""
    kept = [context.judged.costs(decisions) for decisions in games]
    done = 0
    to_judge = sum(len(decisions) for decisions, costs in zip(games, kept, strict=True) if costs is None)
    judged = []
    for decisions, costs in zip(games, kept, strict=True):
        if costs is None:
            costs = ()
            for made in decisions:  # a job for each, so that leaving stops the work
                how_far = busy.format(percent=100 * done // to_judge)
                cost = yield from Work(partial(_cost_of, made.seen, made.action), how_far)
                costs += (cost,)
                done += 1
            context.judged.keep(decisions, costs)
        judged.append(list(zip(decisions, costs, strict=True)))
    return judged


def _cost_of(seen: View, made: Discard | Play) -> Cost:
    from cribbage_tui.strategy.coach.coach import cost_of

    return cost_of(seen, made)
