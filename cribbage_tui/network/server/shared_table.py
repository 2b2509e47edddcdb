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
from cribbage_tui.network.server import chat, seating
from cribbage_tui.network.server.catching_up import CatchUp, missed_of
from cribbage_tui.network.server.conduct import Conduct
from cribbage_tui.network.server.master import MasterWatch, after_order
from cribbage_tui.network.server.seating import Member, TableState, TurnedAway
from cribbage_tui.table.players import Player
from cribbage_tui.table.record import Move, Opening, RoundStart
from cribbage_tui.table.referee import host as hosting
from cribbage_tui.table.referee.game import Game, cut_for_opening
from cribbage_tui.table.referee.host import BotChose, BotJob, Host, Slept, Woken
from cribbage_tui.table.setup import Setup


@dataclass(frozen=True)
class Came:
    """A connection has said hello, with this table's code or its id."""

    connection: Hashable
    hello: m.Hello
    address: str = ""
    arrival: int = 0  # a connection that reached the server later has a higher number


@dataclass(frozen=True)
class Sent:
    """A connection has sent a message after its hello."""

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
    round_starts: dict[int, RoundStart] = field(default_factory=dict)  # by game: the latest, if its deal is among those


@dataclass
class TableOutput:
    """What must be done after one input, in this order. A connection is closed after its `Goodbye`."""

    save: Changes | None = None
    messages: list[tuple[Hashable, m.FromServer | CatchUp]] = field(default_factory=list)
    jobs: list[BotJob] = field(default_factory=list)
    wake_at: float | None = None


