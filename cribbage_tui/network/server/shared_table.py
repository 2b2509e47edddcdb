"""One table across computers: its people, its chat, and the host of its games.

Like the host, it does no input or output and has no clock of its own. `handle` takes one input and gives back what to
save, and then what to send. Whoever runs it must keep that order, so that nobody is told what could yet be lost.

A connection is any hashable value. Each belongs to one member, and a member has at most one. Whenever the company has
changed it is sent to everyone, after the moves; for one who has just come, that marks the end of catching up.
"""

from collections.abc import Hashable
from dataclasses import dataclass, field, replace

from cribbage_tui.engine.views import COUNTING_PHASES
from cribbage_tui.network.protocol import messages as m
from cribbage_tui.network.server import chat, limits, seating
from cribbage_tui.network.server.master import MasterWatch, after_order
from cribbage_tui.network.server.seating import Member, TableState, TurnedAway
from cribbage_tui.table.players import Player
from cribbage_tui.table.record import Move, Opening
from cribbage_tui.table.referee import host as hosting
from cribbage_tui.table.referee import updates
from cribbage_tui.table.referee.game import Game, cut_for_opening
from cribbage_tui.table.referee.host import BotChose, BotJob, Host, Slept, Woken
from cribbage_tui.table.setup import Setup


@dataclass(frozen=True)
class Came:
    """A connection has said hello, with this table's code or its id."""

    connection: Hashable
    hello: m.Hello


@dataclass(frozen=True)
class Sent:
    """A connection has sent something else."""

    connection: Hashable
    message: m.InGame | m.Order


@dataclass(frozen=True)
class Went:
    """A connection has ended."""

    connection: Hashable


TableInput = Came | Sent | Went | BotChose | Woken | Slept


@dataclass
class Changes:
    """What must be saved, in one transaction."""

    state: TableState
    state_changed: bool = False
    openings: dict[int, Opening] = field(default_factory=dict)  # by game
    moves: list[tuple[int, int, Move]] = field(default_factory=list)  # each with its game and its number


@dataclass
class TableOutput:
    """What must be done after one input, in this order. A connection is closed after its `Goodbye`."""

    save: Changes | None = None
    messages: list[tuple[Hashable, m.FromServer]] = field(default_factory=list)
    jobs: list[BotJob] = field(default_factory=list)
    wake_at: float | None = None


