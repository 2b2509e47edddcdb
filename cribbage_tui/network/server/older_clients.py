"""Changing what is sent to a program of release 1.1, where it would otherwise leave the table.

It drops every mark when it compares names, so it takes Hùng and Hưng for one name, and cannot believe in a table that
has both. For it alone, such names are told apart by a number.
"""

from collections.abc import Sequence
from dataclasses import replace
from itertools import count

from cribbage_tui.network.protocol import messages as m
from cribbage_tui.network.protocol.strangers import bare_shape
from cribbage_tui.network.server.catching_up import CatchUp
from cribbage_tui.table.messages import Seated
from cribbage_tui.table.players import LONGEST_NAME


def for_release_1_1(message: m.FromServer | CatchUp, own_seats: tuple[int, ...]) -> m.FromServer | CatchUp:
    if isinstance(message, CatchUp):
        return CatchUp(_changed(step, own_seats) if step else None for step in message.steps)
    return _changed(message, own_seats)


def _changed(message: m.FromServer, own_seats: tuple[int, ...]) -> m.FromServer:
    match message:
        case m.Company(seats=seats, people=people):
            names = _told_apart([seat.name for seat in seats], own_seats)
            return replace(
                message,
                seats=tuple(replace(seat, name=name) for seat, name in zip(seats, names, strict=True)),
                people=tuple(_with_names_of_seats(person, names) for person in people),
            )
        case m.GameNews(Seated(setup=setup) as seated):
            names = _told_apart([player.name for player in setup.players], own_seats)
            players = tuple(replace(player, name=name) for player, name in zip(setup.players, names, strict=True))
            return m.GameNews(replace(seated, setup=replace(setup, players=players)))
    return message


def _with_names_of_seats(person: m.Person, names: Sequence[str]) -> m.Person:
    if not person.seats:
        return person
    return replace(person, names=tuple(names[place] for place in person.seats))


def _told_apart(names: Sequence[str], own_seats: tuple[int, ...]) -> list[str]:
    """The names by seat. The receiver's own stay as they are, as their games are kept under them."""
    apart = list(names)
    shapes = {bare_shape(name) for name in names}
    given: set[str] = set()
    for place in sorted(range(len(names)), key=lambda place: place not in own_seats):
        name = names[place]
        if name and bare_shape(name) in given:
            numbered = (f"{name[: LONGEST_NAME - 3].rstrip()} {number}" for number in count(2))
            apart[place] = next(each for each in numbered if bare_shape(each) not in shapes | given)
        given.add(bare_shape(apart[place]))
    return apart
