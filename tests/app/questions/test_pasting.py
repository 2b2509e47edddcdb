"""Pasting into a field of text, here the chat's."""

import pytest

from cribbage_tui.app.inputs import Paste


@pytest.fixture
def chatting(evening):
    north = evening.host()
    north.press("m")
    return north


@pytest.mark.parametrize("pasted", ["good\nluck", "good\tluck", "good\r\n\r\nluck\r\n", "\u200fgood\x07 luck"])
def test_a_paste_becomes_one_line_and_waits_for_enter(chatting, pasted):
    assert chatting.send(Paste(pasted)) == ""
    assert (chatting.screen.typed, chatting.reply.echo) == ("good luck", "good luck")


def test_too_long_a_paste_is_kept_until_it_is_shortened(chatting):
    limit = "The limit is 300 characters and this has 400, so shorten it."
    assert chatting.send(Paste("a" * 299 + " " + "b" * 100 + "\r")) == limit
    assert chatting.press("enter") == limit
    assert len(chatting.screen.typed) == 400
    chatting.press("control+w enter")
    chatting.hear("Sent.")


def test_a_whole_page_is_not_kept(chatting):
    assert chatting.send(Paste("a" * 5000)) == "That is too long to paste here."
    assert chatting.screen.typed == ""


def test_no_line_of_a_paste_is_a_command(chatting):
    chatting.send(Paste("hello\nquit\nw\n"))
    assert chatting.screen.typed == "hello quit w"
    chatting.press("escape")
    assert chatting.send(Paste("w\nd\nd\n")) == "Pasted text is ignored here."
