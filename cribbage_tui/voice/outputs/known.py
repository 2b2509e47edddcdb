"""The outputs that we know, best first, and where each of them works."""

import sys
from dataclasses import dataclass
from typing import TYPE_CHECKING

from cribbage_tui.voice.news import Route

if TYPE_CHECKING:
    from cribbage_tui.voice.outputs.speaker import Speaker

PLATFORM: str = sys.platform


@dataclass(frozen=True)
class KnownOutput:
    """A screen reader or a system voice, by name."""

    name: str
    route: Route
    platform: str

    @property
    def here(self) -> bool:
        return self.platform == (PLATFORM if PLATFORM in ("win32", "darwin") else "unix")


# Left out of accessible-output2's list: System Access and VoiceOver, whose outputs are broken,
# and Window-Eyes, which is discontinued.
OUTPUTS = (
    KnownOutput("NVDA", "reader", "win32"),
    KnownOutput("JAWS", "reader", "win32"),
    KnownOutput("ZDSR", "reader", "win32"),
    KnownOutput("PC-Talker", "reader", "win32"),
    KnownOutput("Dolphin", "reader", "win32"),
    KnownOutput("SAPI", "system", "win32"),
    KnownOutput("Speech Dispatcher", "system", "unix"),
    KnownOutput("say", "system", "darwin"),
)


def outputs_for(route: Route) -> tuple[KnownOutput, ...]:
    return tuple(output for output in OUTPUTS if output.route == route and output.here)


def make_speaker(output: KnownOutput) -> "Speaker":
    """Imports the speech library, so it is called on the thread that will use the speaker."""
    match output.name:
        case "Speech Dispatcher":
            from cribbage_tui.voice.outputs.speech_dispatcher import SpeechDispatcher

            return SpeechDispatcher()
        case "say":
            from cribbage_tui.voice.outputs.say import Say

            return Say()
        case "SAPI":
            from cribbage_tui.voice.outputs.sapi import Sapi

            return Sapi()
        case name:
            from cribbage_tui.voice.outputs.readers import READERS

            return READERS[name]()
