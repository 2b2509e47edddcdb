"""Asking the coach: a hint, the tutor, and the review of a finished game. All its thinking is on the worker."""

from functools import partial

from cribbage_tui.app.context.context import Context
from cribbage_tui.app.questions.question import Flow, Pause, Work
from cribbage_tui.engine.actions import Discard, Play
from cribbage_tui.engine.views import View
from cribbage_tui.storage.faults import Unreadable
from cribbage_tui.strategy.coach.advice import Advice, Judgement
from cribbage_tui.table import review as reviewing
from cribbage_tui.table.messages import Moved, Seated
from cribbage_tui.table.setup import Setup
from cribbage_tui.text import advice as words
from cribbage_tui.text.file_faults import unreadable
from cribbage_tui.text.language import _
from cribbage_tui.text.message import Message
from cribbage_tui.text.people import People

COSTLY = 1.0  # points; the tutor keeps quiet about anything less
SHORT_POINT = 20  # words; a point of the review that has fewer is not worth a stop after it


def hint(context: Context, seen: View) -> Flow[None]:
    advice = yield from Work(partial(_advise, seen), _("The coach is thinking."))
    context.outbox.say_privately(words.hint(advice, seen.hand, context.wording))


def tutor(context: Context, seen: View, made: Discard | Play) -> Flow[None]:
    judgement = yield from Work(partial(_judge, seen, made), _("The coach is thinking."))
    if judgement.cost >= COSTLY:
        remark = _("Tutor: {remark}").format(remark=words.remark(judgement, context.wording))
        context.outbox.say_and_keep(Message(remark, private=True))


def review_last(context: Context, pauses: bool = True) -> Flow[None]:
    for game in context.tables.finished():
        try:
            if isinstance(game, Unreadable):
                raise game
            seated, *updates = context.tables.replay(game)
        except Unreadable as fault:
            context.outbox.say_and_keep(unreadable(fault))
            continue
        assert isinstance(seated, Seated)
        moves = [update for update in updates if isinstance(update, Moved)]
        yield from review(context, seated.setup, seated.seats, moves, pauses)
        return
    context.outbox.say_and_keep(_("There is no finished game to review."))


def review(context: Context, setup: Setup, seats: tuple[int, ...], moves: list[Moved], pauses: bool) -> Flow[None]:
    for seat in seats:
        name = People(setup.players, setup.rules, context.wording).of_seat(seat, "", "{name}")
        if pauses and len(seats) > 1:
            yield from Pause(_("Press Enter for the review of {name}.").format(name=name))
        made = list(reviewing.decisions(moves, seat))
        judged = []
        for done, decision in enumerate(made):  # a job for each, so that leaving stops the work
            busy = _("Reviewing: {percent} percent done.").format(percent=100 * done // len(made))
            judgement = yield from Work(partial(_judge, decision.seen, decision.action), busy)
            judged.append((decision, judgement))
        points = words.review_messages(reviewing.review(moves, seat, judged), name, context.wording)
        for number, point in enumerate(points):
            if number and pauses and context.preferences.stops and context.outbox.words_said >= SHORT_POINT:
                yield from Pause(lambda: _("Press Enter."))
            context.outbox.say_and_keep(point)


# The coach's search and data are loaded on the worker, and only if they are wanted.
def _advise(seen: View) -> Advice:
    from cribbage_tui.strategy.coach.coach import advise

    return advise(seen)


def _judge(seen: View, made: Discard | Play) -> Judgement:
    from cribbage_tui.strategy.coach.coach import judge

    return judge(seen, made)
