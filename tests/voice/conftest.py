import threading
from collections.abc import Iterator

import pytest

from cribbage_tui.voice import limits
from tests.speech_daemon import wait_until
from tests.voice.listener import Listener


@pytest.fixture(autouse=True)
def patient_limits(monkeypatch: pytest.MonkeyPatch) -> None:
    """A loaded machine must not look frozen. A test that freezes something shortens the limit at that point."""
    monkeypatch.setattr(limits, "ANSWER", 60.0)
    monkeypatch.setattr(limits, "OPENING", 60.0)
    monkeypatch.setattr(limits, "START_OF_SPEECH", 60.0)
    monkeypatch.setattr(limits, "PAUSES", (0.02,))


@pytest.fixture
def listener() -> Iterator[Listener]:
    """Name it after the fixture with the output, so that the voice is gone before the output is."""
    before = set(threading.enumerate())
    listener = Listener()
    yield listener
    listener.close()
    wait_until(lambda: not any(thread.name.startswith("voice") for thread in set(threading.enumerate()) - before))
