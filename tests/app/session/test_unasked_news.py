"""News that no key caused."""

import contextlib

import pytest

from cribbage_tui.app.inputs import Arrived, Line, Notice
from cribbage_tui.text.message import Message
from tests.readers.real import Game
from tests.support.sitter import Sitter
from tests.support.terminal import window

GAME = "play --players North,bot --seed 1"


def news(text):
    return Notice((Message(text),))


def test_it_waits_until_a_key_s_answer_has_been_taken_in_and_then_comes_in_order(home):
    sitter = Sitter(home, GAME)
    sitter.press("down")
    assert sitter.send(news("One."), after=0.01) == ""
    assert (sitter.press("down", after=0.1), sitter.reply.pointed) == ("", True)
    assert sitter.send(news("Two."), after=0.25) == ""
    assert sitter.wait(sitter.reply.wake_at - sitter.time) == "One.\nTwo."


def test_a_player_who_never_stops_moving_still_gets_the_clock_s_warning(home):
    sitter = Sitter(home, f"{GAME} --thinking-time 15").to_counting()
    deadline, heard = sitter.time + 15, ""
    while not heard:
        assert sitter.press("down", after=0.1) == ""
        heard = sitter.wait(0.1)
    assert heard.endswith("seconds left.")
    assert deadline - sitter.time > 3


def test_it_keeps_the_focus_the_selection_the_typing_and_the_place_in_the_history(home):
    sitter = Sitter(home, GAME)
    sitter.press("down space down ,")
    screen, older = sitter.screen, Sitter(home / "twin", GAME).press(", ,")
    sitter.context.outbox.say_and_keep("East is here.")
    assert (sitter.send(Arrived()), sitter.screen) == ("East is here.", screen)
    assert sitter.press(",") == older
    sitter.press("space end enter")
    sitter.to_counting().press("1")
    sitter.send(news("One."))
    sitter.press("2")
    assert sitter.screen.typed == "12"


@pytest.mark.parametrize("view", ["menu", "plain"])
def test_an_enter_that_is_on_its_way_does_not_answer_a_question_that_comes_by_itself(home, view):
    sitter = Sitter(home, f"--{view} play --players North,bot:expert --seed 7")
    sitter.move()
    sitter.work = False
    sitter.move()
    sitter.wait(1)
    (job,) = sitter.schedule.take_jobs()
    job.then(job.run())
    sitter.send(Arrived())
    assert sitter.reply.fresh
    moves = len(sitter.host_table.moves)
    said = sitter.send(Line(""), after=0.2) if view == "plain" else sitter.press("enter", after=0.2)
    assert (said, len(sitter.host_table.moves)) == ("", moves)
    assert " plays " in sitter.move() + sitter.wait(1)


def test_in_the_plain_view_the_typed_line_is_whole_again_at_the_next_key(tmp_path):
    with contextlib.closing(Game(tmp_path, f"--plain {GAME}")) as game:
        game.start()
        with window(str(game.script), program=["/bin/sh"], PATH="/usr/bin:/bin") as shown:
            shown.see("to put in the crib:").send("2s k")
            shown.see("2s k")
            game.tell("East is here.")
            shown.see("2s k East is here.").send("d")
            shown.until(lambda: shown.cursor_line == "2s kd").send("\r")
            shown.see("You discard 2 of spades and king of diamonds.")
