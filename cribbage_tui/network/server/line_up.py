"""When a table's next game starts, and who plays it. These are pure functions on what is saved."""

from collections.abc import Collection, Container
from dataclasses import replace
from itertools import count

from cribbage_tui.network.protocol.messages import Seat
from cribbage_tui.network.protocol.strangers import checked_shared_name
from cribbage_tui.network.server import seating
from cribbage_tui.network.server.seating import Member, TableState
from cribbage_tui.table.players import BadName, Player, are_same_people
from cribbage_tui.table.record import Opening
from cribbage_tui.table.referee.game import Game, cut_for_opening
from cribbage_tui.table.referee.host import STAND_IN
from cribbage_tui.table.setup import Setup


def may_start_first_game(state: TableState) -> bool:
    return not (state.game or state.ended or state.empty_places or state.waits_for_start)


def has_agreed(state: TableState, member: Member, votes: Container[int], here: Container[int]) -> bool:
    """Whether a member wants the next game. One who has only just taken a seat for it need not be asked."""
    has_come_for_it = member.plays_from > state.game and member.number in here
    return member.number in votes or has_come_for_it


def all_agree(state: TableState, votes: Collection[int], here: Container[int]) -> bool:
    """Whether someone has asked for the next game, and each seat has a bot or a person who wants it."""
    if not votes or state.ended:
        return False
    for place, seat in enumerate(state.seats):
        holder = state.holder(place)
        is_willing = holder is not None and has_agreed(state, holder, votes, here)
        if not (seat.bot or seat.stand_in or is_willing):
            return False
    return True


def for_next_game(state: TableState) -> TableState:
    """The table as its next game starts. A bot that stood in for someone who has left for good now has the seat."""
    for place, seat in enumerate(state.seats):
        if seat.stand_in and state.holder(place) is None:
            state = seating.with_seat(state, place, Seat(_name_for_bot(state), STAND_IN))
    if state.admits == "everyone":
        state = replace(state, admits="watchers", offered_place=None)
    return replace(state, game=state.game + 1)


def opening(state: TableState, last: Game | None) -> Opening:
    """How the next game begins. A new line-up starts a new match or tally, and cuts afresh."""
    players = tuple(Player(seat.name, seat.bot) for seat in state.seats)
    setup = Setup(state.rules, players, state.hints, state.best_of, state.games)
    if last and are_same_people(last.players, players):
        return replace(last.next_opening(), setup=setup)
    return cut_for_opening(setup, None)


def _name_for_bot(state: TableState) -> str:
    """A server has no language in which to choose a better one."""
    for number in count(1):
        try:
            return checked_shared_name(f"Bot {number}", taken=state.names_in_use())
        except BadName:
            continue
    raise AssertionError("the numbers do not run out")
