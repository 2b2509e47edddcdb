import contextlib
from collections.abc import Iterator

import pytest

from cribbage_tui.voice import limits
from tests.voice.listener import Listener, voices_ended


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
    with voices_ended(), contextlib.closing(Listener()) as listener:
        yield listener
