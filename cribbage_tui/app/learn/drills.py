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
    yield from _CountingDrill(context, mode, seconds).run(chance)


class _CountingDrill:
    """One run of a drill, which asks a question at a time and notes each answer."""

    def __init__(self, context: Context, mode: Mode, seconds: int) -> None:
        """`seconds` is the time for each hand, or 0 for no limit."""
        self._context = context
        self._mode = mode
        self._seconds = seconds
        self._is_timed = bool(seconds)
        self._handler = PracticeCommands(context, _("Practice"), timed=self._is_timed)
        self._learning = Learning(context)

    def run(self, chance: random.Random) -> Flow[None]:
        """Ask until the player leaves, and then sum up."""
        with self._context.handled_by(self._handler), contextlib.suppress(Leave):
            while True:
                dealt = self._learning.learner.next_drill(self._mode, chance)
                yield from self._ask(dealt)
        if self._handler.asked:
            self._learning.sum_up(self._handler.tally(), skills_in(self._mode))

    def _ask(self, dealt: Drill) -> Flow[None]:
        context = self._context
        if self._is_timed:
            yield from Pause(lambda: _("Press Enter for the next hand."))
        self._handler.deal(dealt)
        context.outbox.history.add(Message(drill_cards(dealt, context.wording)))

        began = context.now()
        clock = Clock.start(began, self._seconds) if self._is_timed else None
        claim = yield from _question(context, dealt, clock)
        right = claim is not None and dealt.is_right(claim)
        self._note_answer(dealt, claim, right, seconds=context.now() - began)
        self._handler.mark(right)

        if claim is None:
            self._give_reasons(dealt, verdict=_("Time is up."))
        elif right:
            self._give_reasons(dealt, verdict=_("That is right."))
        else:
            yield from self._after_wrong_claim(dealt, claim)

    def _note_answer(self, dealt: Drill, claim: int | None, right: bool, seconds: float) -> None:
        hinted = self._handler.hinted
        has_shown_skills = right and not hinted
        entry = Entry(
            "answer",
            mode=self._mode,
            cards=spaced(dealt.all_cards),
            worth=dealt.score.total,
            claim=NO_CLAIM if claim is None else claim,
            right=right,
            hinted=hinted,
            milliseconds=round(seconds * 1000),
            found=spaced(sorted(dealt.skills)) if has_shown_skills else "",
        )
        self._learning.note(entry)

    def _after_wrong_claim(self, dealt: Drill, claim: int) -> Flow[None]:
        context = self._context

        def prompt() -> str:
            return prompts.go_on(context.preferences.style.plain, context.wording, round_over=False, miscounted=True)

        context.outbox.say_and_keep(_correction(dealt, claim))
        yield from find_out_why(context, dealt, claim, self._learning.note)
        self._give_reasons(dealt)
        lesson_was_offered = yield from self._learning.name_blind_spot()
        if not self._is_timed and not lesson_was_offered:  # a timed drill waits before each hand anyway
            yield from Pause(prompt)

    def _give_reasons(self, dealt: Drill, verdict: str = "") -> None:
        self._context.outbox.say_and_keep(lines(verdict, _reasons(self._context, dealt)))
        self._handler.reveal()


def _question(context: Context, dealt: Drill, clock: Clock | None) -> ClaimFor:
    def prompt() -> str:
        if dealt.starter is None:
            return _("What does the last of these cards score?")
        if context.wording.braille:
            return _("Crib:") if dealt.crib else _("Hand:")
        if dealt.crib:
            return _("Count this crib, and type its points:")
        return _("Count this hand, and type its points:")

    def cards() -> str:
        return drill_cards(dealt, context.wording)

    def label() -> str:
        if dealt.starter is None:
            return _("Points for that card:")
        return prompts.claim(context.wording, dealt.crib)

    return ClaimFor(prompt, cards, label, dealt.cards, dealt.starter, dealt.best, clock=clock)


def _correction(dealt: Drill, claim: int) -> str:
    if dealt.starter:
        return wrong_total(dealt.score.total, claim, dealt.crib)
    return _("The card scores {worth}, not {claim}.").format(worth=dealt.score.total, claim=claim)


def _reasons(context: Context, dealt: Drill) -> str:
    if dealt.starter:
        return explained(dealt.cards, dealt.score, context.wording)
    count = _("Count {count}.").format(count=count_of(dealt.cards))
    if not dealt.score.total:
        return lines(count, _("Nothing scores."))
    return lines(count, reasons(dealt.score))
