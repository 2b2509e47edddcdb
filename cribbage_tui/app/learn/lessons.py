"""Lessons: one idea, a worked example, and a few questions."""

import contextlib

from cribbage_tui.app.context.command_handler import Leave
from cribbage_tui.app.context.context import Context
from cribbage_tui.app.learn.practice_commands import PracticeCommands
from cribbage_tui.app.questions.fields import ClaimFor
from cribbage_tui.app.questions.lists import Choices, start_menu
from cribbage_tui.app.questions.question import Flow, Pause
from cribbage_tui.practice.drills import Drill
from cribbage_tui.practice.entries import Entry
from cribbage_tui.practice.lessons import LESSONS, Lesson
from cribbage_tui.storage.faults import Unreadable
from cribbage_tui.text import lessons as words
from cribbage_tui.text.language import _, lines
from cribbage_tui.text.message import Message
from cribbage_tui.text.skills import drill_cards, worked


def lessons_menu(context: Context) -> Flow[None]:
    done: set[str] = set()
    with contextlib.suppress(Unreadable):
        done = context.progress(context.settings.name).lessons()

    def choices() -> Choices[Lesson]:
        return [
            ((_("{lesson}, done") if each.topic in done else "{lesson}").format(lesson=words.title(each.topic)), each)
            for each in LESSONS
        ]

    menu = start_menu(lambda: _("Lessons:"), choices)
    menu.focus = next((place for place, each in enumerate(LESSONS) if each.topic not in done), 0)
    while lesson := (yield from menu):
        handler = PracticeCommands(context, words.title(lesson.topic))
        with context.handled_by(handler), contextlib.suppress(Leave):
            yield from _teach(context, handler, lesson)
            context.add_progress(context.settings.name, Entry("lesson", mode=lesson.topic))
            done.add(lesson.topic)
            menu.focus += 1
            context.outbox.say_and_keep(lines(_("That is the end of the lesson."), handler.tally()))


def _teach(context: Context, handler: PracticeCommands, lesson: Lesson) -> Flow[None]:
    context.outbox.say_and_keep(words.idea(lesson.topic))
    yield from Pause(lambda: _("Press Enter for an example."))
    example, *exercises = lesson.exercises()
    handler.deal(example, hints=False)
    context.outbox.say_and_keep(
        lines(drill_cards(example, context.wording) if example.starter else "", worked(example, context.wording))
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
        return _("What do these cards add up to?") if exercise.adding else words.question(lesson.kind)

    def prompt() -> str:
        return lines(_("This is a crib.") if exercise.crib else "", asked())

    def label() -> str:
        return asked() if context.preferences.frontend == "plain" else _("Your answer:")

    return ClaimFor(
        prompt, lambda: drill_cards(exercise, context.wording), label, exercise.cards, exercise.starter, exercise.best
    )
