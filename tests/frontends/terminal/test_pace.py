"""What a screen reader finds in the window after each write."""

import asyncio
import sys
from itertools import pairwise

import pyte
import pytest

from cribbage_tui.app.context.terminal import Terminal
from cribbage_tui.app.replies import Item, Reply, Screen
from cribbage_tui.frontends.menu import transcript
from cribbage_tui.frontends.plain.frontend import PlainFrontend
from cribbage_tui.text.message import Message
from tests.support.glass import Glass, Menus

MOVES = tuple(Message(f"Move number {number}.") for number in range(60))
HAND = Screen("Choose:", (Item("first card"), Item("second card"), Item("Done")))


def answer(text):
    return Reply("menu", (Message(text),), HAND)


@pytest.fixture
def menus():
    menus = Menus()
    menus.show(Reply("menu", MOVES, HAND, fresh=True))
    return menus


def test_no_line_of_a_tall_burst_scrolls_through_unseen(menus):
    assert menus.glass.never_shown(MOVES) == []
    assert menus.glass.cursor_lines[-1] == "first card"


def test_nor_in_the_plain_view(monkeypatch):
    glass = Glass()
    glass.screen.set_mode(pyte.modes.LNM)
    monkeypatch.setattr(sys, "stdout", glass)
    monkeypatch.setenv("LINES", "24")
    PlainFrontend(Terminal(), reads=False).show(Reply("plain", MOVES, HAND, fresh=True))
    assert glass.never_shown(MOVES) == []


def test_an_answer_to_end_or_home_never_leaves_the_cursor_on_a_blank_line(menus):
    for text in ("Done", "first card") * 2:
        menus.show(answer(text), key="end")
        assert menus.glass.cursor_lines == [text]


def test_spare_rows_leave_the_cursor_at_the_end_of_an_answer_and_no_gap_in_the_text(menus):
    for number in range(6):
        menus.show(answer(f"Answer {number}."))
        assert set(menus.glass.cursor_lines) == {f"Answer {number}."}
        assert menus.glass.screen.cursor.x == len("Answer 0.")
    assert "\n".join(menus.glass.windows[-1]).strip().endswith("Done\n" + "\n".join(f"Answer {n}." for n in range(6)))


def test_the_focus_is_found_after_keys_that_leave_no_time_for_spare_rows(menus):
    moved = Reply("menu", (), Screen(HAND.prompt, HAND.items, focus=1), pointed=True)
    for answers in (1, 7, 15):
        menus.show(*[answer("An answer.")] * answers, moved)
        assert menus.glass.cursor_lines[-1] == "second card"


def test_the_window_scrolls_before_a_long_list_with_a_short_heading_is_written():
    menus = Menus()
    menus.show(Reply("menu", MOVES[:12], Screen("Go on."), fresh=True))
    menus.show(Reply("menu", (), Screen("Settings:", (Item("a setting"),) * 16), fresh=True))
    before, after = next(pair for pair in pairwise(menus.glass.windows) if "Settings:" in pair[1])
    heading = after.index("Settings:")
    assert before == after[:heading] + [""] * (24 - heading)


def test_the_cursor_rests_on_the_last_words(menus):
    async def leaving():
        menus.painter.show(Reply("menu", (Message("Goodbye."),), done=True))
        assert menus.glass.cursor_lines[-1] == "Goodbye."
        assert menus.transcript._timer, "nothing holds the closing newline back"

    asyncio.run(leaving())


def test_text_after_an_arrow_first_asks_for_the_terminal_s_status_but_not_under_fenrir(menus, monkeypatch):
    asked = []
    monkeypatch.setattr(transcript, "ask_status", asked.append)
    monkeypatch.setattr(sys, "platform", "linux")
    for term, key in (("xterm", "s"), ("linux", "down"), ("xterm", "down")):
        assert not asked
        monkeypatch.setenv("TERM", term)
        menus.show(answer("News."), key=key)
    assert asked


def test_after_an_arrow_no_scroll_leaves_the_cursor_on_a_blank_or_an_old_line(menus, monkeypatch):
    monkeypatch.setenv("TERM", "linux")
    for number in range(12):
        menus.show(answer(f"News {number}."), key="down")
        assert set(menus.glass.cursor_lines) == {f"News {number}."}
