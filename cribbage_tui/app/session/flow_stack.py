"""The flows that are running: an activity, and any menus that a key has opened on top of it."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from cribbage_tui.app.context.command_handler import Leave, Quit
from cribbage_tui.app.context.commands import Name
from cribbage_tui.app.context.context import Context
from cribbage_tui.app.questions.question import Answered, Clock, Flow, Pause, Question, Work


@dataclass
class _Frame:
    flow: Flow[None]
    opened_by: Name | None
    question: Question[Any]


class FlowStack:
    def __init__(self, context: Context, flow: Flow[None]) -> None:
        self._context = context
        self._frames = [_Frame(flow, None, Pause())]

    @property
    def done(self) -> bool:
        return not self._frames

    @property
    def question(self) -> Question[Any]:
        return self._frames[-1].question

    @property
    def clock(self) -> Clock | None:
        """A menu on top does not stop the clock, or it would be a way to think for ever."""
        return next((frame.question.clock for frame in self._frames if frame.question.clock), None)

    def push(self, command: Name, flow: Flow[None]) -> bool:
        """False if what that command opens is open already."""
        if any(frame.opened_by == command for frame in self._frames):
            return False
        self._frames.append(_Frame(flow, command, Pause()))
        self.resume(None)
        return True

    def resume(self, answer: object, leaving: bool = False) -> None:
        while self._frames:
            frame = self._frames[-1]
            try:
                frame.question = frame.flow.throw(Leave()) if leaving else frame.flow.send(answer)
                return
            except StopIteration:
                leaving = False
            except Leave:
                leaving = True
            except Quit:
                self.quit()
                return
            self._frames.pop()
            if self._frames and not leaving:
                below = self.question
                if not (isinstance(below, Work) and below.answer):
                    return
                answer = below.answer.value
        if self._context.outbox.empty:  # the program never ends in silence
            self._context.outbox.say_and_keep(self._context.handler.farewell())

    def finish(self, job: Callable[[], object], result: object) -> None:
        """The result waits while a menu is on top, and is dropped if its question has gone."""
        for frame in self._frames:
            if isinstance(frame.question, Work) and frame.question.job is job:
                frame.question.answer = Answered(result)
                if frame is self._frames[-1]:
                    self.resume(result)
                return

    def time_up(self) -> None:
        while not self.question.clock:
            self._frames.pop().flow.close()
        self.resume(None)

    def quit(self) -> None:
        farewell = self._context.handler.farewell()
        while self._frames:
            self._frames.pop().flow.close()
        self._context.outbox.say_and_keep(farewell)
