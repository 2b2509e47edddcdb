"""Stands where the game stands: makes voices and keeps their news."""

import contextlib
import threading
from collections.abc import Iterator

from cribbage_tui.voice.bridge import Found, Lost, News, Utterance, Voice
from cribbage_tui.voice.choices import VoiceMode
from tests.support.speech_daemon import wait_until


class Listener:
    def __init__(self) -> None:
        self.news: list[News] = []
        self._read = 0
        self._voices: list[Voice] = []

    def voice(self, mode: VoiceMode, *, rate: int = 0, language: str = "en") -> Voice:
        self._voices.append(Voice(mode, rate=rate, language=language, on_news=self.news.append))
        return self._voices[-1]

    def opened(self, mode: VoiceMode, *, rate: int = 0, language: str = "en") -> Voice:
        voice = self.voice(mode, rate=rate, language=language)
        news = self.next()
        assert isinstance(news, Found), news
        assert not news.again
        return voice

    def next(self) -> News:
        wait_until(lambda: len(self.news) > self._read)
        self._read += 1
        return self.news[self._read - 1]

    def unspoken(self) -> list[str]:
        return [part.text for news in self.news if isinstance(news, Lost) for part in news.unspoken]

    def close(self) -> None:
        for voice in self._voices:
            voice.close()


@contextlib.contextmanager
def voices_ended() -> Iterator[None]:
    """Closing a voice never waits for its threads, and one that is left running would print into the next test."""
    before = set(threading.enumerate())
    yield
    wait_until(lambda: not any(thread.name.startswith("voice") for thread in set(threading.enumerate()) - before))


def public(*texts: str) -> tuple[Utterance, ...]:
    return tuple(Utterance(text) for text in texts)


def private(*texts: str) -> tuple[Utterance, ...]:
    return tuple(Utterance(text, private=True) for text in texts)


def finish(voice: Voice) -> None:
    wait_until(lambda: not voice.speaking)


def run_out_of_patience(voice: Voice) -> None:
    """Make the call that is stuck overdue now. A short limit instead could hit a healthy call on a loaded machine."""

    def expire() -> bool:
        assert voice._worker is not None
        with voice._backlog.changed:
            if voice._worker._deadline is not None:
                voice._worker._deadline = 0.0
                voice._backlog.changed.notify_all()
            return voice.route == "terminal"

    wait_until(expire)