class SharedTable:
    """A table's state, and what each input does to it.

    For a table that was saved, `games` has the current game and the one before it, by number.
    """

    def __init__(self, state: TableState, games: dict[int, Game], at_home: bool) -> None:
        self.state = state
        self.connections: dict[Hashable, int] = {}  # with the number of each one's member
        self.games = games
        self._at_home = at_home
        self._master = MasterWatch(at_home)
        self._conduct = Conduct()
        self._arrivals: dict[Hashable, int] = {}  # of the connections
        self._last_company_sent: m.Company | None = None

        self._host: Host | None = None  # until the first game starts
        if state.game in games:
            self._host = Host(games[state.game], is_shared=True, game_number=state.game)
        self._stood_in: frozenset[int] = frozenset()  # as the host was last told
        self._clock_ends_at: float | None = None

        # What is already saved: the state, and each game's opening and how many of its moves
        self._saved_state = state
        self._saved_games = {number: (game.opening, len(game.moves)) for number, game in games.items()}

        # Of the input that is being handled
        self._output = TableOutput()
        self._now = 0.0

    def handle(self, input: TableInput, now: float) -> TableOutput:
        self._output = TableOutput()
        self._now = now
        before = self.state
        newcomer = None
        is_for_the_game = False
        match input:
            case Came(connection):
                newcomer = connection
                try:
                    self._admit(input)
                except TurnedAway as turned:
                    self._send(connection, m.Goodbye(turned.why))
            case Sent(connection, message):
                is_for_the_game = isinstance(message, m.InGame)
                if connection in self.connections:
                    self._take(connection, self.state.member(self.connections[connection]), message)
            case Went(connection):
                self._disconnect(connection)
            case BotChose() | Woken() | Slept():
                is_for_the_game = isinstance(input, BotChose)
                self._tell_host(input)

        # Most inputs are moves in mid-game, which change nothing else unless chat is waiting. They are kept quick.
        is_only_a_move = is_for_the_game and self.state is before and self._is_in_play()
        if not is_only_a_move or before.held_chat:
            self._settle()
            self._send_company_and_chat(before.last_chat, newcomer)

        alarms = [at for at in (self._clock_ends_at, self._master.due_at) if at is not None and at > now]
        self._output.wake_at = min(alarms, default=None)
        self._output.save = self._take_unsaved_changes()
        return self._output

    # A hello

    def _admit(self, came: Came) -> None:
        """Welcome a member, new or old, and send all that they have missed. TurnedAway if they may not come."""
        connection = came.connection
        hello = came.hello
        origin = seating.origin_of(self.state, came.address)
        member = self._find_or_add_member(hello, origin)
        if self._has_newer_connection(member, came.arrival):
            raise TurnedAway("replaced")
        self._conduct.note_origin(member, origin)
        self.state = seating.with_stand_in(self.state, member.seats, stand_in=False)
        state = self.state  # before the host is told anything, which could start the next game
        self._disconnect_member(member.number, "replaced")
        self.connections[connection] = member.number
        self._arrivals[connection] = came.arrival

        came_at = 0
        if member.came_at_game == state.game:
            came_at = member.came_at_move
        welcome = m.Welcome(state.table, state.code, member.number, member.chats_sent, came_at, state.last_chat)
        self._send(connection, welcome)
        if self._host:
            self._send_missed_moves(self._host, connection, member, hello)
        for line in chat.lines_after(state, max(hello.chat_heard, member.came_at_chat)):
            self._send(connection, line)

    def _find_or_add_member(self, hello: m.Hello, origin: str) -> Member:
        if self.state.ended:
            raise TurnedAway("ended")
        token_hash = seating.hashed(hello.token)
        member = next((each for each in self.state.members if each.token_hash == token_hash), None)
        is_rejoining = bool(hello.table)
        if is_rejoining and not member:
            raise TurnedAway("removed")
        if self._has_heard_more_than_we_have(hello):
            raise TurnedAway("out_of_step")
        if member:
            return member

        if origin in self.state.shut_out:
            raise TurnedAway("closed")
        moves = len(self._host.game.moves) if self._host else 0
        with_newcomer = seating.with_newcomer(self.state, hello, self._members_here(), moves)
        if not self._conduct.may_add_newcomer(origin, self._now):
            raise TurnedAway("server_full")
        self.state = with_newcomer
        return self.state.members[-1]

    def _has_newer_connection(self, member: Member, arrival: int) -> bool:
        """Whether a hello has been overtaken on its way here by a later one from the same member."""
        own = (connection for connection, number in self.connections.items() if number == member.number)
        return any(self._arrivals[connection] > arrival for connection in own)

    def _has_heard_more_than_we_have(self, hello: m.Hello) -> bool:
        """This can be so after a backup has been restored. One who asks for a game from its start is never ahead."""
        if hello.heard is None:
            return False
        if hello.game > self.state.game:
            return True
        game = self.games.get(hello.game)
        return game is not None and hello.heard > len(game.moves)

    def _send_missed_moves(self, host: Host, connection: Hashable, member: Member, hello: m.Hello) -> None:
        """Send the rest of the game that a member last heard, and then the current game if that is another."""
        last_heard = self.games.get(hello.game)  # first, as a next game that starts now may push it out
        self._tell_host_of_seats(host)
        missed = []
        heard_of_current = None
        if hello.game == host.game_number:
            heard_of_current = hello.heard
        elif last_heard:  # it ended while they were away
            missed.append(missed_of(last_heard, hello.game, member.seats, hello.heard))
        missed.append(missed_of(host.game, host.game_number, member.seats, heard_of_current))
        for catch_up in filter(None, missed):
            self._send(connection, catch_up)
        self._tell_host(hosting.Joined(connection, member.seats, heard=len(host.game.moves)))

    # A member's messages

    def _take(self, connection: Hashable, member: Member, message: m.InGame | m.Order) -> None:
        match message:
            case m.InGame(game_number, request):
                if game_number == self.state.game:
                    self._tell_host(hosting.Requested(connection, request))
            case m.Say():
                self._take_chat(connection, member, message)
            case m.ReclaimSeats():
                self.state = seating.with_stand_in(self.state, member.seats, stand_in=False)
            case m.Leaving(for_good):
                self._take_leaving(connection, member, for_good)
            case _:
                self._take_order_for_master(connection, member, message)

    def _take_chat(self, connection: Hashable, member: Member, line: m.Say) -> None:
        has_come_before = line.number < member.chats_sent
        if has_come_before:
            return
        self.state = chat.with_line_counted(self.state, member, line)
        allowance = self._conduct.chat_allowance(member)
        if allowance.seconds_to_wait(self._now):
            self._send(connection, m.Declined("chat_too_fast"))
            return
        if not line.text:
            return
        if not chat.has_room(self.state):
            self._send(connection, m.Declined("impossible"))
            return

        allowance.use(self._now)
        is_watcher = not member.seats
        if is_watcher and self._is_counting():  # they could give the count away
            self.state = chat.with_line_held(self.state, member, line)
            self._send(connection, m.Declined("chat_held"))
        else:
            self.state = chat.with_line_said(self.state, member, line)

    def _take_leaving(self, connection: Hashable, member: Member, for_good: bool) -> None:
        if member.number == self.state.master:
            self._master.note_leaving()
        self._disconnect(connection, "stopping")
        if for_good:
            self.state = seating.without(self.state, member.number)

    def _take_order_for_master(self, connection: Hashable, member: Member, order: m.Order) -> None:
        """Carry out an order that only the master may give."""
        if member.number != self.state.master:
            self._send(connection, m.Declined("not_master"))
            return
        try:
            self.state = after_order(self.state, order, self._conduct.origins)
        except TurnedAway:
            self._send(connection, m.Declined("impossible"))

    # What follows by itself

    def _settle(self) -> None:
        """Do all that follows by itself: a new master, the table's end, the game's start, and held chat."""
        self.state = self._master.settled(self.state, self._members_here(), self._now)
        self._disconnect_those_who_do_not_belong()
        is_waiting_to_start = not self._host and not self.state.ended
        if is_waiting_to_start and not self.state.empty_places:
            self._start_first_game()
        if self._host:
            self._tell_host_of_seats(self._host)
        if self.state.held_chat and not self._is_counting():
            self.state = chat.with_held_lines_said(self.state)

    def _disconnect_those_who_do_not_belong(self) -> None:
        members = {each.number for each in self.state.members}
        for connection, number in list(self.connections.items()):
            if self.state.ended:
                self._disconnect(connection, "ended")
            elif number not in members:
                self._disconnect(connection, "removed")

    def _start_first_game(self) -> None:
        state = self.state
        players = tuple(Player(seat.name, seat.bot) for seat in state.seats)
        setup = Setup(state.rules, players, state.hints, state.best_of, state.games)
        self._host = Host(Game(cut_for_opening(setup, None)), is_shared=True, game_number=1)
        self.state = replace(state, admits="watchers")
        for connection, number in self.connections.items():
            self._tell_host(hosting.Joined(connection, state.member(number).seats))

    # The host

    def _tell_host_of_seats(self, host: Host) -> None:
        """Bring the host up to date with each seat's name, and with those that bots stand in for."""
        for place, seat in enumerate(self.state.seats):
            if host.game.players[place].name != seat.name:
                host.game.rename(place, seat.name)
        stood_in = frozenset(place for place, seat in enumerate(self.state.seats) if seat.stand_in)
        if stood_in != self._stood_in:
            self._stood_in = stood_in
            self._tell_host(hosting.StoodIn(stood_in))

    def _tell_host(self, input: hosting.HostInput) -> None:
        """Give the host an input, if there is a host yet, and add what comes of it to our own output."""
        host = self._host
        if host is None:
            return
        output = host.handle(input, self._now)
        for connection, update in output.updates:
            self._send(connection, m.GameNews(update))
        self._output.jobs += output.jobs
        self._clock_ends_at = output.wake_at
        if host.game_number != self.state.game:
            self._note_new_game(host.game_number, host.game)
        if output.save and output.save.result:
            self._send_record_to_players(host)

    def _note_new_game(self, number: int, game: Game) -> None:
        """Make a game the current one. The one before it is kept, for anyone who was away when that ended."""
        self.state = replace(self.state, game=number)
        previous = self.games.get(number - 1)
        self.games = {}
        if previous:
            self.games[number - 1] = previous
        self.games[number] = game

    def _is_in_play(self) -> bool:
        return self._host is not None and not self._host.game.view().winners

    def _is_counting(self) -> bool:
        return self._host is not None and self._host.game.view().phase in COUNTING_PHASES

    # What is saved

    def _take_unsaved_changes(self) -> Changes | None:
        """All that has changed since the last call, which from now on counts as saved."""
        # After a move it is the same object, and that is much the quicker test.
        state_changed = self.state is not self._saved_state and self.state != self._saved_state
        changes = Changes(self.state, state_changed)
        for game_number, game in self.games.items():
            saved_opening, saved_moves = self._saved_games.get(game_number, (None, 0))
            if saved_opening is not game.opening:
                changes.openings[game_number] = game.opening
            for number, move in enumerate(game.moves[saved_moves:], saved_moves + 1):
                changes.moves.append((game_number, number, move))
            if saved_moves <= game.round_start.moves < len(game.moves):
                changes.round_starts[game_number] = game.round_start

        self._saved_state = self.state
        self._saved_games = {number: (game.opening, len(game.moves)) for number, game in self.games.items()}
        if changes.state_changed or changes.openings or changes.moves:
            return changes
        return None

    # What is sent, and to whom

    def _send_record_to_players(self, host: Host) -> None:
        """Send the record of a game that has just ended. A watcher gets none."""
        record = m.FinishedGame(host.game_number, host.game.opening, tuple(host.game.moves))
        for connection, number in self.connections.items():
            if self.state.member(number).seats:
                self._send(connection, record)

    def _send_company_and_chat(self, last_chat: int, newcomer: Hashable) -> None:
        """Send everyone the company if it has changed or they are the newcomer, and the lines after `last_chat`."""
        company = self._company()
        company_changed = company != self._last_company_sent
        new_lines = chat.lines_after(self.state, last_chat)
        for connection in self.connections:
            if company_changed or connection == newcomer:
                self._send(connection, company)
            for line in new_lines:
                self._send(connection, line)
        self._last_company_sent = company

    def _company(self) -> m.Company:
        state = self.state
        here = self._members_here()
        ready_seats = self._host.ready if self._host else set()
        people = []
        for member in state.members:
            wants_rematch = not ready_seats.isdisjoint(member.seats)
            people.append(m.Person(member.number, member.names, member.seats, member.number in here, wants_rematch))
        return m.Company(
            rules=state.rules,
            hints=state.hints,
            seats=state.seats,
            people=tuple(people),
            master=state.master,
            started=bool(state.game),
            admits=state.admits,
            at_home=self._at_home,
            shut_out=len(state.shut_out),
        )

    def _members_here(self) -> set[int]:
        return set(self.connections.values())

    def _disconnect_member(self, number: int, why: m.ServerReason) -> None:
        for connection in [each for each, member in self.connections.items() if member == number]:
            self._disconnect(connection, why)

    def _disconnect(self, connection: Hashable, why: m.ServerReason | None = None) -> None:
        """Forget a connection. With a reason it is sent a goodbye, which closes it."""
        if connection in self.connections:
            del self.connections[connection]
            del self._arrivals[connection]
            self._tell_host(hosting.Left(connection))
        if why:
            self._send(connection, m.Goodbye(why))

    def _send(self, connection: Hashable, message: m.FromServer | CatchUp) -> None:
        self._output.messages.append((connection, message))
