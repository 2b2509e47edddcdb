"""A game in progress. It alone holds the state; all that leaves it is views and events."""

from collections.abc import Iterable

from cribbage_tui.engine.actions import Choice, Deal
from cribbage_tui.engine.events import Event
from cribbage_tui.engine.game import apply, new_game
from cribbage_tui.engine.views import View, view
from cribbage_tui.shuffling import derived_seed, shuffled_deal
from cribbage_tui.strategy.bots import make_bot
from cribbage_tui.table.players import humans
from cribbage_tui.table.record import Move, Opening


class Table:
    def __init__(self, opening: Opening, moves: Iterable[Move] = ()) -> None:
        self.opening = opening
        self.rules, self.players = opening.rules, opening.players
        self.humans = humans(self.players)
        self.moves: list[Move] = []
        self.latest: tuple[Event, ...] = ()  # the public events of the last move
        self._events: list[Event] = []
        self._state = new_game(opening.rules, opening.dealer)
        for move in moves:
            self.make(move)

    def make(self, move: Move) -> None:
        self._state, events = apply(self._state, move.action)
        self.moves.append(move)
        self._events.extend(events)
        self.latest = tuple(event for event in events if event.audience is None)

    def view(self, seat: int | None = None) -> View:
        return view(self._state, seat)

    @property
    def event_count(self) -> int:
        return len(self._events)

    def events(self, seat: int | None = None, start: int = 0, stop: int | None = None) -> tuple[Event, ...]:
        """The events that a seat may hear, or with no seat those that anyone may."""
        return tuple(event for event in self._events[start:stop] if event.audience in (None, seat))

    def next_deal(self) -> Deal:
        seen = self.view()
        return shuffled_deal(self.opening.seed, seen.round + 1, self.rules, seen.dealer)

    def next_seat(self) -> int:
        """Who is asked next. Discards may come in any order, so bots go first, then people from the dealer's left."""
        seen = self.view()
        due = [seat for seat in self.rules.seats_after(seen.dealer) if seat in seen.waiting_for]
        return min(due, key=lambda seat: seat in self.humans)

    def bot_choice(self, seen: View) -> Choice:
        """Reads nothing that a move changes, so it may run on another thread."""
        assert seen.seat is not None
        level = self.players[seen.seat].bot
        assert level is not None
        return make_bot(level, seed=derived_seed(self.opening.seed, f"bot/{seen.seat}")).choose(seen)
