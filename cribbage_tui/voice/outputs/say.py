"""The system voice of macOS, through its `say` program."""

import re
import shutil
import subprocess

from cribbage_tui.voice import limits
from cribbage_tui.voice.child import Child
from cribbage_tui.voice.outputs.speaker import Unavailable

_USUAL_WORDS_A_MINUTE = 175
_LISTED_VOICE = re.compile(r"^(.+?)\s+([a-z]{2,3})[_-][\w-]+\s+#", re.MULTILINE)  # Majed   ar_001   # a sample


class Say:
    """Runs `say` once for each line."""

    def __init__(self) -> None:
        self._child = Child()
        self._voices: dict[str, str] = {}

    def open(self, language: str) -> None:
        if shutil.which("say") is None:
            raise Unavailable("not_installed")
        self._child = Child()
        self._voice_options(language)

    def check(self) -> None:
        """Each line has a process of its own, so there is nothing between lines to lose."""

    def begin(self, text: str, rate: int, language: str) -> None:
        speed = ("-r", str(round(_USUAL_WORDS_A_MINUTE * 2 ** (rate / 10)))) if rate else ()
        # On standard input the text cannot be taken for an option, and no list of processes shows a hand.
        self._child.start(["say", *self._voice_options(language), *speed, "-f", "-"], text.encode() + b"\n")

    def braille(self, text: str) -> None:
        """It has no display."""

    def busy(self) -> bool:
        status = self._child.status()
        if status:
            raise Unavailable("failed")
        return status is None

    def stop(self) -> None:
        self._child.stop()

    def abort(self) -> None:
        self._child.end()

    def close(self) -> None:
        self._child.stop()

    def _voice_options(self, language: str) -> tuple[str, ...]:
        language = re.split("[_-]", language)[0]
        if language == "en":
            return ()  # the voice that the player chose in the system's settings
        if language not in self._voices:
            self._voices = _voices_by_language()
        if language not in self._voices:
            raise Unavailable("no_language")
        return ("-v", self._voices[language])


def _voices_by_language() -> dict[str, str]:
    listing = subprocess.run(
        ["say", "-v", "?"], stdin=subprocess.DEVNULL, capture_output=True, timeout=limits.OPENING, check=True
    )
    voices = _LISTED_VOICE.findall(listing.stdout.decode(errors="replace"))
    return {language: name for name, language in reversed(voices)}
