"""Pasting into Join in a real pseudo-terminal, which does not mark a paste."""

import pytest

from tests.end_to_end.players import invitation, people

pytestmark = pytest.mark.slow

CHATTER = "We had a lovely week by the sea.\r"
ONE_READ = 1024  # bytes that the program takes from its terminal at a time
LOOPBACK = {"CRIBBAGE_BIND": "127.0.0.1"}


@pytest.fixture
def start(tmp_path):
    with people(tmp_path) as start:
        yield start


@pytest.fixture
def table(start):
    """The address and the code of a table that has room."""
    north = start("North", "host --players North,guest --port 0", **LOOPBACK)
    return invitation(north).split()


def at_the_list(start, view):
    shown = start("South", "", view, **LOOPBACK).shown
    shown.see("Quit").send("6\r")
    shown.see("Host a table").send("1\r")
    return shown.see("Type an address")


def message_with(address, code, chatter=CHATTER):
    return f"quit\rHello!\r{chatter}The address is {address}\rand the code is {code}\rLove\rMum\r"


def give_name_and_be_seated(shown):
    shown.hear("Your name").send("South\r")
    shown.hear("Playing with you: North.")


@pytest.mark.parametrize("where", ["list", "address", "code"])
def test_in_the_plain_view_a_message_is_one_answer(start, table, where):
    address, code = table
    south = at_the_list(start, "plain")
    if where != "list":
        south.send("Type an address\r")
        south.hear("Address:")
    if where == "code":
        south.send(address + "\r")
        south.hear("code:")
    south.send(message_with(address, code))
    south.hear("Your name")
    assert "\x1b" not in south.raw
    give_name_and_be_seated(south)


@pytest.mark.parametrize("view", ["plain", "menu"])
def test_a_message_that_comes_in_pieces_is_read_to_its_end(start, table, view):
    message = message_with(*table, chatter=CHATTER * 50)
    assert len(message) > ONE_READ
    south = at_the_list(start, view)
    south.send(message)
    give_name_and_be_seated(south)
    assert "no address" not in south.raw  # as would be said of the first piece alone


@pytest.mark.parametrize("chatter", [CHATTER, "and so on "])
def test_in_the_plain_view_too_long_a_paste_is_refused(start, chatter):
    south = at_the_list(start, "plain")
    south.send(chatter * (2500 // len(chatter)))
    south.hear("That is too long. Paste only the part").send("Type an address\r")
    south.hear("Address:").send(chatter * (2500 // len(chatter)))
    south.hear("That is too long. Paste only the part")


def test_in_the_plain_view_one_line_can_be_a_command_and_lines_elsewhere_are_answers_one_by_one(start):
    south = at_the_list(start, "plain")
    south.send("back\r")
    south.hear("Main menu").send("6\rback\rquit\r")
    assert south.ended() == 0


@pytest.mark.parametrize("view", ["menu", "board"])
def test_a_bare_code_and_a_short_address_are_not_keys_of_the_list(start, table, view):
    address, code = table
    south = at_the_list(start, view)
    south.send(code)
    south.see("That has the code, but no address.").send(address)
    south.see("Your name").send("South\r")
    south.see("North")
