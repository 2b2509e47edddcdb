"""A player's side of the protocol, with no input or output.

It lives across any number of connections. It knows the last move and line of chat that have come, so that each hello
asks for just what was missed, and a repeat is dropped. It keeps each request until the table shows that it was carried
out, and gives them all to be sent again after each welcome. A message that could not be true raises `Malformed`.
"""

from collections import Counter
from dataclasses import replace

from cribbage_tui.engine.views import COUNTING_PHASES, View
from cribbage_tui.network.client import checks
from cribbage_tui.network.protocol import messages as m
from cribbage_tui.table.messages import Act, ClockStarted, Moved, Ready, Refused, Seated, Update

MOST_MOVES = 50_000  # more than 999 rounds of six players make


class Client:
    """`send` and `take` leave what is to go to the server in `outgoing`."""

    def __init__(self, hello: m.Hello) -> None:
        self.hello = hello
        self.outgoing: list[m.ToServer] = []
        self._welcome: m.Welcome | None = None  # of this connection
        self._seated: Seated | None = None
        self._view: View | None = None
        self._made: Counter[int | None] = Counter()
        self._requests: list[m.InGame] = []
        self._orders: list[m.Order] = []  # given while there was no connection
        self._chats: list[m.Say] = []
        self._chats_sent = 0

    def disconnected(self) -> None:
        self._welcome = None
        self.outgoing.clear()

    def send(self, message: m.InGame | m.Order) -> None:
        if isinstance(message, m.Say):
            message = replace(message, number=self._chats_sent)
            self._chats, self._chats_sent = [*self._chats[-20:], message], self._chats_sent + 1
        elif isinstance(message, m.InGame):
            self._requests.append(message)
        elif not self._welcome:
            self._orders.append(message)
        if self._welcome:
            self.outgoing.append(message)

    def take(self, message: m.FromServer) -> bool:
        """False for a repeat."""
        checks.require(
            isinstance(message, m.Goodbye | m.Paused) or isinstance(message, m.Welcome) != bool(self._welcome)
        )
        match message:
            case m.Welcome():
                self._take_welcome(message)
            case m.Company() if self._welcome:
                checks.check_company(message, self._welcome.person)
                checks.require(not self._seated or (message.started and message.rules == self._seated.setup.rules))
            case m.Chat(number):
                checks.require(message.name)
                if number <= self.hello.chat_heard:
                    return False
                self.hello = replace(self.hello, chat_heard=number)
            case m.GameNews(update):
                return self._take_update(update)
        return True

    def _take_welcome(self, welcome: m.Welcome) -> None:
        checks.require(len(welcome.code) == m.CODE_DIGITS and self.hello.table in ("", welcome.table))
        self._welcome = welcome
        self.hello = replace(self.hello, table=welcome.table, code=welcome.code, new_table=None)
        unsent = [each for each in self._chats if each.number >= welcome.chats_sent]
        self._chats_sent = max(self._chats_sent, welcome.chats_sent)
        self.outgoing += (*self._requests, *unsent, *self._orders)
        self._orders = []

    def _take_update(self, update: Update) -> bool:
        seated, heard = self._seated, self.hello.heard or 0
        if isinstance(update, Seated):
            checks.check_seated(update)
            if seated and update.game <= seated.game:
                return False
            self._seated, self._view, self._made = update, update.views[0], Counter()
            self.hello = replace(self.hello, game=update.game, heard=0)
            self._requests = []
            return True
        checks.require(seated)
        assert seated and self._view
        match update:
            case Moved(number):
                if number <= heard:
                    return False
                checks.require(number == heard + 1 <= MOST_MOVES)
                checks.check_moved(update, seated, self._view)
                self._view, self.hello = update.views[0], replace(self.hello, heard=number)
                self._made[update.seat] += 1
                self._requests = [each for each in self._requests if self._is_open(each, number)]
            case ClockStarted(number):
                checks.check_views(update, seated)
                checks.require(number == heard and update.views[0].waiting_for == self._view.waiting_for)
                checks.require(update.views[0].phase == self._view.phase in COUNTING_PHASES)
            case Refused(fault):
                return fault != "late"  # a move that has come shows what was done instead
        return True

    def _is_open(self, sent: m.InGame, moves: int) -> bool:
        match sent.request:
            case Act() as act:
                return act.number >= self._made[act.seat]
            case Ready(_seat, number):
                return number >= moves
        return True
