"""Who belongs to a table, and each way in which that changes. These are pure functions on what is saved."""

import hashlib
from collections.abc import Container
from dataclasses import dataclass, replace

from cribbage_tui.engine.rules import Rules
from cribbage_tui.network.protocol.messages import Admits, Chat, Hello, NewTable, Seat, ServerReason
from cribbage_tui.network.protocol.strangers import checked_shared_names
from cribbage_tui.network.server import limits
from cribbage_tui.strategy.levels import Level
from cribbage_tui.table.players import BadName, name_key


class TurnedAway(Exception):
    """A hello has been refused."""

    def __init__(self, why: ServerReason) -> None:
        super().__init__(why)
        self.why: ServerReason = why


@dataclass(frozen=True)
class Member:
    """A computer that has been admitted, whether or not it is connected now."""

    number: int
    token_hash: str
    names: tuple[str, ...]
    seats: tuple[int, ...]
    chats_sent: int = 0
    came_at_chat: int = 0
    came_at_game: int = 0
    came_at_move: int = 0


@dataclass(frozen=True)
class TableState:
    """All that is saved of a table, but for its games."""

    table: str
    code: str
    rules: Rules
    hints: bool
    seats: tuple[Seat, ...]
    members: tuple[Member, ...]
    master: int = 1
    numbered: int = 1  # how many members it has ever had
    admits: Admits = "everyone"
    game: int = 0
    ended: bool = False
    chat: tuple[Chat, ...] = ()
    held_chat: tuple[Chat, ...] = ()  # watchers', during counting
    best_of: int = 0
    games: int = 0

    @property
    def last_chat(self) -> int:
        return self.chat[-1].number if self.chat else 0

    def member(self, number: int) -> Member:
        return next(each for each in self.members if each.number == number)

    def names(self, besides: Container[int] = ()) -> list[str]:
        """Those in use, besides some seats'."""
        seated = [seat.name for place, seat in enumerate(self.seats) if seat.name and place not in besides]
        return seated + [each.names[0] for each in self.members if not each.seats]


def hashed(token: str) -> str:
    return hashlib.sha256(token.encode()).hexdigest()


def opened(table: str, code: str, token: str, new: NewTable) -> TableState:
    names = iter(_checked([player.name for player in new.players if player.name or player.bot], ()))
    seats = tuple(Seat(next(names), player.bot) if player.name else Seat() for player in new.players)
    own = tuple(place for place, seat in enumerate(seats) if seat.name and not seat.bot)
    if len(seats) != new.rules.players or not own:
        raise TurnedAway("bad_message")
    master = Member(1, hashed(token), tuple(seats[place].name for place in own), own)
    return TableState(table, code, new.rules, new.hints, seats, (master,), best_of=new.best_of, games=new.games)


def with_newcomer(state: TableState, hello: Hello, here: Container[int], moves: int) -> TableState:
    """The newcomer is the last member. `here` has the numbers of those who are connected."""
    if state.admits == "nobody":
        raise TurnedAway("closed")
    if not hello.names or (hello.watch and len(hello.names) > 1):
        raise TurnedAway("bad_message")
    if hello.watch:
        state, places = _with_room_to_watch(state, hello.names[0], here), tuple[int, ...]()
    else:
        places = _seats_for(state, hello.names, here)
    names = _checked(list(hello.names), state.names(besides=places))
    for displaced in [each for each in state.members if set(each.seats) & set(places)]:
        state = without(state, displaced.number)
    for place, name in zip(places, names, strict=False):
        state = with_seat(state, place, Seat(name))
    number = state.numbered + 1
    member = Member(number, hashed(hello.token), names, places, 0, state.last_chat, state.game, moves)
    admits = "watchers" if state.game and places else state.admits
    return replace(state, members=(*state.members, member), numbered=number, admits=admits)


def without(state: TableState, number: int) -> TableState:
    """Before the game starts, the member's seats are emptied. After that they keep their names."""
    for place in () if state.game else state.member(number).seats:
        state = with_seat(state, place, Seat())
    return replace(state, members=tuple(each for each in state.members if each.number != number))


def with_bot(state: TableState, name: str, level: Level) -> TableState:
    empty = [place for place, seat in enumerate(state.seats) if not seat.name]
    if not empty:
        raise TurnedAway("full")
    return with_seat(state, empty[-1], Seat(_checked([name], state.names())[0], level))


def with_stand_in(state: TableState, places: tuple[int, ...], stand_in: bool) -> TableState:
    for place in places:
        if state.seats[place].stand_in != stand_in:
            state = with_seat(state, place, replace(state.seats[place], stand_in=stand_in))
    return state


def with_seat(state: TableState, place: int, seat: Seat) -> TableState:
    return replace(state, seats=(*state.seats[:place], seat, *state.seats[place + 1 :]))


def _seats_for(state: TableState, names: tuple[str, ...], here: Container[int]) -> tuple[int, ...]:
    """In a game, those of people who are not here: first under the same name, and then those who have left for good."""
    free = [place for place, seat in enumerate(state.seats) if not seat.name]
    if state.game:
        held = {place: each.number for each in state.members for place in each.seats}
        free = [place for place, seat in enumerate(state.seats) if not seat.bot and held.get(place, 0) not in here]
        if free and state.admits != "everyone":
            raise TurnedAway("started")
        wanted = set(map(name_key, names))
        free.sort(key=lambda place: (name_key(state.seats[place].name) not in wanted, place in held))
    if len(free) < len(names):
        raise TurnedAway("full")
    return tuple(sorted(free[: len(names)]))


def _with_room_to_watch(state: TableState, name: str, here: Container[int]) -> TableState:
    """Watchers who are not here give up their names and their places."""
    watchers = [each for each in state.members if not each.seats]
    for each in watchers:
        if each.number not in here and (len(watchers) >= limits.WATCHERS or name_key(each.names[0]) == name_key(name)):
            state = without(state, each.number)
    if sum(not each.seats for each in state.members) >= limits.WATCHERS:
        raise TurnedAway("closed")
    return state


def _checked(names: list[str], taken: list[str] | tuple[()]) -> tuple[str, ...]:
    try:
        return checked_shared_names(names, taken)
    except BadName as bad:
        raise TurnedAway("name_taken" if bad.fault == "taken" else "bad_name") from None