class SharedTable:
    """`games` has the current game and the one before it, by number, for a table that was saved."""

    def __init__(self, state: TableState, games: dict[int, Game], at_home: bool) -> None:
        self.state, self._games, self._at_home = state, games, at_home
        self.connections: dict[Hashable, int] = {}  # with each one's member
        self._host = Host(games[state.game], is_shared=True, game_number=state.game) if state.game in games else None
        self._saved_state = state
        self._saved = {number: (table.opening, len(table.moves)) for number, table in games.items()}
        self._output = TableOutput()
        self._company: m.Company | None = None  # as it was last sent
        self._stood_in: frozenset[int] = frozenset()
        self._chat_rates: dict[int, limits.Allowance] = {}
        self._master = MasterWatch(at_home)
        self._clock_ends_at: float | None = None
        self._now = 0.0

    def handle(self, input: TableInput, now: float) -> TableOutput:
        self._output, self._now = TableOutput(), now
        before = self.state
        match input:
            case Came(connection, hello):
                try:
                    self._admit(connection, hello)
                except TurnedAway as turned:
                    self._send(connection, m.Goodbye(turned.why))
            case Sent(connection, message) if connection in self.connections:
                self._take(connection, self.state.member(self.connections[connection]), message)
            case Went(connection):
                self._disconnect(connection)
            case BotChose() | Woken() | Slept():
                self._tell_host(input)
        is_move = isinstance(input, BotChose) or (isinstance(input, Sent) and isinstance(input.message, m.InGame))
        if not (is_move and self.state is before and self._is_in_play()) or before.held_chat:
            self._settle()
            self._send_news(before.last_chat, newcomer=input.connection if isinstance(input, Came) else None)
        alarms = [at for at in (self._clock_ends_at, self._master.due_at) if at is not None and at > now]
        self._output.save, self._output.wake_at = self._changes(), min(alarms, default=None)
        return self._output

    def _admit(self, connection: Hashable, hello: m.Hello) -> None:
        state, host, token_hash = self.state, self._host, seating.hashed(hello.token)
        moves = len(host.game.moves) if host else 0
        member = next((each for each in state.members if each.token_hash == token_hash), None)
        if state.ended or (hello.table and not member):
            raise TurnedAway("ended" if state.ended else "removed")
        known = self._games.get(hello.game)
        if hello.game > state.game or (known and (hello.heard or 0) > len(known.moves)):
            raise TurnedAway("out_of_step")
        if not member:
            state = seating.with_newcomer(state, hello, set(self.connections.values()), moves)
            member = state.members[-1]
        self.state = seating.with_stand_in(state, member.seats, False)
        self._disconnect_member(member.number, "replaced")
        self.connections[connection] = member.number
        came_at = member.came_at_move if member.came_at_game == state.game else 0
        self._send(connection, m.Welcome(state.table, state.code, member.number, member.chats_sent, came_at))
        if host:
            self._follow_seats(host)
            if known and hello.game != host.game_number:  # it ended while they were away
                for update in updates.whole_game(known, member.seats, hello.game, hello.heard):
                    self._send(connection, m.GameNews(update))
                self._send_record(connection, hello.game)
            self._tell_host(
                hosting.Joined(connection, member.seats, hello.heard if hello.game == host.game_number else None)
            )
            self._send_record(connection, host.game_number)
        for line in chat.lines_after(state, max(hello.chat_heard, member.came_at_chat)):
            self._send(connection, line)

    def _take(self, connection: Hashable, member: Member, message: m.InGame | m.Order) -> None:
        match message:
            case m.InGame(game, request):
                if game == self.state.game:
                    self._tell_host(hosting.Requested(connection, request))
            case m.Say():
                self._take_chat(connection, member, message)
            case m.ReclaimSeats():
                self.state = seating.with_stand_in(self.state, member.seats, False)
            case m.Leaving(for_good):
                if member.number == self.state.master:
                    self._master.note_leaving()
                self._disconnect(connection, "stopping")
                if for_good:
                    self.state = seating.without(self.state, member.number)
            case _ if member.number != self.state.master:
                self._send(connection, m.Declined("not_master"))
            case _:
                try:
                    self.state = after_order(self.state, message)
                except TurnedAway:
                    self._send(connection, m.Declined("impossible"))

    def _take_chat(self, connection: Hashable, member: Member, line: m.Say) -> None:
        if line.number < member.chats_sent:
            return
        allowance = self._chat_rates.setdefault(member.number, limits.Allowance(limits.CHAT))
        self.state = chat.with_line_counted(self.state, member, line)
        if allowance.wait(self._now):
            self._send(connection, m.Declined("chat_too_fast"))
        elif line.text:
            allowance.use(self._now)
            hold = not member.seats and self._is_counting()
            self.state = chat.with_line(self.state, member, line, hold)
            if hold:
                self._send(connection, m.Declined("chat_held"))

    def _settle(self) -> None:
        """Do all that follows by itself: a new master, the table's end, the game's start, and held chat."""
        state = self.state = self._master.settled(self.state, set(self.connections.values()), self._now)
        for connection, number in list(self.connections.items()):
            if state.ended or all(each.number != number for each in state.members):
                self._disconnect(connection, "ended" if state.ended else "removed")
        if not (self._host or state.ended) and all(seat.name for seat in state.seats):
            players = tuple(Player(seat.name, seat.bot) for seat in state.seats)
            setup = Setup(state.rules, players, state.hints, state.best_of, state.games)
            self._host = Host(Game(cut_for_opening(setup, None)), is_shared=True, game_number=1)
            self.state = replace(state, admits="watchers")
            for connection, number in self.connections.items():
                self._tell_host(hosting.Joined(connection, state.member(number).seats))
        if self._host:
            self._follow_seats(self._host)
        if self.state.held_chat and not self._is_counting():
            self.state = chat.with_held_lines_said(self.state)

    def _follow_seats(self, host: Host) -> None:
        for place, seat in enumerate(self.state.seats):
            if host.game.players[place].name != seat.name:
                host.game.rename(place, seat.name)
        stood_in = frozenset(place for place, seat in enumerate(self.state.seats) if seat.stand_in)
        if stood_in != self._stood_in:
            self._stood_in = stood_in
            self._tell_host(hosting.StoodIn(stood_in))

    def _tell_host(self, input: hosting.HostInput) -> None:
        if not (host := self._host):
            return
        output = host.handle(input, self._now)
        for connection, update in output.updates:
            self._send(connection, m.GameNews(update))
        self._output.jobs += output.jobs
        self._clock_ends_at = output.wake_at
        if host.game_number != self.state.game:
            self.state = replace(self.state, game=host.game_number)
            self._games = {number: table for number, table in self._games.items() if number == host.game_number - 1}
            self._games[host.game_number] = host.game
        if output.save and output.save.result:
            for connection in self.connections:
                self._send_record(connection, host.game_number)

    def _send_record(self, connection: Hashable, game: int) -> None:
        table = self._games[game]
        if table.view().winners and self.state.member(self.connections[connection]).seats:
            self._send(connection, m.FinishedGame(game, table.opening, tuple(table.moves)))

    def _send_news(self, last_chat: int, newcomer: Hashable) -> None:
        state, here = self.state, set(self.connections.values())
        ready = self._host.ready if self._host else set()
        people = tuple(
            m.Person(each.number, each.names, each.seats, each.number in here, not ready.isdisjoint(each.seats))
            for each in state.members
        )
        started = bool(state.game)
        company = m.Company(
            state.rules, state.hints, state.seats, people, state.master, started, state.admits, self._at_home
        )
        for connection in self.connections:
            if company != self._company or connection == newcomer:
                self._send(connection, company)
            for line in chat.lines_after(state, last_chat):
                self._send(connection, line)
        self._company = company

    def _changes(self) -> Changes | None:
        changes = Changes(self.state, self.state is not self._saved_state and self.state != self._saved_state)
        for game, table in self._games.items():
            opening, saved = self._saved.get(game, (None, 0))
            if opening is not table.opening:
                changes.openings[game] = table.opening
            changes.moves += ((game, number, move) for number, move in enumerate(table.moves[saved:], saved + 1))
        self._saved_state = self.state
        self._saved = {game: (table.opening, len(table.moves)) for game, table in self._games.items()}
        return changes if changes.state_changed or changes.openings or changes.moves else None

    def _is_in_play(self) -> bool:
        return self._host is not None and not self._host.game.view().winners

    def _is_counting(self) -> bool:
        return self._host is not None and self._host.game.view().phase in COUNTING_PHASES

    def _disconnect_member(self, number: int, why: m.ServerReason) -> None:
        for connection in [each for each, member in self.connections.items() if member == number]:
            self._disconnect(connection, why)

    def _disconnect(self, connection: Hashable, why: m.ServerReason | None = None) -> None:
        if self.connections.pop(connection, None) is not None:
            self._tell_host(hosting.Left(connection))
        if why:
            self._send(connection, m.Goodbye(why))

    def _send(self, connection: Hashable, message: m.FromServer) -> None:
        self._output.messages.append((connection, message))
