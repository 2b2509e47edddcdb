"""A table's master: what they may order, and when the role passes on."""

import math
from collections.abc import Container
from dataclasses import replace

from cribbage_tui.network.protocol import messages as m
from cribbage_tui.network.server import limits, seating
from cribbage_tui.network.server.seating import TableState, TurnedAway


def after_order(state: TableState, order: m.Order) -> TableState:
    """TurnedAway if it cannot be carried out."""
    master = state.member(state.master)
    others = [each.number for each in state.members if each != master]
    people = [place for place, seat in enumerate(state.seats) if not seat.bot and place not in master.seats]
    match order:
        case m.AddBot(name, level):
            return seating.with_bot(state, name, level)
        case m.Remove(person) if person in others:
            return replace(seating.without(state, person), admits="nobody" if state.game else state.admits)
        case m.StandIn(seat) if state.game and seat in people:
            return seating.with_stand_in(state, (seat,), True)
        case m.Reopen():
            return replace(state, admits="everyone")
    raise TurnedAway("bad_message")


class MasterWatch:
    """Times a master's absence.

    On a server the role then passes on; at home the table ends when its master leaves it.
    """

    def __init__(self, at_home: bool) -> None:
        self._at_home = at_home
        self._went_at: float | None = None

    @property
    def due_at(self) -> float | None:
        return None if self._went_at is None else self._went_at + limits.FOR_MASTER

    def note_leaving(self) -> None:
        """One who says that they are going is not waited for."""
        self._went_at = -math.inf

    def settled(self, state: TableState, here: Container[int], now: float) -> TableState:
        if state.master in here or state.ended:
            self._went_at = None
            return state
        players = [each.number for each in state.members if each.seats]
        has_left = state.master not in players
        if has_left and (self._at_home or not players):
            return replace(state, ended=True)
        if self._at_home:
            return state
        self._went_at = now if self._went_at is None else self._went_at
        heirs = [number for number in players if number in here] or (players if has_left else [])
        if heirs and (has_left or now >= self._went_at + limits.FOR_MASTER):
            self._went_at = None
            return replace(state, master=heirs[0])
        return state
