"""Against a real Speech Dispatcher with espeak-ng."""

import contextlib
import os
import shlex
import signal
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

import pytest

from cribbage_tui.voice import limits
from cribbage_tui.voice.bridge import Found, Lost
from cribbage_tui.voice.survey import Finding, speech_test
from tests.support.speech_daemon import Daemon, speech_daemon, wait_until
from tests.voice.listener import Listener, finish, private, public, run_out_of_patience

NAME = "Speech Dispatcher"
LONG = "This goes on until the test lets it end."
CUT_THEN_WHOLE = ["begin", "stopped", "begin", "end"]


@pytest.fixture
def stopped(monkeypatch: pytest.MonkeyPatch) -> Iterator[Daemon]:
    with speech_daemon(start=False) as daemon:
        for name, value in daemon.env.items():
            monkeypatch.setenv(name, value)
        yield daemon


@pytest.fixture
def daemon(stopped: Daemon) -> Daemon:
    stopped.start()
    return stopped


def test_the_words_are_said_aloud_in_order_and_as_text(daemon: Daemon, listener: Listener) -> None:
    names = ("<break time='9s'/> & \"x\" \\", "-w", ".", ".dot")
    voice = listener.voice("system", rate=4)
    voice.say(public("Round 1.", "Count 15."))
    voice.say(public(*names, "[[a]]\r\n.\r\nCANCEL all\x00\ud800"))
    finish(voice)
    assert daemon.said() == ["Round 1.", "Count 15.", *names, "[ [a]] . CANCEL all"]
    assert "<speak>&lt;break time='9s'/&gt; &amp;" in daemon.log()
    assert "rate=40" in daemon.log()
    wait_until(lambda: daemon.peak() > 1000)
    assert listener.news == [Found(NAME, again=False)]


def test_arabic_is_said_with_the_language_set(daemon: Daemon, listener: Listener) -> None:
    voice = listener.opened("system")
    voice.language = "ar"
    voice.say(public("\u200fدورك."))
    finish(voice)
    assert daemon.said() == ["دورك."]
    assert "language=ar" in daemon.log()
    wait_until(lambda: daemon.peak() > 1000)


def test_a_cut_answers_at_once(daemon: Daemon, listener: Listener) -> None:
    daemon.hold = True
    voice = listener.voice("system")
    voice.say(public(LONG, "Dropped."))
    wait_until(daemon.fates)
    voice.say(public("Count 6."), cut=True)
    wait_until(lambda: len(daemon.said()) == 2)
    daemon.hold = False
    finish(voice)
    assert daemon.said() == [LONG, "Count 6."]
    assert daemon.fates() == CUT_THEN_WHOLE


def test_a_hand_over_stops_private_speech_only(daemon: Daemon, listener: Listener) -> None:
    daemon.hold = True
    voice = listener.voice("system")
    voice.say(private(LONG) + public("South has 2.") + private("5 of hearts."))
    wait_until(daemon.fates)
    voice.drop_private()
    wait_until(lambda: len(daemon.said()) == 2)
    daemon.hold = False
    finish(voice)
    assert daemon.said() == [LONG, "South has 2."]
    assert daemon.fates() == CUT_THEN_WHOLE


def test_cutting_and_closing_leave_another_programs_speech_alone(daemon: Daemon, listener: Listener) -> None:
    daemon.hold = True
    other, game = listener.opened("system"), listener.opened("system")
    other.say(public(LONG))
    wait_until(daemon.fates)
    game.say(public("One."))
    wait_until(lambda: len(daemon.said()) == 2)
    game.say(public("Two."), cut=True)
    wait_until(lambda: len(daemon.said()) == 3)
    game.close()
    daemon.hold = False
    finish(other)
    assert daemon.fates()[:2] == ["begin", "end"]
    assert "<speak>One." not in daemon.log()


def test_closing_stops_our_speech(daemon: Daemon, listener: Listener) -> None:
    daemon.hold = True
    voice = listener.opened("system")
    voice.say(public(LONG))
    wait_until(daemon.fates)
    voice.close()
    after = listener.opened("system")
    wait_until(lambda: "213 OK CANCELED" in daemon.log())
    daemon.hold = False
    after.say(public("One."))
    finish(after)
    assert daemon.fates() == CUT_THEN_WHOLE


