"""The system voice of Windows, through accessible-output2's own class."""

from collections.abc import Iterator

import pytest

from cribbage_tui.voice import limits
from cribbage_tui.voice.bridge import Found, Lost
from cribbage_tui.voice.choices import VoiceMode
from cribbage_tui.voice.survey import Finding, speech_test
from tests.support.speech_daemon import wait_until
from tests.voice.listener import Listener, finish, private, public
from tests.voice.windows import SapiVoice, SpVoice, windows


@pytest.fixture
def sapi() -> Iterator[SpVoice]:
    with windows() as computer:
        yield computer.sapi


def test_parts_are_said_in_order_and_never_as_xml(sapi: SpVoice, listener: Listener) -> None:
    voice = listener.voice("system")
    voice.say(public("Tom & <Jerry/>", "", "&lt; ]]> \"x\" 'y'", "a\x00\ud800\uffff\u200fb"))
    finish(voice)
    assert sapi.spoken == ["Tom & <Jerry/>", "&lt; ]]> \"x\" 'y'", "a b"]


def test_the_rate_can_change_and_stays_in_range(sapi: SpVoice, listener: Listener) -> None:
    voice = listener.voice("system")
    for rate, sent in ((3, 3), (-99, -10)):
        voice.rate = rate
        voice.say(public("One."))
        finish(voice)
        assert sapi.Rate == sent


def test_a_cut_with_no_text_only_stops(sapi: SpVoice, listener: Listener) -> None:
    sapi.slow = True
    voice = listener.voice("system")
    voice.say(public("One.", "Two."))
    wait_until(lambda: sapi.spoken)
    voice.say((), cut=True)
    wait_until(lambda: len(sapi.calls) == 2)
    assert sapi.calls == [("speak", "One."), ("silence", "")]
    assert not voice.speaking


def test_a_hand_over_lets_a_public_line_finish(sapi: SpVoice, listener: Listener) -> None:
    sapi.slow = True
    voice = listener.voice("system")
    voice.say(public("South has 2.") + private("5 of hearts.") + public("Pass to North."))
    wait_until(lambda: sapi.spoken)
    voice.drop_private()
    sapi.slow = sapi.talking = False
    finish(voice)
    assert sapi.calls == [("speak", "South has 2."), ("speak", "Pass to North.")]


def test_closing_stops_the_speech(sapi: SpVoice, listener: Listener) -> None:
    sapi.slow = True
    voice = listener.voice("system")
    voice.say(public("One.", "Two."))
    wait_until(lambda: sapi.spoken)
    voice.close()
    wait_until(lambda: len(sapi.calls) == 2)
    assert sapi.calls == [("speak", "One."), ("silence", "")]


def test_the_language_chooses_the_voice_and_english_gets_the_usual_one(sapi: SpVoice, listener: Listener) -> None:
    sapi.voices[:0] = [SapiVoice("Odd", None), SapiVoice("Hazel", "809"), SapiVoice("Hoda", "C01")]
    voice = listener.voice("system")
    for language, name in (("ar", "Hoda"), ("en", "David")):
        voice.language = language
        voice.say(public("One."))
        finish(voice)
        assert sapi.Voice.name == name


def test_a_language_with_no_voice_is_printed_instead(sapi: SpVoice, listener: Listener) -> None:
    voice = listener.opened("system")
    voice.language = "ar"
    voice.say(public("دورك."))
    assert listener.next() == Lost("SAPI", "no_language", public("دورك."), first=True)
    voice.language = "en"
    assert listener.next() == Found("SAPI", again=True)


def test_a_line_that_never_ends_is_a_freeze(sapi: SpVoice, listener: Listener, monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.setattr(limits, "time_to_say", lambda text: 0.0)
    sapi.slow = True
    voice = listener.opened("system")
    voice.say(public("One.", "Two."))
    assert listener.next() == Lost("SAPI", "frozen", public("One.", "Two."), first=True)


def test_a_voice_that_keeps_failing_is_left_until_asked_for(sapi: SpVoice, listener: Listener) -> None:
    sapi.has_device = False
    voice = listener.voice("system")
    for _ in range(limits.RELAPSES):
        assert isinstance(listener.next(), Found)
        voice.say(public("One."))
        assert listener.next() == Lost("SAPI", "failed", public("One."), first=True)
    with pytest.raises(AssertionError):
        wait_until(lambda: voice.route == "system", seconds=0.2)
    sapi.has_device = True
    voice.retry()
    assert listener.next() == Found("SAPI", again=True)


@pytest.mark.parametrize(("mode", "used"), [("auto", True), ("system", True), ("reader", False), ("terminal", False)])
def test_the_speech_test_keeps_to_the_mode(sapi: SpVoice, mode: VoiceMode, used: bool) -> None:
    findings = speech_test("Hello.", mode=mode, rate=0, language="en")
    assert Finding("SAPI", used, None if used else "off") in findings
    assert sapi.spoken == ["Hello."] * used


def test_a_voice_that_was_added_in_windows_settings_is_used(listener: Listener) -> None:
    with windows() as computer:
        computer.added_voices.voices = [SapiVoice("Naayf", "401")]
        voice = listener.opened("system", language="ar")
        assert computer.sapi.Voice.name == "Naayf"
        voice.close()
