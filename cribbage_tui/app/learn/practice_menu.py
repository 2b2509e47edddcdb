"""The menu of practice."""

import random

from cribbage_tui.app.context.context import Context
from cribbage_tui.app.learn.decision_drills import decision_drill
from cribbage_tui.app.learn.drills import drill
from cribbage_tui.app.learn.learners import choose_learner, learner_choice
from cribbage_tui.app.learn.lessons import lessons_menu
from cribbage_tui.app.questions.lists import Choices, MenuWithDefault
from cribbage_tui.app.questions.question import Flow
from cribbage_tui.practice.modes import DECISION_MODES, MODES
from cribbage_tui.text.language import _


def practice_menu(context: Context, chance: random.Random | None = None) -> Flow[None]:
    def choices() -> Choices[str]:
        return (
            *((_mode_name(mode), mode) for mode in (*MODES, *DECISION_MODES)),
            (_("Lessons for beginners"), "lessons"),
            learner_choice(context),
        )

    menu = MenuWithDefault(lambda: _("Practise:"), choices)
    while chosen := (yield from menu):
        if chosen == "player":
            yield from choose_learner(context)
        else:
            yield from practise(context, chosen, chance or random.Random())


def practise(context: Context, what: str, chance: random.Random) -> Flow[None]:
    """Start the drill that `what` names, or else the lessons."""
    counting_mode = next((mode for mode in MODES if mode == what), None)
    decision_mode = next((mode for mode in DECISION_MODES if mode == what), None)
    if counting_mode:
        yield from drill(context, counting_mode, chance)
    elif decision_mode:
        yield from decision_drill(context, decision_mode, chance)
    else:
        yield from lessons_menu(context)


def _mode_name(mode: str) -> str:
    return {
        "hands": _("Hands"),
        "cribs": _("Cribs"),
        "five": _("Five-card hands, as with six players"),
        "pegging": _("Pegging: what does this card score?"),
        "clock": _("Against the clock"),
        "discards": _("Discards: which cards go in the crib?"),
        "plays": _("Plays: which card do you peg?"),
    }[mode]
