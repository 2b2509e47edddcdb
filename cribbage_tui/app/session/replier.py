"""Puts a reply together: what is new on the screen, and whether the messages go out now or wait for the question."""

import math
from dataclasses import dataclass, replace
from typing import Any

from cribbage_tui.app.context.context import Context
from cribbage_tui.app.questions.question import Busy, Question, Work
from cribbage_tui.app.replies import Reply, Screen
from cribbage_tui.text.language import english_cards, language

PATIENCE = 0.8  # how long work may keep the player in silence
PROGRESS_GAP = 3.0


@dataclass
class InputEffects:
    """What one input has done, besides its messages."""

    echo: str = ""
    pointed: bool = False
    reask: bool = False
    urgent: bool = False
    onward: bool = False
    unasked: bool = False  # no key or line caused it


class Replier:
    """Remembers what is on the screen, so that each reply says only what has changed."""

    def __init__(self, context: Context) -> None:
        self._context = context
        self._look: tuple[object, ...] = ()  # the question on the screen, and all that would have it drawn anew
        self._screen = Screen("")
        self._speak_up_at: float | None = None

    def redraw(self) -> None:
        self._look = ()

    def last(self, effects: InputEffects) -> Reply:
        return self._with_outbox(
            Reply(self._context.preferences.frontend, cut=effects.urgent, onward=effects.onward, done=True)
        )

    def reply(self, question: Question[Any], effects: InputEffects, alarms: tuple[float | None, ...]) -> Reply:
        reply = Reply(self._context.preferences.frontend, echo=effects.echo, cut=effects.urgent, onward=effects.onward)
        held_back = False
        if isinstance(question, Work) and not question.started:
            reply, question.started = replace(reply, job=question.job), True
        if isinstance(question, Busy) and not (question.has_screen and self._context.terminal.interactive):
            held_back = self._hold_back(question, effects)
        else:
            self._speak_up_at = None
            reply = self._with_screen(reply, question, effects)
        reply = replace(reply, wake_at=min(filter(None, (*alarms, self._speak_up_at)), default=None))
        return reply if held_back else self._with_outbox(reply)

    def _with_screen(self, reply: Reply, question: Question[Any], effects: InputEffects) -> Reply:
        context, screen = self._context, question.screen(self._context.preferences.style)
        look = (question, context.preferences.frontend, context.wording, language(), english_cards(), len(screen.items))
        fresh = look != self._look
        if not fresh and effects.onward:  # the choice has changed an item of its own menu
            changed = [new.label for old, new in zip(self._screen.items, screen.items, strict=True) if old != new]
            if context.preferences.style.plain:
                context.outbox.say_privately("\n".join(changed))
            else:
                reply = replace(reply, echo=" ".join(changed), cut=bool(changed))
        self._look, self._screen = look, screen
        return replace(reply, screen=screen, fresh=fresh, reask=effects.reask, pointed=effects.pointed)

    def _hold_back(self, work: Busy[Any], effects: InputEffects) -> bool:
        """Whether messages wait. All since the last key goes out in one burst, unless the wait is long or they ask."""
        now = self._context.now()
        if not work.repeats and (work.at_once or now >= (self._speak_up_at or math.inf)):
            self._context.outbox.say_privately("" if work.at_once else work.busy)
            work.at_once, self._speak_up_at = True, None
        elif self._speak_up_at is None or work.at_once:
            self._speak_up_at = now + PATIENCE
        elif now >= self._speak_up_at or effects.reask:
            self._speak_up_at = now + PROGRESS_GAP
            self._context.outbox.say_privately(work.busy)
            return False
        return not (work.at_once or effects.urgent)

    def _with_outbox(self, reply: Reply) -> Reply:
        if reply.frontend == "board":
            reply = replace(reply, scene=self._context.handler.scene())
        return self._context.outbox.empty_into(reply, self._context.settings.sounds)