def test_a_killed_service_gives_back_the_text_and_is_taken_up_again(daemon: Daemon, listener: Listener) -> None:
    daemon.hold = True
    voice = listener.opened("system")
    voice.say(public(LONG, "Next."))
    wait_until(daemon.fates)
    daemon.kill()
    assert listener.next() == Lost(NAME, "not_running", public(LONG, "Next."), first=True)
    assert voice.route == "terminal"
    daemon.hold = False
    daemon.start()
    assert listener.next() == Found(NAME, again=True)
    voice.say(public("Back."))
    finish(voice)
    assert daemon.said()[-1] == "Back."


def test_a_service_that_freezes_in_mid_line_drops_the_line_when_it_thaws(daemon: Daemon, listener: Listener) -> None:
    daemon.hold = True
    voice = listener.opened("system")
    voice.say(private(LONG) + public("Next."))
    wait_until(daemon.fates)
    daemon.freeze()
    voice.drop_private()
    run_out_of_patience(voice)
    assert listener.next() == Lost(NAME, "frozen", public("Next."), first=True)
    daemon.thaw()
    wait_until(lambda: "213 OK CANCELED" in daemon.log())
    daemon.hold = False
    assert listener.next() == Found(NAME, again=True)
    assert daemon.said() == [LONG]
    assert daemon.fates() == CUT_THEN_WHOLE


def test_a_service_that_is_frozen_from_the_start(
    daemon: Daemon, listener: Listener, monkeypatch: pytest.MonkeyPatch
) -> None:
    daemon.freeze()
    monkeypatch.setattr(limits, "OPENING", 0.1)
    assert Finding(NAME, False, "frozen") in speech_test("Hello.", mode="auto", rate=0, language="en")
    voice = listener.voice("system")
    voice.say(public("One."))
    wait_until(listener.unspoken)
    assert listener.unspoken() == ["One."]
    assert [news.trouble for news in listener.news if isinstance(news, Lost) and news.first] == ["frozen"]


def test_a_frozen_service_does_not_hold_up_the_exit(daemon: Daemon) -> None:
    daemon.freeze()
    program = """
from cribbage_tui.voice import bridge, limits
import sys, time
limits.OPENING = limits.ANSWER = 600
voice = bridge.Voice("system", on_news=print)
voice.say([bridge.Utterance("One.")])
while "cribbage_tui.voice.outputs.ssip" not in sys.modules:
    time.sleep(0.01)
time.sleep(0.1)
voice.close()
"""
    result = subprocess.run([sys.executable, "-c", program], capture_output=True, timeout=60)
    assert (result.returncode, result.stdout, result.stderr) == (0, b"", b"")


def test_the_users_service_is_started_when_it_is_not_running(
    stopped: Daemon, listener: Listener, monkeypatch: pytest.MonkeyPatch
) -> None:
    settings = [f"{name}={value}" for name, value in stopped.server_env.items()]
    script = stopped.home / "spawn"
    script.write_text(
        f'#!/bin/sh\nexec env {shlex.join([*settings, "speech-dispatcher", *stopped.server_options])} "$@"'
    )
    script.chmod(0o700)
    monkeypatch.setenv("SPEECHD_CMD", str(script))
    monkeypatch.delenv("SPEECHD_ADDRESS")  # the usual address, which is inside the private XDG_RUNTIME_DIR
    try:
        assert Finding(NAME, True, None) in speech_test("Hello.", mode="auto", rate=0, language="en")
        assert stopped.said() == ["Hello."]
        wait_until(lambda: stopped.peak() > 1000)
    finally:
        with contextlib.suppress(OSError):
            os.killpg(os.getpgid(int((stopped.home / "pid").read_text())), signal.SIGKILL)


@pytest.mark.parametrize(("command", "trouble"), [("/bin/false", "not_running"), ("missing", "not_installed")])
def test_a_service_that_is_not_there(
    stopped: Daemon, listener: Listener, monkeypatch: pytest.MonkeyPatch, tmp_path: Path, command: str, trouble: str
) -> None:
    monkeypatch.setenv("SPEECHD_CMD", str(tmp_path / command))
    listener.voice("system")
    news = listener.next()
    assert isinstance(news, Lost)
    assert (news.output, news.trouble, news.first) == (NAME, trouble, True)
