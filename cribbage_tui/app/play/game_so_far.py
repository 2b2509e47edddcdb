"""What this app knows of a game: the updates that it has received, and how many of them have been told."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable
from dataclasses import replace
from typing import TYPE_CHECKING

from cribbage_tui.app.questions.question import Clock
from cribbage_tui.engine.cards import Cards
from cribbage_tui.engine.events import Counted, Event, Played
from cribbage_tui.engine.views import View
from cribbage_tui.table.link import Bookmark, Link
from cribbage_tui.table.match import Match
from cribbage_tui.table.messages import ClockStarted, Moved, Refused, Request, Seated
from cribbage_tui.table.record import Result
from cribbage_tui.table.setup import Setup

if TYPE_CHECKING:
    from cribbage_tui.app.context.shared_tables import SharedLink


class GameSoFar:
    """Answers from the last move that has been told, though later ones may have come. So a pause gives nothing away."""

    def __init__(self, link: Link, seated: Seated, now: Callable[[], float], shared: SharedLink | None = None) -> None:
        """Across computers, `shared` is the same link."""
        self.link, self.shared, self._now = link, shared, now
        self._setup, self.cuts, self.mine, self.number = seated.setup, seated.cuts, seated.seats, seated.game
        self.take_backs, self.taught, self.earlier = seated.take_backs, seated.taught, seated.earlier
        self.moves = [Moved(0, None, (), seated.views)]  # each at its number
        self._rematch: Seated | None = None
        self.refusal: Refused | None = None
        self._clock: ClockStarted | None = None
        self.thinking = Clock(0, None)  # of the latest timed count; it is set afresh if the host starts that again
        self._made: Counter[int | None] = Counter()
        self._receive()
        kept = link.bookmark
        fits = kept.game == self.number and max((kept.told, *kept.heard)) < len(self.moves)
        self.bookmark = kept if fits and len(kept.heard) in (0, len(self.mine)) else Bookmark(game=self.number)
        self.told = self.bookmark.told

    @property
    def setup(self) -> Setup:
        """Across computers, with the names as they are now, and none for a lone player here, who is "you"."""
        if not self.shared:
            return self._setup
        players = (
            replace(player, name="" if self.mine == (seat,) else self.name_of(seat))
            for seat, player in enumerate(self._setup.players)
        )
        return replace(self._setup, players=tuple(players))

    def match(self) -> Match:
        return Match.so_far(self._setup, self.earlier, Result.of(self.view()))

    def name_of(self, seat: int) -> str:
        company = self.shared.company if self.shared else None
        return company.seats[seat].name if company and company.started else self._setup.players[seat].name

    def has_stand_in(self, seat: int) -> bool:
        return bool(self.shared and self.shared.company and self.shared.company.seats[seat].stand_in)

    def send(self, request: Request) -> None:
        if not self.next_game():  # or the host would take it as meant for that one
            self.link.send(request)

    def has_moved(self, seat: int) -> bool:
        """Whether a move for the seat has come that is not yet told, as when its time has run out."""
        self._receive()
        return any(move.seat == seat for move in self.moves[self.told + 1 :]) or self.is_cut_short()

    def has_ended(self) -> bool:
        """Whether its last move has come, told or not, and no other game has begun."""
        return not self.next_game() and bool(self.moves[-1].views[0].winners)

    def is_cut_short(self) -> bool:
        """Whether the table has gone on to another game, and the rest of this one will never come."""
        return bool(self.next_game()) and not self.untold() and not self.view().winners

    @property
    def latest(self) -> tuple[Event, ...]:
        """The public events of the last move told."""
        return self.events(start=max(self.told - 1, 0))

    @property
    def just_counted(self) -> Counted | None:
        return next((event for event in self.latest if isinstance(event, Counted)), None)

    def untold(self) -> Moved | None:
        """The next move to tell, if it has come."""
        self._receive()
        return self.moves[self.told + 1] if self.told + 1 < len(self.moves) else None

    def clock(self) -> ClockStarted | None:
        """The start of the timed count that is due, if it has started."""
        self._receive()
        return self._clock if self._clock and self._clock.number == self.told else None

    def moves_made(self, seat: int) -> int:
        """How many moves the host has from a seat, told or not."""
        self._receive()
        return self._made[seat]

    def next_game(self) -> Seated | None:
        self._receive()
        return self._rematch

    def view(self, seat: int | None = None) -> View:
        """The view of one of our seats. With None, one that everyone at this keyboard may know."""
        views = (self.clock() or self.moves[self.told]).views
        return views[0] if seat is None else next(each for each in views if each.seat == seat)

    def events(self, seat: int | None = None, start: int = 0, stop: int | None = None) -> tuple[Event, ...]:
        """What a seat may hear, or with None what anyone may. It covers the told moves after `start`, up to `stop`."""
        moves = self.moves[start + 1 : (self.told if stop is None else stop) + 1]
        return tuple(event for move in moves for event in move.events if event.audience in (None, seat))

    def ended_pile(self) -> Cards:
        """The cards of the count that the last move told has ended, if it has ended one."""
        played = next((event for event in self.latest if isinstance(event, Played)), None)
        if played is None or (self.view().pile and not self.view().winners):
            return ()
        return (*self.moves[self.told - 1].views[0].pile, played.card)

    def due(self) -> list[int]:
        """The seats that must act, from the dealer's left."""
        seen = self.view()
        return [seat for seat in seen.rules.seats_after(seen.dealer) if seat in seen.waiting_for]

    def _receive(self) -> None:
        while not self._rematch and (update := self.link.receive()):
            match update:
                case Moved():
                    self.moves.append(update)
                    self._made[update.seat] += 1
                case ClockStarted():
                    self._clock = update
                    self.thinking.restart(self._now(), update.seconds_left)
                case Refused():
                    self.refusal = update
                case Seated():  # what follows belongs to the next game
                    self._rematch = update
