"""A game in progress. It alone holds the state; all that leaves it is views, events and the record."""

from collections.abc import Iterable
from dataclasses import replace

from cribbage_tui.engine.actions import Deal
from cribbage_tui.engine.cutting import lowest
from cribbage_tui.engine.events import Event
from cribbage_tui.engine.game import apply, new_game
from cribbage_tui.engine.views import COUNTING_PHASES, View, view, view_before_clock
from cribbage_tui.shuffling import cut_for_crib, derived_seed, shuffled_deal
from cribbage_tui.table import first_game
from cribbage_tui.table.match import Match, next_dealers
from cribbage_tui.table.record import Move, Opening, Record, Result
from cribbage_tui.table.setup import Setup
from cribbage_tui.table.totals import Totals, add_to


def cut_for_opening(setup: Setup, seed: int | None, among: tuple[int, ...] = ()) -> Opening:
    """Everyone cuts, unless the first crib is `among` some seats. A lone one needs no cut."""
    cuts = cut_for_crib(seed, among or tuple(range(setup.rules.players)))
    return Opening(setup, seed, cuts, lowest(cuts[-1])[0] if cuts else among[0])


class Game:
    """The engine's state, with the moves that led to it."""

    def __init__(self, opening: Opening, moves: Iterable[Move] = (), take_backs: int = 0) -> None:
        self.opening, self.take_backs = opening, take_backs
        self.rules, self.players = opening.setup.rules, opening.setup.players
        self.moves: list[Move] = []
        self.latest: tuple[Event, ...] = ()  # of the last move, the private ones too
        self._by_seat: list[list[Move]] = [[] for _player in self.players]
        self._totals = [Totals()] * len(self.players)
        self._state = new_game(self.rules, opening.dealer)
        self._onlookers: View | None = None  # it is asked for many times at each move
        for move in moves:
            self.make(move)

    def make(self, move: Move) -> None:
        """IllegalAction if the rules refuse it, and then nothing has changed."""
        self._state, self.latest = apply(self._state, move.action)
        self._onlookers = None
        self.moves.append(move)
        add_to(self._totals, self.latest)
        if not isinstance(move.action, Deal):
            self._by_seat[move.action.seat].append(move)

    def rename(self, seat: int, name: str) -> None:
        self.players = tuple(replace(each, name=name) if at == seat else each for at, each in enumerate(self.players))
        self.opening = replace(self.opening, setup=replace(self.opening.setup, players=self.players))

    def moves_by(self, seat: int) -> list[Move]:
        return self._by_seat[seat]

    def view(self, seat: int | None = None) -> View:
        if seat is not None:
            return view(self._state, seat)
        self._onlookers = self._onlookers or view(self._state, None)
        return self._onlookers

    def view_before_clock(self, seat: int | None) -> View:
        return view_before_clock(self._state, seat)

    def record(self) -> Record:
        result = Result.of(self.view())
        return Record(self.opening, tuple(self.moves), result, self.take_backs, tuple(self._totals) if result else ())

    def match(self) -> Match:
        return Match.so_far(self.opening.setup, self.opening.earlier, Result.of(self.view()))

    def next_opening(self) -> Opening:
        """Once the game has ended: the next of its match, or a rematch. After a match, that is a new match."""
        last, match = self.opening, self.match()
        seed = None if last.seed is None else derived_seed(last.seed, "rematch")
        opening = cut_for_opening(last.setup, seed, next_dealers(self.view()) if match.goes_on else ())
        return replace(opening, earlier=() if match.is_over else match.results)

    def next_deal(self) -> Deal:
        seen = self.view()
        if self.opening.taught:
            return first_game.DEALS[seen.round]
        return shuffled_deal(self.opening.seed, seen.round + 1, self.rules, seen.dealer)

    def timed_seat(self) -> int | None:
        """The person who is to claim or call against the clock now, if anyone is."""
        seen = self.view()
        if seen.phase in COUNTING_PHASES and self.rules.thinking_time and not self.players[seen.waiting_for[0]].bot:
            return seen.waiting_for[0]
        return None
