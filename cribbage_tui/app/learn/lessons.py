"""Lessons: one idea, a worked example, and a few questions."""

import contextlib

from cribbage_tui.app.coach.deciding import Deciding
from cribbage_tui.app.context.command_handler import Leave
from cribbage_tui.app.context.context import Context
from cribbage_tui.app.learn.practice_commands import PracticeCommands
from cribbage_tui.app.questions.fields import ClaimFor
from cribbage_tui.app.questions.lists import Choices, MenuWithDefault
from cribbage_tui.app.questions.question import Flow, Pause
from cribbage_tui.practice.course import COURSE, AnyTopic, is_passed
from cribbage_tui.practice.drills import Drill
from cribbage_tui.practice.entries import Entry
from cribbage_tui.practice.lessons import Lesson
from cribbage_tui.practice.play_lessons import PlayLesson
from cribbage_tui.storage.faults import Unreadable
from cribbage_tui.text.language import _, lines
from cribbage_tui.text.learn import lessons as words
from cribbage_tui.text.learn.skills import drill_cards, tally, worked
from cribbage_tui.text.message import Message


def lessons_menu(context: Context) -> Flow[None]:
    done: set[str] = set()
    with contextlib.suppress(Unreadable):
        done = context.progress(context.settings.name).lessons()

    def choices() -> Choices[AnyTopic]:
        return [
            ((_("{lesson}, done") if each in done else "{lesson}").format(lesson=words.title(each)), each)
            for each in COURSE
        ]

    not_done = (place for place, each in enumerate(COURSE) if each not in done)
    menu = MenuWithDefault(lambda: _("Lessons:"), choices, focus=next(not_done, 0))
    while topic := (yield from menu):
        passed = yield from take_lesson(context, topic)
        if passed:
            done.add(topic)
            menu.point_at(menu.focus + 1)


def take_lesson(context: Context, topic: AnyTopic) -> Flow[bool]:
    """Whether it was passed. One that was not is offered again."""
    with contextlib.suppress(Leave):
        while True:
            right, asked = yield from _go_through(context, COURSE[topic])
            if is_passed(right, asked):
                context.add_progress(context.settings.name, Entry("lesson", mode=topic))
                context.outbox.say_and_keep(lines(_("That is the end of the lesson."), tally(right, asked)))
                return True
            context.outbox.say_and_keep(lines(tally(right, asked), _("The lesson is done when most are right.")))
            again = yield from MenuWithDefault(
                _("What next?"), ((_("Take the lesson again"), True), (_("Leave it for now"), None))
            )
            if not again:
                break
    return False


def _go_through(context: Context, lesson: Lesson | PlayLesson) -> Flow[tuple[int, int]]:
    """How many answers were right, and out of how many."""
    title = words.title(lesson.topic)
    handler: PracticeCommands | Deciding
    if isinstance(lesson, Lesson):
        teaching = _teach(context, handler := PracticeCommands(context, title), lesson)
    else:
        teaching = _teach_playing(handler := Deciding(context, title), lesson)
    with context.handled_by(handler):
        context.outbox.say_and_keep(words.idea(lesson.topic))
        yield from Pause(lambda: _("Press Enter for an example."))
        yield from teaching
    return handler.right, handler.asked


def _teach_playing(deciding: Deciding, lesson: PlayLesson) -> Flow[None]:
    example, *positions = lesson.positions
    yield from deciding.show(example)
    yield from Pause(lambda: _("Press Enter to try it yourself."))
    for seen in positions:
        judgement = yield from deciding.ask(seen)
        if not judgement.cost.is_near:
            yield from Pause()


def _teach(context: Context, handler: PracticeCommands, lesson: Lesson) -> Flow[None]:
    example, *exercises = lesson.exercises()
    handler.deal(example, hints=False)
    context.outbox.say_and_keep(
        lines(drill_cards(example, context.wording) if not example.adding else "", worked(example, context.wording))
    )
    handler.reveal()
    yield from Pause(lambda: _("Press Enter to try it yourself."))
    for exercise in exercises:
        handler.deal(exercise, hints=lesson.topic == "whole_hand")
        context.outbox.history.add(Message(drill_cards(exercise, context.wording)))
        claim = yield from _question(context, lesson, exercise)
        right = claim is not None and exercise.is_right(claim)
        handler.mark(right)
        wrong = _("The answer is {answer}, not {claim}.").format(answer=exercise.answer, claim=claim)
        context.outbox.say_and_keep(lines(_("That is right.") if right else wrong, worked(exercise, context.wording)))
        handler.reveal()
        if not right:
            yield from Pause()


def _question(context: Context, lesson: Lesson, exercise: Drill) -> ClaimFor:
    def asked() -> str:
        if exercise.starter is None and not exercise.adding:
            return _("What does the last of these cards score?")
        return _("What do these cards add up to?") if exercise.adding else words.question(lesson.kind)

    def prompt() -> str:
        return lines(_("This is a crib.") if exercise.crib else "", asked())

    def label() -> str:
        return asked() if context.preferences.frontend == "plain" else _("Your answer:")

    return ClaimFor(
        prompt, lambda: drill_cards(exercise, context.wording), label, exercise.cards, exercise.starter, exercise.best
    )
