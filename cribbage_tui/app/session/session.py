"""One input in, one reply out.

Everything that happens to the app is an input: a key, a typed line, a timer, a finished job, an update on a link. For
each, the session first ends any question that is over, and drops a key that was meant for it. A key is then a command,
which the activity's handler answers, or else it goes to the open question. If that answers the question, the flows run
on to their next one, and what they say meanwhile collects in the outbox. The replier makes one reply of it all.

What no key caused first waits at the news gate, so that it is not said over a key's answer. In braille mode, keys and
replies pass through `Braille` on their way in and out.

The session neither draws nor speaks, starts no thread and never waits, so a test can drive it with no terminal.
"""

import math
from dataclasses import replace
from typing import Any

from cribbage_tui.app.context import commands
from cribbage_tui.app.context.command_handler import Leave, Quit
from cribbage_tui.app.context.commands import Name
from cribbage_tui.app.context.context import Context
from cribbage_tui.app.context.layouts import ALEF, LAM, Layout
from cribbage_tui.app.inputs import Arrived, Failed, Finished, Hangup, Input, Key, Line, Notice, Paste, Tick
from cribbage_tui.app.menus.commands import MenuCommands
from cribbage_tui.app.questions.question import (
    CHOOSING_KEYS,
    Answered,
    Busy,
    Changed,
    Flow,
    HandOver,
    Outcome,
    Question,
    Refused,
    Said,
    Style,
)
from cribbage_tui.app.replies import Reply
from cribbage_tui.app.session import usual_answers
from cribbage_tui.app.session.braille import Braille
from cribbage_tui.app.session.enter_guard import EnterGuard
from cribbage_tui.app.session.flow_stack import FlowStack
from cribbage_tui.app.session.news_gate import NewsGate
from cribbage_tui.app.session.replier import PATIENCE, InputEffects, Replier
from cribbage_tui.text.language import _

LIGATURE_GAP = 0.1  # lam and alef this close together are the one key B


