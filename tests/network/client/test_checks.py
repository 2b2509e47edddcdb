"""A client believes no move that could not have been made."""

from dataclasses import replace

import pytest

from cribbage_tui.engine.events import Counted, Played, RoundStarted
from cribbage_tui.network.client.client import Client
from cribbage_tui.network.protocol import messages as m
from cribbage_tui.table.codec.forms import Malformed
from cribbage_tui.table.messages import Moved
from tests.network.server.wired import CODE, Wired


def client_just_before(kind_of_event):
    """A client that has heard a true game up to the first move to begin with such an event, and that move."""
    guest = Wired(rounds=1).play().followers[-1]
    client = Client(m.Hello(guest.client.hello.token, CODE))
    for message in guest.told:
        is_move = isinstance(message, m.GameNews) and isinstance(message.update, Moved)
        if is_move and isinstance(message.update.events[0], kind_of_event):
            return client, message.update
        client.take(message)
    raise AssertionError("the game had no such move")


@pytest.mark.parametrize("kind_of_event", [Played, Counted])
def test_a_move_by_a_seat_whose_turn_it_is_not_is_refused(kind_of_event):
    client, true_move = client_just_before(kind_of_event)
    other_seat = 1 - true_move.seat
    with pytest.raises(Malformed):
        client.take(m.GameNews(replace(true_move, seat=other_seat)))
    assert client.take(m.GameNews(true_move))


def test_a_move_by_a_seat_when_a_deal_is_due_is_refused():
    client, true_deal = client_just_before(RoundStarted)
    with pytest.raises(Malformed):
        client.take(m.GameNews(replace(true_deal, seat=0)))
    assert client.take(m.GameNews(true_deal))
