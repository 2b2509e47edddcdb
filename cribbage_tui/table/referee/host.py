"""The referee of one table.

The host owns the deck, the seed, the bots, the clock and the record. It does no input or output, makes no words and has
no clock of its own: `handle` takes one input and the time, and gives back what must be done. Whoever runs it first
saves the record, then passes on the updates, runs the bots' jobs, and wakes it when it asks.

A link is any hashable value that stands for one app, with the seats that it holds: one for a solo game, several for
hot-seat, and none for a watcher. The host never waits for a link, except for a move that is that link's to make, and
for `Ready` before a deal or a timed count. A request that comes twice does nothing the second time, and any other
request that does nothing is answered with `Refused`.

A table that is shared across computers differs in three ways. It deals as soon as a round has ended, so that one
player's pause holds up nobody. Its clock has some grace, for a slow link. And a bot can stand in for a person.
"""

from collections.abc import Hashable
from dataclasses import dataclass, field

from cribbage_tui.engine.actions import Call, Choice, Claim, Deal, IllegalAction, TimeUp
from cribbage_tui.engine.views import COUNTING_PHASES, View
from cribbage_tui.shuffling import derived_seed
from cribbage_tui.strategy.bots import make_bot
from cribbage_tui.strategy.levels import Level
from cribbage_tui.table import first_game
from cribbage_tui.table.messages import Act, Ready, Refused, Rematch, Request, Undo, Update
from cribbage_tui.table.players import humans
from cribbage_tui.table.record import Move, Record
from cribbage_tui.table.referee import updates
from cribbage_tui.table.referee.game import Game

GRACE = 2.0  # seconds
STAND_IN: Level = "normal"


@dataclass(frozen=True)
class BotJob:
    """A bot's thinking. It is plain values, so any thread or process can run it."""

    level: Level
    seed: int
    view: View
    scripted: bool = False  # the opponent of the first game

    @property
    def is_quick(self) -> bool:
        """Such a job takes less than a trip to another thread."""
        return self.level != "expert" or self.view.phase in COUNTING_PHASES

    def run(self) -> Choice:
        if self.scripted and self.view.phase != "counting":
            return first_game.scripted(self.view)
        return make_bot(self.level, self.seed).choose(self.view)


@dataclass(frozen=True)
class Joined:
    """A link has come, for these seats.

    It is sent the whole game so far, or what follows the move that it last heard.
    """

    link: Hashable
    seats: tuple[int, ...]
    heard: int | None = None


@dataclass(frozen=True)
class Left:
    """A link has gone. Its seats wait for another."""

    link: Hashable


@dataclass(frozen=True)
class Requested:
    """A link has sent a request."""

    link: Hashable
    request: Request


@dataclass(frozen=True)
class BotChose:
    """A job has been run."""

    job: BotJob
    choice: Choice


@dataclass(frozen=True)
class Woken:
    """The time that the host asked to be woken at has come."""


@dataclass(frozen=True)
class StoodIn:
    """From now on, bots play for these people's seats and no others."""

    seats: frozenset[int]


@dataclass(frozen=True)
class Slept:
    """The host has not been able to run for a while, so a clock that was running starts afresh."""


HostInput = Joined | Left | Requested | BotChose | Woken | StoodIn | Slept


@dataclass
class Output:
    """What must be done after one input, in this order."""

    save: Record | None = None
    updates: list[tuple[Hashable, Update]] = field(default_factory=list)
    jobs: list[BotJob] = field(default_factory=list)
    wake_at: float | None = None