class Session:
    """The app as the driver sees it."""

    def __init__(self, context: Context, flow: Flow[None]) -> None:
        self.context = context
        self._flows = FlowStack(context, _with_menu_commands(context, flow))
        self._guard, self._layout = EnterGuard(), Layout()
        self._effects = InputEffects()
        self._replier = Replier(context)
        self._last_key, self._lam_at = "", -math.inf
        self._last_command: tuple[Name | None, int] = (None, 0)
        self._moved_on = False  # the last choosing key brought a new question
        self._pressed, self._pressed_at = "", context.now()  # the last key, until it has had its answer
        self._gate, self._braille = NewsGate(), Braille(context)

    @property
    def question(self) -> Question[Any]:
        """The one that is open, on top of any others."""
        return self._flows.question

    @property
    def quiet_until(self) -> float:
        """The time before which news that no key caused is held back."""
        return self._gate.quiet_until

    def start(self) -> Reply:
        self._flows.resume(None)
        return self._reply()

    def handle(self, event: Input) -> Reply:
        try:
            return self._reply_to(event)
        except Exception as fault:
            if self._flows.done or not self.context.handler.survives(fault):
                raise
        self._flows.resume(None, leaving=True)
        return self._reply()

    def _reply_to(self, event: Input) -> Reply:
        self._effects = InputEffects(unasked=isinstance(event, Tick | Arrived | Notice))
        if self._flows.done:
            return self._reply()
        now, events = self.context.now(), [event]
        if self._effects.unasked and not (events := self._gate.let_through(event, now)):
            return Reply(
                self.context.preferences.frontend, wake_at=self._gate.opens_at, braille=self._style.wording.braille
            )
        if isinstance(event, Key | Line | Paste):
            self._pressed, self._pressed_at = event.name if isinstance(event, Key) else "", now
            self._gate.open(now)
            self._braille.lines.note_key()
        for handler in self.context.handlers:
            handler.take_in()
        withdrawn = self._watch_question()
        for each in events:
            self._handle(each, withdrawn)
        return self._reply()

    def _handle(self, event: Input, withdrawn: bool) -> None:
        match event:
            case Hangup():
                self._effects.urgent = True
                self._flows.quit()
            case Finished(_job, Failed(error)):
                raise error
            case Finished(job, result):
                self._flows.finish(job, result)
            case Notice(messages):
                # Private words that come back just after a hand-over were the last player's.
                for message in messages:
                    if not (message.private and self._at_hand_over):
                        self.context.outbox.say(message)
            case _ if withdrawn:
                pass  # it was meant for the question that has just gone
            case Tick():
                if self._guard.due(self.context.now()) and self._at_hand_over:
                    self._effects.unasked = False
                    self._take(Answered(None))
            case Key(name):
                self._key(name)
            case Line(text):
                self._line(text)
            case Paste(text):
                self._paste(text)

    @property
    def _style(self) -> Style:
        return self.context.preferences.style

    @property
    def _at_hand_over(self) -> bool:
        return isinstance(self.question, HandOver)

    def _key(self, typed: str) -> None:
        now, question = self.context.now(), self.question
        if question.takes_text and len(typed) == 1 and not self._braille.lines.hides_question:
            self._guard.other_key()
            return self._take(question.key(typed, self._style) or self._stray(typed))
        key = "b" if typed == ALEF and now - self._lam_at < LIGATURE_GAP else self._layout.latin(typed)
        self._lam_at = now if typed == LAM else -math.inf
        if key != self._last_key:
            self._guard.other_key()
        self._last_key = key
        if outcome := self._braille.read_on(key):
            if key in (*CHOOSING_KEYS, "down", "end"):
                self._guard.press(now)
                self._pressed = ""
            return self._take(outcome)
        if key in CHOOSING_KEYS:
            if self._guard.too_soon(now):
                return None
            guarded = self.context.handler.guards_enter and (key == "enter" or self._moved_on)
            if not (self._guard.takes_at_hand_over(now) if self._at_hand_over else self._guard.takes(now, guarded)):
                return None
        command = commands.for_key(key)
        if len(key) == 1 and not key.isdecimal() and not (command and key.isalpha()):
            question.passed_over(key)
        if command:
            return self._command(command)
        if key != "g":
            self._take(self._braille.key(key, question) or self._stray(typed))
        return None

    def _stray(self, key: str) -> Outcome:
        if len(key) == 1 and key.isalnum():
            return Refused(_("The key {key} does nothing here; question mark lists the keys.").format(key=key.upper()))
        if self.question.takes_text:
            return Refused(_("That key does nothing here; F1 lists the keys."))
        return Refused(_("That key does nothing here; question mark lists the keys."))

    def _line(self, text: str) -> None:
        command, question = commands.for_line(text, self._layout), self.question
        if self._braille.takes_line(text, command) or (not text.strip() and self._guard.too_soon(self.context.now())):
            return
        if (chat := commands.after_word("chat", text)) and not question.takes_text:
            self._take(Said(self.context.handler.chat(chat)))
            return
        if not command and not question.takes_text and (cards := commands.after_word("hint", text)):
            self._last_command, self._effects.urgent = (None, 0), True
            self._give("hint", self.context.handler.hint_about(cards))
            return
        if question.takes_text and command not in ("back", "quit"):
            command = None
        if command and question.has_item(text):  # "Count a hand" and "Rules" choose from their menus
            command = None
        if isinstance(question, HandOver) and not text.strip() and self.context.terminal.interactive:
            if not self._guard.takes_at_hand_over(self.context.now()):
                return
        elif command or isinstance(question, HandOver):
            self._guard.other_key()
        else:
            self._guard.press(self.context.now())
        if command:
            self._command(command)
        else:
            self._take(question.line(text, self._style))

    def _paste(self, text: str) -> None:
        """One line that suits a field is typing; Windows reports fast typing that ends with Enter as a paste."""
        line = text.rstrip("\r\n")
        if not line or not self.question.takes_paste(line) or self._braille.lines.hides_question:
            return self._take(Refused(_("Pasted text is ignored here.")))
        for character in line:
            self._key(character)
        self._effects.echo = line
        return self._key("enter") if line != text else None

    def _take(self, outcome: Outcome) -> None:
        self._last_command = (None, 0)
        self._moved_on = isinstance(outcome, Answered)
        self._effects.urgent = not self._moved_on
        match outcome:
            case Answered(value, remark):
                self.context.outbox.note_answer()
                self.context.outbox.say_privately(remark)
                self.context.writer.retry()
                self._pressed = ""
                self._effects.onward, self._effects.echo = True, ""
                self._flows.resume(value)
            case Changed(echo, pointed):
                self._effects.echo, self._effects.pointed = echo, pointed
                self._effects.reask = self._style.plain
            case Said(text):
                self.context.outbox.say_privately(text)
            case Refused(text):
                self.context.outbox.say_privately(text)
                self.context.outbox.cue("error")
                self._effects.reask = True

    def _command(self, command: Name) -> None:
        if command == "back" and self.question.backs_out:
            return self._take(Answered(None))
        if outcome := self.question.command(command):
            return self._take(outcome)
        again = self._last_command[1] + 1 if self._last_command[0] == command else 0
        self._last_command = (command, again)
        self._effects.urgent = True
        try:
            if command == "repeat":
                answer: str | Flow[None] = self._repeat()
            else:
                answer = usual_answers.answer(self.context, command, again, self.question, self._flows.clock)
        except Quit:
            return self._flows.quit()
        except Leave:
            return self._flows.resume(None, leaving=True)
        return self._give(command, answer)

    def _give(self, command: Name, answer: str | Flow[None]) -> None:
        if isinstance(answer, str):
            self.context.outbox.say_privately(answer)
        elif not self._flows.push(command, answer):
            self._effects.reask = True

    def _repeat(self) -> str:
        question, style, latest = self.question, self._style, self.context.outbox.history.latest()
        self._effects.reask = True
        if style.plain and not isinstance(question, Busy):
            self._replier.redraw()  # there are no arrows here with which to go through the choices again
            if question.screen(style).preamble == latest:
                return ""
        return latest

    def _watch_question(self) -> bool:
        """Warn of a clock, and end a question that is over. True if one has just ended."""
        now = self.context.now()
        if self._flows.withdraw(now):
            self._guard.press(now)  # an Enter that is on its way must not skip the verdict
            self._effects.urgent, self._last_key, self._pressed = True, "enter", ""
            return True
        clock = self._flows.clock
        if self._effects.unasked and clock and clock.warn_at is not None and now >= clock.warn_at:
            clock.warn_at = None
            self._effects.urgent = True
            self.context.outbox.say(usual_answers.seconds_left(clock.deadline - now))
            self.context.outbox.cue("hurry")
        return False

    def _reply(self) -> Reply:
        flows, now, effects = self._flows, self.context.now(), self._effects
        if not flows.done and (effects.unasked or effects.onward):
            try:
                self.context.handler.tell_news()
            except Leave:
                flows.resume(None, leaving=True)
        flows.end_waits()
        self.context.handler.save()
        if flows.done:
            return self._braille.fit(self._replier.last(effects), effects.unasked)
        clock = flows.clock
        clock_due = clock.warn_at or (clock.deadline if clock.deadline > now else None) if clock else None
        alarms = (self._guard.accept_at, self._gate.opens_at, clock_due)
        reply = self._braille.fit(self._replier.reply(flows.question, effects, alarms), effects.unasked)
        if not reply.is_silent and self.context.terminal.interactive:
            self._gate.close(now)
            if reply.fresh and effects.unasked and now - self._pressed_at > PATIENCE:
                self._guard.question_appeared(now)
        return reply if effects.unasked else replace(reply, key=self._pressed)


def _with_menu_commands(context: Context, flow: Flow[None]) -> Flow[None]:
    """Wherever no activity has a handler of its own, the keys answer as in the menus."""
    with context.handled_by(MenuCommands(context)):
        yield from flow
