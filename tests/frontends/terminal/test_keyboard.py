import pytest
from prompt_toolkit.input.vt100_parser import Vt100Parser

from cribbage_tui.app.inputs import Hangup, Key, Paste
from cribbage_tui.frontends.terminal.keyboard import Keyboard


def read(data, keyboard=None, now=0.0):
    presses = []
    Vt100Parser(presses.append).feed_and_flush(data)
    return list((keyboard or Keyboard(print)).inputs(presses, now))


@pytest.mark.parametrize(
    ("data", "names"),
    [
        ("\x1b", ["escape"]),
        ("\x1bo", ["alt+o"]),
        ("\x1bO", ["alt+O"]),
        ("\x1bOP", ["f1"]),
        ("\x1b\x1b[B", ["escape", "down"]),
        ("\x1b[1;3A", ["other"]),
        ("\x1b[57;9u1", ["other", "1"]),
        ("12\r", ["1", "2", "enter"]),
        ("cvbfst", list("cvbfst")),
        ("\x7f", ["backspace"]),
        ("\x1b[3~\x15\x17", ["delete", "control+u", "control+w"]),
        ("\x1bOq\x1bOy\x1bOp\x1bOk\x1bOM", ["1", "9", "0", "+", "enter"]),
    ],
)
def test_keys(data, names):
    assert read(data) == list(map(Key, names))


def test_leaving():
    assert read("\x03\x04") == [Hangup(), Hangup()]


def test_a_few_words_with_a_tab_between_are_a_paste():
    assert read("good\tluck") == [Paste("good\tluck")]


def test_a_paste_is_one_input_whether_or_not_the_terminal_marks_it():
    page, keyboard = "Some text, 12 times over.\r" * 30, Keyboard(print)
    assert read(f"\x1b[200~{page}\x1b[201~") == read(page, keyboard) == [Paste(page)]
    assert read("2\r", keyboard, now=0.01) == []
    assert read("2", keyboard, now=1) == [Key("2")]
