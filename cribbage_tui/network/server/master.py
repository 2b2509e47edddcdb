"""A table's master: what they may order, and when the role passes on."""

import math
from collections.abc import Container, Mapping
from dataclasses import replace

from cribbage_tui.network.protocol import messages as m
from cribbage_tui.network.server import limits, seating
from cribbage_tui.network.server.seating import Stage, TableState, TurnedAway


def after_order(state: TableState, order: m.Order, stage: Stage, origins: Mapping[int, str]) -> TableState:
    """Carry out an order of the master's. TurnedAway if that cannot be done.

    `origins` has where people last came from, by their numbers, whether or not they are still members.
    """
    places = range(len(state.seats))
    other_members = [each.number for each in state.members if each.number != state.master]
    watchers = {each.number: each for each in state.watchers}
    is_waiting = not state.game
    match order:
        case m.AddBot(name, level, place):
            return seating.with_bot(state, name, level, _place_for_bot(state, place, stage))
        case m.RemoveBot(place) if is_waiting and place in places and state.seats[place].bot:
            return seating.with_seat(state, place, m.Seat())
        case m.Swap(place, other) if is_waiting and place in places and other in places:
            return seating.with_seats_swapped(state, place, other)
        case m.Start() if is_waiting and not state.empty_places:
            return replace(state, waits_for_start=False)
        case m.GiveSeat(place, person) if person in watchers:
            return seating.with_watcher_seated(state, watchers[person], place, stage)
        case m.Remove(person, shut_out=True) if person in origins and person != state.master:
            return _with_origin_shut_out(state, person, origins)
        case m.Remove(person) if person in other_members:
            state = seating.without(state, person)
            if state.game:  # they still know the code
                state = replace(state, admits="nobody")
            return state
        case m.StandIn(place) if state.game and place in places and _is_another_persons(state, place):
            return seating.with_stand_in(state, (place,), stand_in=True)
        case m.Reopen(place):
            return replace(state, admits="everyone", shut_out=(), offered_place=place)
    raise TurnedAway("bad_message")


def _is_another_persons(state: TableState, place: int) -> bool:
    return not state.seats[place].bot and place not in state.member(state.master).seats


def _place_for_bot(state: TableState, wanted: int | None, stage: Stage) -> int:
    """An empty place, or between games that of someone who has left for good."""
    free = state.empty_places
    if wanted is None and free:
        return free[-1]
    if stage.is_between_games:
        free = [place for place, seat in enumerate(state.seats) if not seat.bot and state.holder(place) is None]
    if wanted is None or wanted not in free:
        raise TurnedAway("full")
    return wanted


def _with_origin_shut_out(state: TableState, person: int, origins: Mapping[int, str]) -> TableState:
    """Send a person away, with whoever they may have come back as, and admit nobody new from their address."""
    origin = origins[person]
    for member in state.members:
        has_come_from_there_since = member.number > person and origins.get(member.number) == origin
        is_needed = member.number == state.master or (state.game and member.seats)
        if member.number == person or (has_come_from_there_since and not is_needed):
            state = seating.without(state, member.number)
    others = [each for each in state.shut_out if each != origin]
    return replace(state, shut_out=(*others, origin)[-limits.SHUT_OUT :])


class MasterWatch:
    """Times a master's absence.

    On a server the role then passes on; at home the table ends when its master leaves it.
    """

    def __init__(self, at_home: bool) -> None:
        self._at_home = at_home
        self._went_at: float | None = None

    @property
    def due_at(self) -> float | None:
        """When the wait for an absent master ends."""
        if self._went_at is None:
            return None
        return self._went_at + limits.FOR_MASTER

    def note_leaving(self) -> None:
        """End the wait at once, as the master has said that they are going."""
        self._went_at = -math.inf

    def settled(self, state: TableState, here: Container[int], now: float) -> TableState:
        """Pass the role on or end the table, if it is time to. `here` has the numbers of those who are connected."""
        if state.master in here or state.ended:
            self._went_at = None
            return state

        players = [each.number for each in state.members if each.seats]
        has_left_for_good = state.master not in players
        nobody_can_succeed = self._at_home or not players
        if has_left_for_good and nobody_can_succeed:
            return replace(state, ended=True, chat=(), held_chat=())
        if self._at_home:
            return state

        if self._went_at is None:
            self._went_at = now
        heirs = [number for number in players if number in here]
        if has_left_for_good and not heirs:  # a table must have a master, even one who is away
            heirs = players
        wait_is_over = has_left_for_good or now >= self._went_at + limits.FOR_MASTER
        if heirs and wait_is_over:
            self._went_at = None
            return replace(state, master=heirs[0], waits_for_start=False)  # their program may have no order to start
        return state
