"""What this app knows of a game: the updates that it has received, and how many of them have been told.

Two things move it on. `take_in` adds what the link has brought, and is called before each input and after each request.
`advance` goes on to the next move, when its turn has come to be told. Everything else only reads.

It answers from the last move that has been told, though later ones may have come. So a pause gives nothing away.
"""

from collections import Counter
from collections.abc import Callable

from cribbage_tui.app.play.venue import Venue
from cribbage_tui.app.questions.question import Clock
from cribbage_tui.engine.cards import Cards
from cribbage_tui.engine.events import Counted, Event, Played
from cribbage_tui.engine.views import View
from cribbage_tui.table.link import Bookmark
from cribbage_tui.table.match import Match
from cribbage_tui.table.messages import Act, ClockStarted, Moved, Refused, Request, Seated
from cribbage_tui.table.record import Result
from cribbage_tui.table.setup import Setup


class GameSoFar:
    """One game, as far as the people at this computer have heard it."""

    def __init__(self, venue: Venue, seated: Seated, now: Callable[[], float], before: "GameSoFar | None") -> None:
        """`before` is the game that was played at this table just before it."""
        self.venue = venue
        self.link = venue.link
        self._seated = seated
        self._now = now

        self.mine = seated.seats
        self.number = seated.game
        self.cuts = seated.cuts
        self.take_backs = seated.take_backs
        self.taught = seated.taught

        self.moves = [Moved(0, None, (), seated.views)]  # each at its number, told or not
        self.next_game: Seated | None = None  # its start, or that of this one afresh after a take-back
        self.thinking = Clock(0, None)  # of the latest timed count; it is set afresh if the host starts that again
        self._clock_started: ClockStarted | None = None
        self._refusal: Refused | None = None
        self._moves_by_seat: Counter[int | None] = Counter()
        self._move_sent: Act | None = None  # the latest
        self.made_unasked: set[int] = set()  # the numbers of the moves that this program has made for its player
        self.cards_heard: Cards = ()  # across computers, those of the count in hand, once they have been told
        self._roll_call: object = before._roll_call if before else None
        self._last_move_at_roll_call = 0
        self.take_in()

        self.bookmark = self._bookmark_to_start_from()
        self._told = self.bookmark.told

    def take_in(self) -> None:
        """Add the updates that have come. Those after the start of the next game are left for that one."""
        while not self.next_game and (update := self.link.receive()):
            match update:
                case Moved():
                    self.moves.append(update)
                    self._moves_by_seat[update.seat] += 1
                case ClockStarted():
                    self._clock_started = update
                    self.thinking.restart(self._now(), update.seconds_left)
                case Refused():
                    self._refusal = update
                case Seated():
                    self.next_game = update
        if not self.next_game and self.venue.roll_call is not self._roll_call:
            self._roll_call = self.venue.roll_call
            self._last_move_at_roll_call = len(self.moves) - 1

    def advance(self) -> None:
        """Go on to the next move, which has come."""
        self._told += 1

    def send(self, request: Request) -> None:
        if self.next_game:  # the host would take it as meant for that one
            return
        self._refusal = None
        if isinstance(request, Act):
            self._move_sent = request
            if request.aid == "automatic":
                self.made_unasked.add(len(self.moves))
        self.link.send(request)
        self.take_in()

    # The table

    @property
    def setup(self) -> Setup:
        return self.venue.setup_as_heard(self._seated)

    def name_of(self, seat: int) -> str:
        return self.venue.name_of(self._seated, seat)

    @property
    def earlier(self) -> tuple[Result, ...]:
        return self.venue.earlier(self._seated)

    def match(self) -> Match:
        return Match.so_far(self._seated.setup, self.earlier, Result.of(self.view()))

    # What has been told

    @property
    def told(self) -> int:
        """The number of the last move that has been told."""
        return self._told

    @property
    def last_move(self) -> Moved:
        return self.moves[self.told]

    @property
    def latest(self) -> tuple[Event, ...]:
        """The public events of the last move."""
        return self.events(start=max(self.told - 1, 0))

    @property
    def just_counted(self) -> Counted | None:
        return next((event for event in self.latest if isinstance(event, Counted)), None)

    def clock(self) -> ClockStarted | None:
        """The start of the timed count that is due, if it has started."""
        started = self._clock_started
        if started and started.number == self.told:
            return started
        return None

    def view(self, seat: int | None = None) -> View:
        """The view of one of our seats. With None, one that everyone at this keyboard may know."""
        views = (self.clock() or self.last_move).views
        if seat is None:
            return views[0]
        return next(each for each in views if each.seat == seat)

    def events(self, seat: int | None = None, start: int = 0, stop: int | None = None) -> tuple[Event, ...]:
        """What a seat may hear, or with None what anyone may. It covers the told moves after `start`, up to `stop`."""
        if stop is None:
            stop = self.told
        moves = self.moves[start + 1 : stop + 1]
        return tuple(event for move in moves for event in move.events if event.audience in (None, seat))

    def ended_pile(self) -> Cards:
        """The cards of the count that the last move has ended, if it has ended one."""
        played = next((event for event in self.latest if isinstance(event, Played)), None)
        count_goes_on = self.view().pile and not self.view().winners
        if played is None or count_goes_on:
            return ()
        before = self.moves[self.told - 1].views[0]
        return (*before.pile, played.card)

    def due(self) -> list[int]:
        """The seats that must act, from the dealer's left."""
        seen = self.view()
        return [seat for seat in seen.rules.seats_after(seen.dealer) if seat in seen.waiting_for]

    def waits_for_people(self) -> bool:
        """Whether a move is due, and no bot has one to make."""
        due = self.due()
        a_bot_is_due = any(self.setup.players[seat].bot or self.venue.has_stand_in(seat) for seat in due)
        return bool(due) and not a_bot_is_due

    def has_cards_to_tell(self) -> bool:
        """Whether a person at another computer is counting cards that have yet to be told here."""
        cards_are_news = self.view().counting not in ((), self.cards_heard)
        is_due_here = any(seat in self.mine for seat in self.due())
        return cards_are_news and not is_due_here and not self.has_untold_move() and self.waits_for_people()

    # What has come, told or not

    @property
    def refusal(self) -> Refused | None:
        """The host's answer to the last request, if it refused that."""
        return self._refusal

    def has_untold_move(self) -> bool:
        return self.told + 1 < len(self.moves)

    def has_moved(self, seat: int) -> bool:
        """Whether the seat's move is no longer wanted: the clock or a stand-in has made it, or the game has gone."""
        untold = self.moves[self.told + 1 :]
        return any(move.seat == seat for move in untold) or self.is_cut_short()

    def moves_made(self, seat: int) -> int:
        return self._moves_by_seat[seat]

    def move_is_on_its_way(self) -> bool:
        """Whether a move has been sent from here, and the host has yet to answer."""
        sent = self._move_sent
        return sent is not None and sent.number == self.moves_made(sent.seat) and not self._refusal

    def is_caught_up_from(self, number: int) -> bool:
        """Whether all the moves have come that were missed together with this one."""
        return number <= self._last_move_at_roll_call or self.has_ended() or bool(self.next_game)

    def has_ended(self) -> bool:
        """Whether its last move has come, and no other game has begun."""
        return not self.next_game and bool(self.moves[-1].views[0].winners)

    def is_cut_short(self) -> bool:
        """Whether the table has gone on to another game, and the rest of this one will never come."""
        return bool(self.next_game) and not self.has_untold_move() and not self.view().winners

    def _bookmark_to_start_from(self) -> Bookmark:
        """The link's own, unless that is of another game or other seats, or is ahead of the host."""
        kept = self.link.bookmark
        is_of_this_game = kept.game == self.number
        is_within_the_moves = max((kept.told, *kept.heard)) < len(self.moves)
        is_for_these_seats = len(kept.heard) in (0, len(self.mine))
        if is_of_this_game and is_within_the_moves and is_for_these_seats:
            return kept
        return Bookmark(game=self.number)
