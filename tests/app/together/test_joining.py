"""The way in to a table, from the menus and the command line."""

import socket

import pytest

from cribbage_tui.app.context.terminal import Terminal
from cribbage_tui.app.inputs import Finished, Key, Line, Paste
from cribbage_tui.links.remote.tables import RemoteLinks
from cribbage_tui.network.client.news import FoundTable
from cribbage_tui.text.together.invitation import in_threes

AT_THE_TABLE = "Playing with you: North."


@pytest.fixture(autouse=True)
def found(monkeypatch):
    """The tables that a search gives."""
    tables = []
    monkeypatch.setattr(RemoteLinks, "look", lambda _links: tables)
    return tables


def at_main_menu(evening, view="", **settings):
    guest = evening.start("South", view)
    guest.context.preferences.change_and_save(**{"shared_name": "South", **settings})
    return guest


def at_the_list(evening, view="", **settings):
    guest = at_main_menu(evening, view, **settings)
    guest.choose("Across computers")
    guest.choose("Join a table")
    return guest


def message_from(host):
    return f"Hello!\nThe table's code is {in_threes(host.code)}.\nIts address is {host.address}.\nSee you\n"


@pytest.mark.parametrize("still_looking", [False, True])
@pytest.mark.parametrize("view", ["--menu", "--board"])
def test_from_the_main_menu_an_invitation_takes_at_most_five_keys(evening, clipboard, view, still_looking):
    north = evening.host()
    north.press("d d")
    south = at_main_menu(evening, view)
    keys = [Key("6"), Key("enter"), Key("enter"), Paste(clipboard.text)]
    for key in keys:
        south.work = not still_looking or isinstance(key, Paste)
        south.send(key)
    south.hear(AT_THE_TABLE)
    assert len(keys) <= 5
    assert south.context.settings.joined_address == north.address


@pytest.mark.parametrize("view", ["--menu", "--plain"])
@pytest.mark.parametrize("where", ["Which table?", "Type an address", "West's table"])
def test_a_message_is_taken_wherever_it_is_pasted(evening, found, view, where):
    found.append(FoundTable("West", "127.0.0.1:1", "west"))
    north = evening.host()
    south = at_the_list(evening, view)
    if where != south.screen.prompt:
        south.choose(where)
    if view == "--plain":
        south.send(Line(message_from(north).replace("\n", " ")))
    else:
        south.send(Paste(message_from(north)))
    if south.asked:
        south.press("enter")
    assert south.hear(AT_THE_TABLE).heard.count(f"Joining at {north.address}.") == 1


def test_the_lines_of_a_message_may_come_one_at_a_time(evening):
    north = evening.host()
    south = at_the_list(evening, "--plain")
    answers = [south.type(line) for line in message_from(north).splitlines()[:3]]
    assert answers[1] == "That has the code, but no address."
    assert south.hear(AT_THE_TABLE).heard.count("Look again") == 1


def test_a_code_that_is_pasted_during_the_search_is_not_asked_for_again(evening, found):
    north = evening.host()
    found.append(FoundTable("North", north.address, "north"))
    south = at_main_menu(evening)
    south.work = False
    south.press("6 enter enter")
    south.work = True
    south.send(Paste(north.code))
    south.choose("North's table")
    south.hear(AT_THE_TABLE)


def test_an_address_from_other_text_is_said_before_it_is_dialled(evening):
    north = evening.host()
    south = at_the_list(evening)
    south.work = False
    assert south.send(Paste(message_from(north))) == f"Joining at {north.address}."
    assert not hasattr(south.context.handler, "link")
    south.send(Finished(south.reply.job, None))
    south.hear(AT_THE_TABLE)


def test_a_paste_that_will_not_do_leaves_the_list_as_it_was(evening):
    south = at_the_list(evening)
    assert south.send(Paste("quit\n1\n")) == "What you pasted has no address and no code."
    assert "more than one address" in south.send(Paste("127.0.0.1 or 127.0.0.2"))
    assert south.labels == ["Look again", "Type an address"]


def test_the_list_tells_of_room_and_offers_each_remembered_address_once(evening, found):
    for port, (name, has_room) in enumerate([("North", True), ("East", False), ("West", None)], 1):
        found.append(FoundTable(name, f"127.0.0.1:{port}", name, has_room))
    south = at_the_list(evening, joined_address="a.example", known_server="a.example", server_address="b.example")
    assert south.labels[:-2] == [
        "North's table, with room",
        "East's table, full",
        "West's table",
        "The server at a.example",
        "The server at b.example",
    ]
    south.context.preferences.change_and_save(joined_address="127.0.0.1:9", known_server="", server_address="")
    south.choose("Look again")
    assert south.labels[3:-2] == ["The last address, 127.0.0.1:9"]


def test_each_refusal_keeps_what_was_typed(evening):
    north = evening.host()
    south = at_the_list(evening, shared_name="North")
    south.choose("Type an address")
    assert "is not an address" in south.type("127.0.0")
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        port = str(deaf.getsockname()[1])
        south.type(f".1:{port}")
        assert "nine digits" in south.type(north.code[:8])
        south.type(str((int(north.code[8]) + 1) % 10))
        assert south.hear("No table answers").screen.typed == f"127.0.0.1:{port}"
    south.press(["backspace"] * len(port))
    south.type(north.address.rpartition(":")[2])
    south.hear("That code is wrong").press("backspace")
    south.type(north.code[8])
    assert south.hear("has that name").screen.typed == "North"
    south.type(" East")
    north.hear("North East has joined.")
    assert "Joining at" not in south.heard


def test_a_code_may_be_typed_afresh_after_one_that_was_kept(evening, found):
    north = evening.host()
    found.append(FoundTable("North", north.address, "north"))
    south = at_the_list(evening)
    south.choose("North's table")
    south.type("123")
    south.type(north.code)
    south.hear(AT_THE_TABLE)


@pytest.mark.parametrize("way", ["menus", "command"])
def test_a_table_with_no_seat_offers_watching(evening, way):
    north = evening.host()
    evening.join(north, "East").hear("Round 1")
    if way == "menus":
        south = at_the_list(evening, shared_name="South, West")
        south.send(Paste(message_from(north)))
    else:
        south = evening.join(north, "South,West")
    south.hear("What now?").choose("Try again")
    south.hear("What now?", times=2).press("enter")
    north.hear("South is watching.")


@pytest.mark.parametrize("interactive", [True, False])
def test_the_command_fails_if_there_is_no_seat_and_nobody_watches(evening, interactive):
    north = evening.host()
    evening.join(north, "East").hear("Round 1")
    command = f"join {north.address} {north.code} --name South"
    south = evening.start("South", command, terminal=Terminal(interactive, interactive))
    if interactive:
        south.hear("What now?").press("escape")
    assert south.until(lambda: south.reply.done).context.exit_status == 1


def test_the_command_takes_a_message(evening):
    north = evening.host()
    south = evening.start("South", ["join", message_from(north), "--name", "South"])
    assert south.hear(AT_THE_TABLE).heard.startswith(f"Joining at {north.address}.")
