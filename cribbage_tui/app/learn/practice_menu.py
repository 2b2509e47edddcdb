"""The menu of practice."""

import random

from cribbage_tui.app.context.context import Room
from cribbage_tui.app.learn.drills import drill
from cribbage_tui.app.learn.learners import choose_learner, learner_choice
from cribbage_tui.app.learn.lessons import lessons_menu
from cribbage_tui.app.questions.lists import Choices, start_menu
from cribbage_tui.app.questions.question import Flow
from cribbage_tui.practice.drills import MODES, Mode
from cribbage_tui.text.language import _


def practice_menu(room: Room, chance: random.Random | None = None) -> Flow[None]:
    def choices() -> Choices[str]:
        return (
            *((_mode_name(mode), mode) for mode in MODES),
            (_("Lessons for beginners"), "lessons"),
            learner_choice(room),
        )

    menu = start_menu(lambda: _("Practise counting:"), choices)
    while chosen := (yield from menu):
        if chosen == "player":
            yield from choose_learner(room)
        else:
            yield from practise(room, chosen, chance or random.Random())


def practise(room: Room, what: str, chance: random.Random) -> Flow[None]:
    mode = next((mode for mode in MODES if mode == what), None)
    yield from (drill(room, mode, chance) if mode else lessons_menu(room))


def _mode_name(mode: Mode) -> str:
    return {
        "hands": _("Hands"),
        "cribs": _("Cribs"),
        "five": _("Five-card hands, as with six players"),
        "pegging": _("Pegging: what does this card score?"),
        "clock": _("Against the clock"),
    }[mode]
