"""A link to a host in this same program, which it runs: its saves, its bots and its clock."""

from collections import deque
from collections.abc import Callable
from functools import partial

from cribbage_tui.engine.actions import Choice
from cribbage_tui.links.schedule import Job, Schedule
from cribbage_tui.storage.game_file import GameFile
from cribbage_tui.storage.writer import Writer
from cribbage_tui.table.link import Bookmark
from cribbage_tui.table.messages import Request, Update
from cribbage_tui.table.record import Record
from cribbage_tui.table.referee.game import Game
from cribbage_tui.table.referee.host import BotChose, BotJob, Host, HostInput, Joined, Requested, Woken


class LocalLink:
    """The one link of a local host. A request is carried out and saved before `send` returns.

    A game with no seats of ours is only watched, and is not saved.
    """

    def __init__(
        self,
        file: GameFile,
        new_file: Callable[[Record], GameFile],
        writer: Writer,
        schedule: Schedule,
        now: Callable[[], float],
    ) -> None:
        self._file = file
        self._new_file = new_file
        self._writer = writer
        self._schedule = schedule
        self._now = now
        self.host = Host(Game(file.record.opening, file.record.moves, file.record.take_backs))
        self._updates: deque[Update] = deque()
        self._closed = False
        self._handle(Joined(self, file.mine))

    @property
    def bookmark(self) -> Bookmark:
        return self._file.bookmark

    @property
    def saved(self) -> bool:
        return not self._writer.is_waiting(self._file.save)

    def send(self, request: Request) -> None:
        self._handle(Requested(self, request))

    def receive(self) -> Update | None:
        if not self._updates:
            return None
        return self._updates.popleft()

    def save(self, bookmark: Bookmark) -> None:
        self._file.bookmark = bookmark
        self._write()

    def abandon(self) -> bool:
        try:
            self._file.abandon()
        except OSError:
            return False
        self._writer.cancel(self._file.save)
        return True

    def close(self) -> None:
        self._closed = True
        self._schedule.set_alarm(self._wake, None)
        self._file.close()

    def _handle(self, first: HostInput) -> None:
        """Run the host until it waits, and save once for all that it did."""
        inputs = deque([first])
        must_save = False
        while inputs and not self._closed:
            output = self.host.handle(inputs.popleft(), self._now())
            if output.save:
                self._take_record(output.save)
                must_save = True
            self._updates += (update for _link, update in output.updates)
            for job in output.jobs:
                if job.is_quick and self._file.mine:  # bots alone always use a thread, so that keys get a turn
                    inputs.append(BotChose(job, job.run()))
                else:
                    self._schedule.jobs.append(Job(job.run, partial(self._take_choice, job)))
            self._schedule.set_alarm(self._wake, output.wake_at)
        if must_save:
            self._write()

    def _take_record(self, record: Record) -> None:
        """Put the host's record in the game's file. A match stays in one file, and a rematch gets a new one."""
        is_next_game = record.opening is not self._file.record.opening
        if is_next_game and self._file.mine and self._file.match_goes_on:
            self._file.go_on_to(record)
        elif is_next_game:
            self._file.close()
            self._file = self._new_file(record)
        elif record.take_backs != self._file.record.take_backs:  # after an undo, the moves that remain have been told
            self._file.bookmark = Bookmark(len(record.moves), (len(record.moves),))
        self._file.record = record

    def _take_choice(self, job: BotJob, choice: Choice) -> None:
        self._handle(BotChose(job, choice))

    def _wake(self) -> None:
        self._handle(Woken())

    def _write(self) -> None:
        is_worth_keeping = self._file.mine and self._file.record.moves
        if is_worth_keeping:
            self._writer.write("game", self._file.save)
