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
        """Show a reply. True if the item that an arrow went to had to be printed again."""

    def stop(self) -> None: ...


class Driver:
    """Passes inputs to the session one at a time, on the main thread, and carries out each reply."""

    def __init__(
        self, session: Session, schedule: Schedule, frontend_for: Callable[[FrontendName], Frontend], one_shot: bool
    ) -> None:
        self._session = session
        self._schedule = schedule
        self._frontend_for = frontend_for
        self._one_shot = one_shot
        self._inbox: deque[Input] = deque()
        self._listening = False  # a frontend is ready for replies; until one is, inputs wait in the inbox
        self._hung_up = False
        self._timer: asyncio.TimerHandle | None = None
        self._failure: BaseException | None = None

    async def run(self, finishes_speaking: bool = False) -> str:
        """Run the session to its end, and give its last words.

        It waits for the speech to end only with `finishes_speaking`, as a player who leaves for a shell need not.
        """
        self._loop = asyncio.get_running_loop()
        self._loop.set_exception_handler(lambda _loop, context: self._fail(context.get("exception")))
        sys.setswitchinterval(SWITCH_INTERVAL)
        self._schedule.wake_app = lambda: self._post(Arrived())
        self._reply = self._session.start()
        self._speech = Speech(self._session.context, self._post, self._one_shot)
        with contextlib.closing(self._speech), self._signals_as_hangups():
            await self._speech.opened()
            await self._run_frontends()
            while finishes_speaking and self._speech.speaking and not self._hung_up:
                await asyncio.sleep(0.05)
            await self._speech.handed_over()
        return "\n".join(message.text for message in self._reply.messages)

    async def _run_frontends(self) -> None:
        """Run the frontend that the last reply names, and another at each change of view, until the session is done."""
        while True:
            self._frontend_name = self._reply.frontend
            self._frontend = self._frontend_for(self._frontend_name)
            await self._frontend.run(self._send, self._ready)
            if self._failure:
                raise self._failure
            if self._reply.done:
                return

    def _ready(self) -> None:
        self._listening = True
        self._present(self._reply)
        self._drain()

    def _post(self, event: Input) -> None:
        """Send an input from any thread, or from a signal handler."""
        with contextlib.suppress(RuntimeError):  # the loop has closed
            self._loop.call_soon_threadsafe(self._send, event)

    def _send(self, event: Input) -> None:
        if isinstance(event, Hangup):
            self._hung_up = True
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
        """Say and show a reply, and then start what it and the links have asked for."""
        printed = self._speech.say(reply)
        screen = self._speech.screen_to_draw(reply)
        item_was_printed_again = self._frontend.show(replace(reply, messages=printed, screen=screen))
        if item_was_printed_again:
            self._speech.say_item_alone(reply)
        self._set_timer(reply)
        self._start_jobs(reply)
        if reply.done:
            self._stop()

    def _set_timer(self, reply: Reply) -> None:
        """One timer serves the session and the links, and is set for whichever wants waking first."""
        if self._timer:
            self._timer.cancel()
        alarms = [at for at in (reply.wake_at, self._schedule.wake_at) if at is not None]
        if alarms:
            delay = min(alarms) - self._session.context.now()
            self._timer = self._loop.call_later(delay, self._send, Tick())

    def _start_jobs(self, reply: Reply) -> None:
        if job := reply.job:
            self._run_on_thread(job, lambda result: self._send(Finished(job, result)))
        for scheduled in self._schedule.take_jobs():
            self._run_on_thread(scheduled.run, partial(self._hand_to_link, scheduled))

    def _run_on_thread(self, job: Callable[[], object], then: Callable[[object], None]) -> None:
        """Run a job, and give its result to `then` on the main thread.

        None is longer than a bot's move or so, and a result that nobody wants is dropped.
        """

        def work() -> None:
            try:
                result = job()
            except Exception as error:
                result = Failed(error)
            with contextlib.suppress(RuntimeError):  # the loop has closed
                self._loop.call_soon_threadsafe(then, result)

        threading.Thread(target=work, name="worker", daemon=True).start()

    def _hand_to_link(self, job: Job, result: object) -> None:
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
        window_has_gone = isinstance(error, OSError) and error.errno in (errno.EIO, errno.EPIPE)
        if window_has_gone:
            self._send(Hangup())
        elif error:
            self._failure = error
            self._stop()

    @contextlib.contextmanager
    def _signals_as_hangups(self) -> Iterator[None]:
        names = ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK")
        numbers = [getattr(signal, name) for name in names if hasattr(signal, name)]  # no system has them all
        before = {number: signal.signal(number, lambda *_frame: self._post(Hangup())) for number in numbers}
        try:
            yield
        finally:
            for number, handler in before.items():
                signal.signal(number, handler)
