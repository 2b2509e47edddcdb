"""The referee of one table.

The host owns the deck, the seed, the bots, the clock and the record. It does no input or output, makes no words and has
no clock of its own: `handle` takes one input and the time, and gives back what must be done. Whoever runs it first
saves the record, then passes on the updates, runs the bots' jobs, and wakes it when it asks.

A link is any hashable value that stands for one app, with the seats that it holds: one for a solo game, several for
hot-seat, and none for a watcher. The host never waits for a link, except for a move that is that link's to make, and
for `Ready` before a deal or a timed count. A request that comes twice does nothing the second time, and any other
request that does nothing is answered with `Refused`.

A table that is shared across computers differs in four ways. It deals as soon as a round has ended, so that one
player's pause holds up nobody. Its clock has some grace, for a slow link. A bot can stand in for a person. And its
people can change between games, so it counts the votes for the next game itself, and gives that one a new host.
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
        """Whether running it takes less time than a trip to another thread."""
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
        self.game = game
        self.game_number = game_number  # only a shared table numbers its games
        self.ready: set[int] = set()  # for the deal or the rematch that is due
        self._is_shared = is_shared
        self._links: dict[Hashable, tuple[int, ...]] = {}  # the seats that each holds
        self._people = set(humans(game.players))  # their seats, but for those at which a bot stands in
        self._job: BotJob | None = None  # the one whose answer is awaited
        self._deadline: float | None = None  # of a timed count whose clock is running
        self._output = Output()

    def handle(self, input: HostInput, now: float) -> Output:
        self._output = Output()
        if not isinstance(input, Slept):
            self._end_count_if_time_is_up(now)
        match input:
            case Joined(link, seats, heard):
                self._links[link] = seats
                self._send_whole_game(link, now, heard)
            case StoodIn(seats):
                self._stand_in_for(seats)
            case Slept() if self._deadline is not None:
                self._start_clock(now)
            case Left(link):
                self._links.pop(link, None)
            case Requested(link, request):
                refusal = self._carry_out(link, request, now)
                if refusal:
                    self._output.updates.append((link, refusal))
            case BotChose(job, choice) if job == self._job:
                self._job = None
                self._make(Move(choice))
        self._go_on(now)
        self._output.wake_at = self._deadline
        return self._output

    # Requests. Each gives its refusal, or None if it has been carried out, now or before.

    def _carry_out(self, link: Hashable, request: Request, now: float) -> Refused | None:
        if request.seat not in self._links.get(link, ()):
            return Refused("seat")
        if isinstance(request, Act):
            return self._act(request)
        if isinstance(request, Ready):
            return self._note_ready(request, now)
        if isinstance(request, Undo):
            return self._undo(request, now)
        return self._agree_to_rematch(request, now)

    def _act(self, act: Act) -> Refused | None:
        made = self.game.moves_by(act.seat)
        if act.number < len(made):
            if made[act.number].action == act.choice:  # it has come twice
                return None
            return Refused("late")
        if act.number > len(made):
            return Refused("early")
        clock_has_yet_to_start = self.game.timed_seat() == act.seat and self._deadline is None
        if clock_has_yet_to_start:
            return Refused("early")
        try:
            self._make(Move(act.choice, act.seconds, act.aid))
        except IllegalAction as illegal:
            return Refused(illegal.fault)
        return None

    def _note_ready(self, ready: Ready, now: float) -> Refused | None:
        game = self.game
        if ready.number < len(game.moves):  # the game has gone on since
            return None
        if ready.number > len(game.moves):
            return Refused("early")
        if game.view().phase == "deal":
            self.ready.add(ready.seat)
            return None
        if game.timed_seat() != ready.seat:
            return Refused("phase")
        if self._deadline is None:
            self._start_clock(now)
        return None

    def _undo(self, undo: Undo, now: float) -> Refused | None:
        """Go back to before a move. It is for a person alone against bots, with hints on."""
        game = self.game
        is_alone_against_bots = not self._is_shared and self._people == {undo.seat}
        if not is_alone_against_bots or not game.opening.setup.hints:
            return Refused("undo")
        moves_kept = max(undo.number - 1, 0)
        if not _can_be_undone(game.moves[moves_kept:], undo.seat):
            return Refused("undo")
        self.game = Game(game.opening, game.moves[:moves_kept], game.take_backs + 1)
        self._deadline = None
        self._start_afresh(now)
        return None

    def _agree_to_rematch(self, rematch: Rematch, now: float) -> Refused | None:
        if self.game.view().winners:
            self.ready.add(rematch.seat)
            if self.ready >= self._people:
                self._start_next_game(now)
            return None
        if not self.game.moves:  # it has come twice, and the rematch has begun
            return None
        return Refused("phase")

    # The clock

    def _start_clock(self, now: float) -> None:
        seconds = self.game.rules.thinking_time
        self._deadline = now + seconds + self._grace
        for link, seats in self._links.items():
            self._output.updates.append((link, updates.clock_started(self.game, seats, seconds)))

    @property
    def _grace(self) -> float:
        return GRACE if self._is_shared else 0.0

    def _end_count_if_time_is_up(self, now: float) -> None:
        if self._deadline is not None and now >= self._deadline:
            seat = self.game.view().waiting_for[0]
            self._make(Move(TimeUp(seat), self.game.rules.thinking_time, "unaided"))

    # Bots

    def _stand_in_for(self, seats: frozenset[int]) -> None:
        self._people = set(humans(self.game.players)) - seats
        if self._job and self._job.view.seat in self._people:  # its person is back, and will choose for themselves
            self._job = None

    def _start_bot_if_due(self) -> None:
        """Set the first bot that is due thinking, from the dealer's left. Bots think one at a time."""
        if self._job is not None:
            return
        game = self.game
        seen = game.view()
        for seat in game.rules.seats_after(seen.dealer):
            if seat in seen.waiting_for and seat not in self._people:
                level = game.players[seat].bot or STAND_IN
                seed = derived_seed(game.opening.seed, f"bot/{seat}")
                self._job = BotJob(level, seed, game.view(seat), game.opening.taught)
                self._output.jobs.append(self._job)
                return

    # Moving the game on

    def _go_on(self, now: float) -> None:
        """Do whatever is due that waits for no request."""
        only_bots_have_finished = self.game.view().winners and not humans(self.game.players)
        if only_bots_have_finished and self.game.match().goes_on:  # there is nobody to agree to the next game
            self._start_next_game(now)
        if self.game.view().phase == "deal":
            may_deal = self._is_shared or self.ready >= self._people
            if may_deal:
                self._make(Move(self.game.next_deal()))
        self._start_bot_if_due()

    def _make(self, move: Move) -> None:
        self.game.make(move)
        self.ready = set()
        self._deadline = None
        self._output.save = self.game.record()
        for link, seats in self._links.items():
            self._output.updates.append((link, updates.last_move(self.game, seats)))

    def _start_next_game(self, now: float) -> None:
        self.game = Game(self.game.next_opening())
        self._start_afresh(now)

    def _start_afresh(self, now: float) -> None:
        """Save a game that has just replaced the last, and send it to every link."""
        self.ready = set()
        self._job = None
        self._output.save = self.game.record()
        for link in self._links:
            self._send_whole_game(link, now)

    def _send_whole_game(self, link: Hashable, now: float, heard: int | None = None) -> None:
        seats = self._links[link]
        for update in updates.whole_game(self.game, seats, self.game_number, heard):
            self._output.updates.append((link, update))
        if self._deadline is not None:
            seconds_left = max(self._deadline - self._grace - now, 0.0)
            self._output.updates.append((link, updates.clock_started(self.game, seats, seconds_left)))


def _can_be_undone(moves: list[Move], seat: int) -> bool:
    """Whether a seat may undo these last moves: the first is its own, and none is a deal or a count that it chose."""
    if not moves:
        return False
    for place, move in enumerate(moves):
        if isinstance(move.action, Deal):
            return False
        is_own = move.action.seat == seat
        if place == 0 and not is_own:
            return False
        is_count = isinstance(move.action, Claim | Call | TimeUp)
        if is_own and is_count and move.aid != "automatic":
            return False
    return True
