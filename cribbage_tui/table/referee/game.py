"""A game in progress. It alone holds the state; all that leaves it is views, events and the record."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from cribbage_tui.engine.actions import Deal
from cribbage_tui.engine.cutting import lowest
from cribbage_tui.engine.events import Event
from cribbage_tui.engine.game import apply, between_rounds, new_game
from cribbage_tui.engine.views import COUNTING_PHASES, View, view, view_before_clock
from cribbage_tui.shuffling import cut_for_crib, derived_seed, shuffled_deal
from cribbage_tui.table import first_game
from cribbage_tui.table.match import Match, next_dealers
from cribbage_tui.table.players import are_same_people
from cribbage_tui.table.record import Move, Opening, Record, Result, RoundStart
from cribbage_tui.table.setup import Setup
from cribbage_tui.table.totals import Totals, add_to


def cut_for_opening(setup: Setup, seed: int | None, among: tuple[int, ...] = ()) -> Opening:
    """Open a game by cutting for the first crib. Everyone cuts, unless it is `among` some seats."""
    cuts = cut_for_crib(seed, among or tuple(range(setup.rules.players)))
    if not cuts:  # a lone seat needs no cut
        return Opening(setup, seed, cuts, dealer=among[0])
    return Opening(setup, seed, cuts, dealer=lowest(cuts[-1])[0])


class Game:
    """The engine's state, with the moves that led to it."""

    def __init__(self, opening: Opening, moves: Iterable[Move] = (), take_backs: int = 0) -> None:
        self.opening = opening
        self.take_backs = take_backs
        self.rules = opening.setup.rules
        self.players = opening.setup.players
        self.moves: list[Move] = []
        self.latest: tuple[Event, ...] = ()  # of the last move, the private ones too
        self._moves_by_seat: list[list[Move]] = [[] for _player in self.players]
        self._totals = [Totals()] * len(self.players)
        self._state = new_game(self.rules, opening.dealer)
        self._onlookers_view: View | None = None  # kept, as it is asked for many times at each move
        self.round_start = self._as_it_stands()  # of the latest round
        for move in moves:
            self.make(move)

    @classmethod
    def at_round_start(cls, opening: Opening, moves: Sequence[Move], start: RoundStart) -> "Game":
        """A game as it stood at the start of a round. The moves up to there are listed, and not replayed."""
        game = cls(opening)
        if len(start.totals) != len(game.players):
            raise ValueError("each player must have totals")
        game._state = between_rounds(game.rules, start.dealer, start.scores, start.rounds)
        game._onlookers_view = None
        game._totals = list(start.totals)
        game.round_start = start
        for move in moves[: start.moves]:
            game._list(move)
        return game

    def make(self, move: Move) -> None:
        """Make a move. IllegalAction if the rules refuse it, and then nothing has changed."""
        state, self.latest = apply(self._state, move.action)
        if isinstance(move.action, Deal):
            self.round_start = self._as_it_stands()
        self._state = state
        self._onlookers_view = None
        add_to(self._totals, self.latest)
        self._list(move)

    def give_seat_to(self, seat: int, name: str) -> None:
        """Have someone play on in a seat. If they are somebody new, the earlier games no longer count with this."""
        players = list(self.players)
        players[seat] = replace(players[seat], name=name)
        earlier = self.opening.earlier if are_same_people(self.players, players) else ()
        self.players = tuple(players)
        setup = replace(self.opening.setup, players=self.players)
        self.opening = replace(self.opening, setup=setup, earlier=earlier)

    def moves_by(self, seat: int) -> list[Move]:
        return self._moves_by_seat[seat]

    def view(self, seat: int | None = None) -> View:
        """What a seat may know, or with None what anyone may."""
        if seat is not None:
            return view(self._state, seat)
        if self._onlookers_view is None:
            self._onlookers_view = view(self._state, None)
        return self._onlookers_view

    def view_before_clock(self, seat: int | None) -> View:
        return view_before_clock(self._state, seat)

    def record(self) -> Record:
        result = Result.of(self.view())
        if result is None:
            return Record(self.opening, tuple(self.moves), None, self.take_backs)
        return Record(self.opening, tuple(self.moves), result, self.take_backs, tuple(self._totals))

    def match(self) -> Match:
        return Match.so_far(self.opening.setup, self.opening.earlier, Result.of(self.view()))

    def next_opening(self) -> Opening:
        """How the game after this ended one begins: the next of its match, or a rematch."""
        setup = self.opening.setup
        seed = self.opening.seed
        if seed is not None:
            seed = derived_seed(seed, "rematch")

        match = self.match()
        if match.goes_on:
            opening = cut_for_opening(setup, seed, among=next_dealers(self.view()))
        else:
            opening = cut_for_opening(setup, seed)
        if match.is_over:  # the rematch is a new match, with no earlier games
            return opening
        return replace(opening, earlier=match.results)

    def next_deal(self) -> Deal:
        seen = self.view()
        if self.opening.taught:
            return first_game.DEALS[seen.round]
        return shuffled_deal(self.opening.seed, seen.round + 1, self.rules, seen.dealer)

    def timed_seat(self) -> int | None:
        """The person who is to claim or call against the clock now, if anyone is."""
        seen = self.view()
        if seen.phase not in COUNTING_PHASES or not self.rules.thinking_time:
            return None
        seat = seen.waiting_for[0]
        if self.players[seat].bot:
            return None
        return seat

    def _list(self, move: Move) -> None:
        self.moves.append(move)
        if not isinstance(move.action, Deal):
            self._moves_by_seat[move.action.seat].append(move)

    def _as_it_stands(self) -> RoundStart:
        seen = self.view()
        return RoundStart(len(self.moves), seen.round, seen.dealer, seen.scores, tuple(self._totals))
