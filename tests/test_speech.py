"""A game through NVDA and JAWS, with stand-ins for the DLL and the COM object alone."""

import contextlib
import queue

import pytest

from cribbage_tui.speech import Speech
from tests.sitter import Sitter
from tests.speech_daemon import wait_until
from tests.voice.windows import windows


@pytest.fixture(params=["nvda", "jaws"])
def reader(request):
    with windows() as computer:
        yield getattr(computer, request.param)


@contextlib.contextmanager
def game(home, voice):
    sitter, news = Sitter(home, f"--voice {voice} play --players North,bot --seed 1"), queue.SimpleQueue()
    sitter.context.preferences.change_for_this_run(sounds=False)
    with contextlib.closing(Speech(sitter.context, news.put, one_shot=False)) as speech:
        yield sitter, speech, news


def printed(speech, sitter):
    return [message.text for message in speech.say(sitter.reply)]


def test_a_burst_is_one_message_in_speech_and_braille_and_is_not_printed(home, reader):
    reader.running = True
    with game(home, "reader") as (sitter, speech, _news):
        assert printed(speech, sitter) == []
        wait_until(lambda: reader.brailled)
        assert [text.split() for text in (*reader.spoken, *reader.brailled)] == [sitter.said.split()] * 2
        sitter.context.preferences.change_for_this_run(print_announcements=True)
        sitter.press("b")
        assert printed(speech, sitter) == ["North has the crib."]


def test_a_reader_that_quits_loses_nothing_and_one_that_starts_is_taken_up(home, reader):
    reader.running = True
    with game(home, "reader") as (sitter, speech, news):
        printed(speech, sitter)
        wait_until(lambda: reader.brailled)
        reader.running = False
        sitter.press("f")
        told = printed(speech, sitter)
        sitter.send(news.get(timeout=30))
        assert (told + printed(speech, sitter)).count("No starting card yet.") == 1
        assert "is printed" in sitter.said
        reader.running = True
        sitter.send(news.get(timeout=30))
        assert printed(speech, sitter) == []
        wait_until(lambda: reader.spoken[-1].startswith("Speaking through"))


def test_with_no_reader_auto_prints_and_says_nothing(home, reader):
    with game(home, "auto") as (sitter, speech, news):
        assert "\n".join(printed(speech, sitter)) == sitter.said
        assert (reader.calls, news.empty()) == ([], True)