class Host:
    """Referees a table's game, and those that follow it: the rest of a match, and rematches."""

    def __init__(self, game: Game, is_shared: bool = False, game_number: int = 0) -> None:
        """Only a shared table numbers its games."""
        self._is_shared = is_shared
        self.game_number = game_number
        self._links: dict[Hashable, tuple[int, ...]] = {}
        self._output = Output()
        self.game = game
        self._people = set(humans(game.players))
        self.ready: set[int] = set()  # for the deal or the rematch that is due
        self._job: BotJob | None = None
        self._deadline: float | None = None

    def handle(self, input: HostInput, now: float) -> Output:
        self._output = Output()
        if not isinstance(input, Slept):
            self._watch_clock(now)
        match input:
            case Joined(link, seats, heard):
                self._links[link] = seats
                self._send_whole_game(link, now, heard)
            case StoodIn(seats):
                self._people = set(humans(self.game.players)) - seats
                self._job = None if self._job and self._job.view.seat in self._people else self._job
                self._start_rematch_if_agreed(now)
            case Slept() if self._deadline is not None:
                self._start_clock(now)
            case Left(link):
                self._links.pop(link, None)
            case Requested(link, request):
                self._take(link, request, now)
            case BotChose(job, choice) if job == self._job:
                self._job = None
                self._make(Move(choice))
        self._go_on(now)
        self._output.wake_at = self._deadline
        return self._output

    def _take(self, link: Hashable, request: Request, now: float) -> None:
        refusal: Refused | None
        if request.seat not in self._links.get(link, ()):
            refusal = Refused("seat")
        elif isinstance(request, Act):
            refusal = self._act(request)
        elif isinstance(request, Ready):
            refusal = self._take_ready(request, now)
        elif isinstance(request, Undo):
            refusal = self._undo(request, now)
        else:
            refusal = self._agree_to_rematch(request, now)
        if refusal:
            self._output.updates.append((link, refusal))

    def _act(self, act: Act) -> Refused | None:
        made = self.game.moves_by(act.seat)
        if act.number < len(made):
            return None if made[act.number].action == act.choice else Refused("late")
        if act.number > len(made) or (self.game.timed_seat() == act.seat and self._deadline is None):
            return Refused("early")
        try:
            self._make(Move(act.choice, act.seconds, act.aid))
        except IllegalAction as illegal:
            return Refused(illegal.fault)
        return None

    def _undo(self, undo: Undo, now: float) -> Refused | None:
        """For a person alone against bots, with hints on, who has not counted since."""
        game, since = self.game, self.game.moves[max(undo.number, 1) - 1 :]
        own = [move for move in since if not isinstance(move.action, Deal) and move.action.seat == undo.seat]
        if (
            self._is_shared
            or self._people != {undo.seat}
            or not game.opening.setup.hints
            or not own
            or own[0] is not since[0]
        ):
            return Refused("undo")
        counted = any(isinstance(move.action, Claim | Call | TimeUp) and move.aid != "automatic" for move in own)
        if counted or any(isinstance(move.action, Deal) for move in since):
            return Refused("undo")
        self.game = Game(game.opening, game.moves[: undo.number - 1], game.take_backs + 1)
        self._deadline = None
        self._start_afresh(now)
        return None

    def _take_ready(self, ready: Ready, now: float) -> Refused | None:
        game = self.game
        if ready.number != len(game.moves):
            return Refused("early") if ready.number > len(game.moves) else None
        if game.view().phase == "deal":
            self.ready.add(ready.seat)
        elif game.timed_seat() != ready.seat:
            return Refused("phase")
        elif self._deadline is None:
            self._start_clock(now)
        return None

    def _start_clock(self, now: float) -> None:
        seconds = self.game.rules.thinking_time
        self._deadline = now + seconds + self._grace
        for link, seats in self._links.items():
            self._output.updates.append((link, updates.clock_started(self.game, seats, seconds)))

    @property
    def _grace(self) -> float:
        return GRACE if self._is_shared else 0.0

    def _agree_to_rematch(self, rematch: Rematch, now: float) -> Refused | None:
        if not self.game.view().winners:
            return Refused("phase") if self.game.moves else None
        self.ready.add(rematch.seat)
        self._start_rematch_if_agreed(now)
        return None

    def _start_rematch_if_agreed(self, now: float) -> None:
        if self.game.view().winners and self.ready and self.ready >= self._people:
            if self._is_shared:
                self.game_number += 1
            self._start_next_game(now)

    def _start_next_game(self, now: float) -> None:
        self.game = Game(self.game.next_opening())
        self._start_afresh(now)

    def _start_afresh(self, now: float) -> None:
        self.ready, self._job = set(), None
        self._output.save = self.game.record()
        for link in self._links:
            self._send_whole_game(link, now)

    def _watch_clock(self, now: float) -> None:
        if self._deadline is not None and now >= self._deadline:
            seat = self.game.view().waiting_for[0]
            self._make(Move(TimeUp(seat), self.game.rules.thinking_time, "unaided"))

    def _go_on(self, now: float) -> None:
        """Deal once every person is ready, and set a bot thinking if one is due. Bots think one at a time."""
        if self.game.view().winners and not humans(self.game.players) and self.game.match().goes_on:
            self._start_next_game(now)
        game = self.game
        if game.view().phase == "deal" and (self._is_shared or self.ready >= self._people):
            self._make(Move(game.next_deal()))
        seen = game.view()
        for seat in game.rules.seats_after(seen.dealer):
            if self._job is None and seat in seen.waiting_for and seat not in self._people:
                level = game.players[seat].bot or STAND_IN
                seed = derived_seed(game.opening.seed, f"bot/{seat}")
                self._job = BotJob(level, seed, game.view(seat), game.opening.taught)
                self._output.jobs.append(self._job)

    def _make(self, move: Move) -> None:
        self.game.make(move)
        self.ready, self._deadline = set(), None
        self._output.save = self.game.record()
        for link, seats in self._links.items():
            self._output.updates.append((link, updates.last_move(self.game, seats)))

    def _send_whole_game(self, link: Hashable, now: float, heard: int | None = None) -> None:
        game, seats = self.game, self._links[link]
        self._output.updates += ((link, update) for update in updates.whole_game(game, seats, self.game_number, heard))
        if self._deadline is not None:
            left = max(self._deadline - self._grace - now, 0.0)
            self._output.updates.append((link, updates.clock_started(game, seats, left)))
