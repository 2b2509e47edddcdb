"""What this app knows of a game: the updates that it has received, and how many of them have been told."""

from collections import Counter

from cribbage_tui.engine.cards import Cards
from cribbage_tui.engine.events import Event, Played
from cribbage_tui.engine.views import View
from cribbage_tui.table.link import Link
from cribbage_tui.table.messages import ClockStarted, Moved, Refused, Seated


class GameSoFar:
    """Answers from the last move that has been told, though later ones may have come. So a pause gives nothing away."""

    def __init__(self, link: Link, seated: Seated) -> None:
        self.link = link
        self.setup, self.cuts, self.mine = seated.setup, seated.cuts, seated.seats
        self.moves = [Moved(0, None, (), seated.views)]  # each at its number
        self._rematch: Seated | None = None
        self.refusal: Refused | None = None
        self._clock: ClockStarted | None = None
        self._made: Counter[int | None] = Counter()
        self._receive()
        self.told = link.bookmark.told

    @property
    def latest(self) -> tuple[Event, ...]:
        """The public events of the last move told."""
        return self.events(start=max(self.told - 1, 0))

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
                case Refused():
                    self.refusal = update
                case Seated():  # what follows belongs to the next game
                    self._rematch = update
