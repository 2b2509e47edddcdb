"""The modes that have no output."""

import subprocess
import sys

import pytest

from cribbage_tui.voice.bridge import Lost
from cribbage_tui.voice.outputs import known
from tests.voice.listener import Listener, public


def test_a_silent_mode_starts_no_thread_and_loads_no_library() -> None:
    program = """
import sys, threading
from cribbage_tui.voice.bridge import Voice
for mode in ["terminal"] + ["auto"] * (sys.platform != "win32"):
    assert Voice(mode, on_news=print).route == "terminal"
assert threading.active_count() == 1
assert not {"accessible_output2", "subprocess", "socket"} & set(sys.modules)
"""
    result = subprocess.run([sys.executable, "-c", program], capture_output=True, timeout=60)
    assert (result.returncode, result.stdout, result.stderr) == (0, b"", b"")


def test_terminal_answers_a_retry_and_gives_text_back_until_closed(listener: Listener) -> None:
    voice = listener.voice("terminal")
    voice.say((), cut=True)
    voice.drop_private()
    voice.retry()
    voice.say(public("One."))
    voice.close()
    voice.retry()
    voice.say(public("Two."))
    assert listener.news == [Lost("", "off", (), first=True), Lost("", "off", public("One."), first=False)]
    assert not voice.speaking


def test_reader_off_windows_says_so_and_prints(listener: Listener, monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.setattr(known, "PLATFORM", "linux")
    assert listener.voice("reader").route == "terminal"
    assert listener.news == [Lost("", "other_system", (), first=True)]
