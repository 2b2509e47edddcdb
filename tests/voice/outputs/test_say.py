"""The system voice of macOS, with a script in the place of `say`."""

from pathlib import Path

import pytest

from cribbage_tui.voice.bridge import Lost
from cribbage_tui.voice.outputs import known
from cribbage_tui.voice.survey import Finding, speech_test
from tests.support.speech_daemon import wait_until
from tests.voice.listener import Listener, finish, public
from tests.voice.programs import install, is_alive, lines, needs_shell

pytestmark = needs_shell

SAY = """
if [ "$2" = "?" ]; then
    echo "Eddy (English (UK)) en_GB    # Hello! My name is Eddy."
    echo "Majed               ar_001   # مرحبًا"
    exit
fi
text=$(cat)
[ "$text" = "Broken." ] && exit 1
[ "$text" = "Long." ] && echo $$ >> pids && exec sleep 600
printf '%s: %s\\n' "$*" "$text" >> said
"""


@pytest.fixture
def mac(tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> Path:
    monkeypatch.setattr(known, "PLATFORM", "darwin")
    monkeypatch.setenv("PATH", str(tmp_path))
    install(tmp_path, "say", SAY)
    return tmp_path


def test_text_is_never_an_option_or_a_command(mac: Path, listener: Listener) -> None:
    voice = listener.voice("system")
    voice.say(public("-o file", "[[[volm 0]] $HOME"))
    finish(voice)
    assert lines(mac / "said") == ["-f -: -o file", "-f -: [ [ [volm 0]] $HOME"]


def test_the_language_chooses_the_voice_and_the_rate_the_speed(mac: Path) -> None:
    assert Finding("say", True, None) in speech_test("دورك.", mode="auto", rate=10, language="ar")
    assert lines(mac / "said") == ["-v Majed -r 350 -f -: دورك."]
    assert Finding("say", False, "no_language") in speech_test("Salut.", mode="auto", rate=0, language="fr")


def test_a_cut_and_a_close_end_the_process(mac: Path, listener: Listener) -> None:
    voice = listener.voice("system")
    voice.say(public("Long."))
    wait_until(lambda: lines(mac / "pids"))
    voice.say(public("Count 6.", "Long."), cut=True)
    wait_until(lambda: len(lines(mac / "pids")) == 2)
    voice.close()
    wait_until(lambda: not any(is_alive(int(pid)) for pid in lines(mac / "pids")))
    assert lines(mac / "said") == ["-f -: Count 6."]


def test_a_failure_gives_back_the_text(mac: Path, listener: Listener) -> None:
    voice = listener.opened("system")
    voice.say(public("One.", "Broken.", "Three."))
    assert listener.next() == Lost("say", "failed", public("Broken.", "Three."), first=True)
