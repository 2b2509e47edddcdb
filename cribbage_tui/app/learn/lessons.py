"""Lessons: one idea, a worked example, and a few questions."""

import contextlib

from cribbage_tui.app.context.command_handler import Leave
from cribbage_tui.app.context.context import Room
from cribbage_tui.app.learn.practice_commands import PracticeDesk
from cribbage_tui.app.questions.fields import ClaimFor
from cribbage_tui.app.questions.lists import Choices, start_menu
from cribbage_tui.app.questions.question import Flow, Pause
from cribbage_tui.practice.drills import Drill
from cribbage_tui.practice.entries import Entry
from cribbage_tui.practice.lessons import LESSONS, Lesson
from cribbage_tui.storage.faults import Unreadable
from cribbage_tui.text import lessons as words
from cribbage_tui.text.language import _, lines
from cribbage_tui.text.narration import Message
from cribbage_tui.text.skills import drill_cards, worked


def lessons_menu(room: Room) -> Flow[None]:
    done: set[str] = set()
    with contextlib.suppress(Unreadable):
        done = room.progress(room.settings.name).lessons()

    def choices() -> Choices[Lesson]:
        return [
            ((_("{lesson}, done") if each.topic in done else "{lesson}").format(lesson=words.title(each.topic)), each)
            for each in LESSONS
        ]

    menu = start_menu(lambda: _("Lessons:"), choices)
    menu.focus = next((place for place, each in enumerate(LESSONS) if each.topic not in done), 0)
    while lesson := (yield from menu):
        desk = PracticeDesk(room, words.title(lesson.topic))
        with room.at(desk), contextlib.suppress(Leave):
            yield from _teach(room, desk, lesson)
            room.note(room.settings.name, Entry("lesson", mode=lesson.topic))
            done.add(lesson.topic)
            menu.focus += 1
            room.say(lines(_("That is the end of the lesson."), desk.tally()))


def _teach(room: Room, desk: PracticeDesk, lesson: Lesson) -> Flow[None]:
    room.say(words.idea(lesson.topic))
    yield from Pause(lambda: _("Press Enter for an example."))
    example, *exercises = lesson.exercises()
    desk.deal(example, hints=False)
    room.say(lines(drill_cards(example, room.wording) if example.starter else "", worked(example, room.wording)))
    desk.reveal()
    yield from Pause(lambda: _("Press Enter to try it yourself."))
    for exercise in exercises:
        desk.deal(exercise, hints=lesson.topic == "whole_hand")
        room.history.add(Message(drill_cards(exercise, room.wording)))
        claim = yield from _question(room, lesson, exercise)
        right = claim is not None and exercise.is_right(claim)
        desk.mark(right)
        wrong = _("The answer is {answer}, not {claim}.").format(answer=exercise.answer, claim=claim)
        room.say(lines(_("That is right.") if right else wrong, worked(exercise, room.wording)))
        desk.reveal()
        if not right:
            yield from Pause()


def _question(room: Room, lesson: Lesson, exercise: Drill) -> ClaimFor:
    def asked() -> str:
        return _("What do these cards add up to?") if exercise.adding else words.question(lesson.kind)

    def prompt() -> str:
        return lines(_("This is a crib.") * exercise.crib, asked())

    def label() -> str:
        return asked() if room.view == "plain" else _("Your answer:")

    return ClaimFor(
        prompt, lambda: drill_cards(exercise, room.wording), label, exercise.cards, exercise.starter, exercise.best
    )
