"""Runs the app's effects for every frontend: speech, sounds, timers, the worker, signals and changes of frontend."""

import asyncio
import contextlib
import errno
import signal
import sys
import threading
from collections import deque
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from typing import Protocol

from cribbage_tui.app.inputs import Arrived, Failed, Finished, Hangup, Input, Tick
from cribbage_tui.app.replies import Reply
from cribbage_tui.app.session.session import Session
from cribbage_tui.frontends.speech import Speech
from cribbage_tui.links.schedule import Job, Schedule
from cribbage_tui.storage.settings import FrontendName

SWITCH_INTERVAL = 0.0005  # with Python's default, a key waits many milliseconds for a thinking bot


class Frontend(Protocol):
    """Shows replies, and turns the keyboard into inputs."""

    async def run(self, send: Callable[[Input], None], ready: Callable[[], None]) -> None:
        """Hold the terminal until `stop`. Call `ready` once, when replies can be shown."""

    def show(self, reply: Reply) -> bool:
        """True if the item that an arrow went to had to be printed again."""

    def stop(self) -> None: ...


class Driver:
    """Passes inputs to the session one at a time, on the main thread, and carries out each reply."""

    def __init__(
        self, session: Session, schedule: Schedule, frontend_for: Callable[[FrontendName], Frontend], one_shot: bool
    ) -> None:
        self._session, self._frontend_for, self._one_shot = session, frontend_for, one_shot
        self._schedule = schedule
        self._inbox: deque[Input] = deque()
        self._listening = False
        self._hung_up = False
        self._timer: asyncio.TimerHandle | None = None
        self._failure: BaseException | None = None

    async def run(self, finishes_speaking: bool = False) -> str:
        """Gives the last words. A player who leaves for a shell need wait for no speech."""
        self._loop = asyncio.get_running_loop()
        self._loop.set_exception_handler(lambda _loop, context: self._fail(context.get("exception")))
        sys.setswitchinterval(SWITCH_INTERVAL)
        self._schedule.wake_app = lambda: self._post(Arrived())
        self._reply = self._session.start()
        self._speech = Speech(self._session.context, self._post, self._one_shot)
        with contextlib.closing(self._speech), self._signals():
            await self._speech.opened()
            while True:
                self._frontend_name = self._reply.frontend
                self._frontend = self._frontend_for(self._frontend_name)
                await self._frontend.run(self._send, self._ready)
                if self._failure:
                    raise self._failure
                if self._reply.done:
                    break
            while finishes_speaking and self._speech.speaking and not self._hung_up:
                await asyncio.sleep(0.05)
            await self._speech.handed_over()
        return "\n".join(message.text for message in self._reply.messages)

    def _ready(self) -> None:
        self._listening = True
        self._present(self._reply)
        self._drain()

    def _post(self, event: Input) -> None:
        """From any thread, or a signal handler."""
        with contextlib.suppress(RuntimeError):  # the loop has closed
            self._loop.call_soon_threadsafe(self._send, event)

    def _send(self, event: Input) -> None:
        self._hung_up = self._hung_up or isinstance(event, Hangup)
        self._inbox.append(event)
        self._drain()

    def _drain(self) -> None:
        while self._listening and self._inbox:
            self._schedule.ring_alarms(self._session.context.now())
            self._reply = self._session.handle(self._inbox.popleft())
            if self._reply.frontend != self._frontend_name and not self._reply.done:
                self._stop()  # the next frontend shows this reply
            else:
                self._present(self._reply)

    def _present(self, reply: Reply) -> None:
        printed = self._speech.say(reply)
        if self._frontend.show(replace(reply, messages=printed)):
            self._speech.say_item_alone(reply)
        if self._timer:
            self._timer.cancel()
        if alarms := [at for at in (reply.wake_at, self._schedule.wake_at) if at is not None]:
            self._timer = self._loop.call_later(min(alarms) - self._session.context.now(), self._send, Tick())
        if job := reply.job:
            self._start(job, lambda result: self._send(Finished(job, result)))
        for scheduled in self._schedule.take_jobs():
            self._start(scheduled.run, partial(self._hand_back, scheduled))
        if reply.done:
            self._stop()

    def _start(self, job: Callable[[], object], then: Callable[[object], None]) -> None:
        """Run a job on a thread. None is longer than a bot's move or so, and a result that nobody wants is dropped."""

        def work() -> None:
            try:
                result = job()
            except Exception as error:
                result = Failed(error)
            with contextlib.suppress(RuntimeError):  # the loop has closed
                self._loop.call_soon_threadsafe(then, result)

        threading.Thread(target=work, name="worker", daemon=True).start()

    def _hand_back(self, job: Job, result: object) -> None:
        if isinstance(result, Failed):
            raise result.error
        job.then(result)
        self._send(Arrived())

    def _stop(self) -> None:
        if self._listening:
            self._listening = False
            self._frontend.stop()

    def _fail(self, error: BaseException | None) -> None:
        """A fault of our own ends the program, with the terminal given back, rather than leave a silence."""
        if isinstance(error, OSError) and error.errno in (errno.EIO, errno.EPIPE):  # drawing on a window that has gone
            self._send(Hangup())
        elif error:
            self._failure = error
            self._stop()

    @contextlib.contextmanager
    def _signals(self) -> Iterator[None]:
        names = ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK")
        numbers = [getattr(signal, name) for name in names if hasattr(signal, name)]
        before = {number: signal.signal(number, lambda *_frame: self._post(Hangup())) for number in numbers}
        try:
            yield
        finally:
            for number, handler in before.items():
                signal.signal(number, handler)
