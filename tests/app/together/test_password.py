"""A server's password: never shown, said or saved, and sent only where it belongs."""

import contextlib
import queue

import pytest

from cribbage_tui.app.inputs import Paste
from cribbage_tui.frontends.speech import Speech
from cribbage_tui.text.together.network_faults import why_not
from tests.app.together.test_hosting import hosting_menu
from tests.support.sitter import Sitter
from tests.support.speech_daemon import wait_until
from tests.support.terminal import window
from tests.support.together import PASSWORD
from tests.voice.windows import windows

QUESTION = "The server's password:"
SECRET = "§¶ ¤"  # no sentence of the game's has these


def asked(home, flags=""):
    return Sitter(home, f"{flags} host --players North,guest --server 127.0.0.1")


def at_menu(evening, server):
    Sitter(evening.folder / "North").context.preferences.change_and_save(
        shared_name="North", server_address=server.address
    )
    return hosting_menu(evening.start("North"))


@pytest.mark.parametrize("flags", ["--menu", "--plain", "--board", "--braille", "--lang ar"])
def test_every_key_is_answered_and_none_is_named(home, flags):
    sitter = asked(home, flags)
    for key in [*SECRET, "left", "home", "up", "delete", "backspace", "control+w", "backspace", *SECRET]:
        sitter.press([key])
        assert not sitter.reply.is_silent, key
    sitter.send(Paste(SECRET))
    assert not sitter.reply.is_silent
    assert sitter.screen.typed == " *" * 8
    told = repr([(reply.messages, reply.echo, reply.screen) for reply in sitter.replies])
    assert set(told) & set(SECRET) == {" "}


def test_a_key_in_the_plain_view_does_not_put_the_question_again(home):
    sitter = asked(home, "--plain")
    sitter.press("a")
    assert (sitter.reply.echo, sitter.reply.reask) == ("star", False)


def test_under_nvda_a_star_is_sent_and_the_screen_stays_as_it_is(home):
    with windows() as computer:
        computer.nvda.running = True
        sitter = asked(home, "--voice reader")
        with contextlib.closing(Speech(sitter.context, queue.SimpleQueue().put, one_shot=False)) as speech:
            wait_until(lambda: speech._voice.output)
            before = speech.screen_to_draw(sitter.reply)
            sitter.press("a")
            speech.say(sitter.reply)
            assert speech.screen_to_draw(sitter.reply) == before
            wait_until(lambda: computer.nvda.brailled)
            assert (computer.nvda.spoken, computer.nvda.brailled) == (["star"], [f"{QUESTION} *"])


def test_it_is_asked_for_once_in_a_sitting_and_reaches_no_file(evening, server):
    north = at_menu(evening, server)
    north.choose("Open the table")
    assert north.screen.field == QUESTION  # though the environment has one, for the command line
    north.type(PASSWORD)
    north.hear("Waiting for")
    files = [path for path in north.home.rglob("*") if path.is_file()]
    assert not any(PASSWORD.encode() in path.read_bytes() for path in files)

    north.at_table("Leave the table")
    hosting_menu(north).choose("Open the table")
    north.hear("code is", times=2)
    assert north.heard.count(QUESTION) == 1
    assert PASSWORD not in north.heard


def test_it_goes_to_no_other_address(evening, server):
    north = at_menu(evening, server)
    north.choose("Open the table")
    north.type(PASSWORD)
    north.hear("Waiting for").at_table("Leave the table")
    north.context.preferences.change_and_save(server_address=f"localhost:{server.port}")
    hosting_menu(north).choose("Open the table")
    assert north.heard.count(QUESTION) == 2


def test_one_that_is_refused_is_forgotten(evening, server):
    north = at_menu(evening, server)
    north.choose("Open the table")
    north.type("guess")
    north.hear(why_not("wrong_password")).choose("Open the table")
    assert (north.screen.field, north.screen.typed) == (QUESTION, "")


@pytest.mark.parametrize("key", ["escape", "enter"])
def test_going_back_from_it_leads_to_the_menu_for_hosting(evening, server, key):
    north = at_menu(evening, server)
    north.choose("Open the table")
    north.press(key)
    assert north.screen.prompt == "Host a table:"


@pytest.mark.slow
@pytest.mark.parametrize("view", ["--menu", "--plain", "--board", "--braille", "--plain --braille"])
def test_a_terminal_shows_stars(server, view):
    with window(f"{view} host --players North,guest --server {server.address}") as shown:
        shown.see(QUESTION).send(PASSWORD + "xy")
        shown.see(" *" * (len(PASSWORD) + 2)).press("backspace backspace")
        shown.until(lambda: shown.text.count("*") == len(PASSWORD)).send("\r")
        shown.see("code")
        assert "sesame" not in shown.raw
        assert shown.everything.count("*") <= len(PASSWORD)


@pytest.mark.slow
def test_a_terminal_that_cannot_be_drawn_on_echoes_again_only_after_the_password(server):
    with window(f"host --players North,guest --server {server.address}", TERM="dumb") as shown:
        shown.see(QUESTION).send(PASSWORD + "\r")
        shown.see("code is")
        assert "sesame" not in shown.raw
        assert shown.child.getecho()
