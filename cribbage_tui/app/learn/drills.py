"""Practice: a hand, a claim, the verdict, and after a wrong total the search for why."""

import contextlib
import random

from cribbage_tui.app.context.command_handler import Leave
from cribbage_tui.app.context.context import Context
from cribbage_tui.app.learn.diagnosis import find_out_why
from cribbage_tui.app.learn.learning import Learning
from cribbage_tui.app.learn.practice_commands import PracticeCommands
from cribbage_tui.app.questions.fields import ClaimFor
from cribbage_tui.app.questions.lists import MenuWithDefault
from cribbage_tui.app.questions.question import Clock, Flow, Pause
from cribbage_tui.engine.cards import count_of
from cribbage_tui.practice.drills import Drill, skills_in
from cribbage_tui.practice.entries import NO_CLAIM, Entry, spaced
from cribbage_tui.practice.modes import Mode
from cribbage_tui.text.counts import explained, reasons, wrong_total
from cribbage_tui.text.game import prompts
from cribbage_tui.text.language import _, lines, ngettext
from cribbage_tui.text.learn.skills import drill_cards
from cribbage_tui.text.message import Message

CLOCK_SECONDS = (30, 20, 15, 10, 60)


def drill(context: Context, mode: Mode, chance: random.Random) -> Flow[None]:
    seconds = 0
    if mode == "clock":
        choices = [(ngettext("{n} second", "{n} seconds", each).format(n=each), each) for each in CLOCK_SECONDS]
        chosen = yield from MenuWithDefault(_("How long for each hand?"), choices)
        if chosen is None:
            return
        seconds = chosen
    run = _DrillFlow(context, mode, seconds)
    with context.handled_by(run.handler), contextlib.suppress(Leave):
        while True:
            yield from run.ask(run.learning.learner.next_drill(mode, chance))
    if run.handler.asked:
        run.learning.sum_up(run.handler.tally(), skills_in(mode))


class _DrillFlow:
    """One run of a drill, which asks a question at a time and notes each answer."""

    def __init__(self, context: Context, mode: Mode, seconds: int) -> None:
        self.context, self.mode, self.seconds = context, mode, seconds
        self.handler = PracticeCommands(context, _("Practice"), timed=bool(seconds))
        self.learning = Learning(context)

    def ask(self, dealt: Drill) -> Flow[None]:
        context, handler = self.context, self.handler
        if self.seconds:
            yield from Pause(lambda: _("Press Enter for the next hand."))
        handler.deal(dealt)
        context.outbox.history.add(Message(drill_cards(dealt, context.wording)))
        began = context.now()
        clock = Clock.start(began, self.seconds) if self.seconds else None
        claim = yield from _question(context, dealt, clock)
        right = claim is not None and dealt.is_right(claim)
        self.learning.note(
            Entry(
                "answer",
                mode=self.mode,
                cards=spaced(dealt.all_cards),
                worth=dealt.score.total,
                claim=NO_CLAIM if claim is None else claim,
                right=right,
                hinted=handler.hinted,
                milliseconds=round((context.now() - began) * 1000),
                found=spaced(sorted(dealt.skills)) if right and not handler.hinted else "",
            )
        )
        handler.mark(right)
        if right or claim is None:
            context.outbox.say_and_keep(
                lines(_("That is right.") if right else _("Time is up."), _reasons(context, dealt))
            )
            handler.reveal()
            return
        context.outbox.say_and_keep(
            wrong_total(dealt.score.total, claim, dealt.crib) if dealt.starter else _wrong_play(dealt, claim)
        )
        yield from find_out_why(context, dealt, claim, self.learning.note)
        context.outbox.say_and_keep(_reasons(context, dealt))
        handler.reveal()
        offered = yield from self.learning.name_blind_spot()
        if not self.seconds and not offered:
            yield from Pause(
                lambda: prompts.go_on(
                    context.preferences.style.plain, context.wording, round_over=False, miscounted=True
                )
            )


def _question(context: Context, dealt: Drill, clock: Clock | None) -> ClaimFor:
    def prompt() -> str:
        if dealt.starter is None:
            return _("What does the last of these cards score?")
        if context.wording.braille:
            return _("Crib:") if dealt.crib else _("Hand:")
        return _("Count this crib, and type its points:") if dealt.crib else _("Count this hand, and type its points:")

    def label() -> str:
        return prompts.claim(context.wording, dealt.crib) if dealt.starter else _("Points for that card:")

    return ClaimFor(
        prompt, lambda: drill_cards(dealt, context.wording), label, dealt.cards, dealt.starter, dealt.best, clock=clock
    )


def _wrong_play(dealt: Drill, claim: int) -> str:
    return _("The card scores {worth}, not {claim}.").format(worth=dealt.score.total, claim=claim)


def _reasons(context: Context, dealt: Drill) -> str:
    if dealt.starter:
        return explained(dealt.cards, dealt.score, context.wording)
    count = _("Count {count}.").format(count=count_of(dealt.cards))
    return lines(count, reasons(dealt.score) if dealt.score.total else _("Nothing scores."))
