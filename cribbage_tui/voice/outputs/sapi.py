"""The system voice of Windows, through accessible-output2's SAPI 5 output."""

import contextlib
import locale
import re
from typing import Any

from cribbage_tui.voice.outputs.library import build_output, com_object
from cribbage_tui.voice.outputs.speaker import Unavailable

ONECORE_VOICES = r"HKEY_LOCAL_MACHINE\SOFTWARE\Microsoft\Speech_OneCore\Voices"


class Sapi:
    """Speaks with a SAPI voice that knows the game's language."""

    def __init__(self) -> None:
        self._output: Any = None
        self._usual_voice: Any = None
        self._language = ""

    def open(self, language: str) -> None:
        self._output = build_output("sapi5")
        if not self._output.list_voices():
            raise Unavailable("not_installed")
        self._usual_voice = self._output.object.Voice
        self._choose_voice(language)

    def check(self) -> None:
        """SAPI runs inside this process, so it cannot quit."""

    def begin(self, text: str, rate: int, language: str) -> None:
        if language != self._language:
            self._choose_voice(language)
        self._output.set_rate(rate)
        # The text is read as XML, and the library escapes only "<".
        self._output.speak(text.replace("&", "&amp;").replace(">", "&gt;"))

    def braille(self, text: str) -> None:
        """It has no display."""

    def busy(self) -> bool:
        return not self._output.object.WaitUntilDone(0)

    def stop(self) -> None:
        self._output.silence()

    def abort(self) -> None:
        """The COM object belongs to the worker, which closes it next; its speech also ends with the process."""

    def close(self) -> None:
        output, self._output = self._output, None
        if output:
            output.silence()

    def _choose_voice(self, language: str) -> None:
        wanted = re.split("[_-]", language)[0]
        usual = self._usual_voice
        # Any voice makes something of English, but one for another script passes over Arabic in silence.
        able = [voice for voice in (usual, *self._voices()) if wanted in _languages(voice)]
        if not able and wanted != "en":
            raise Unavailable("no_language")
        chosen, speech = able[0] if able else usual, self._output.object
        if chosen.GetDescription() != self._output.get_voice():
            speech.Voice = chosen
            speech.AudioOutput = speech.AudioOutput  # as the library does: a new voice keeps the old one's format
        self._language = language

    def _voices(self) -> list[Any]:
        """SAPI's own, and then those that Windows' Settings add, which it can use but does not list."""
        voices = list(self._output.object.GetVoices())
        with contextlib.suppress(Exception):  # an older Windows has none, and COM's error has no narrower base
            added = com_object("SAPI.SpObjectTokenCategory")
            added.SetId(ONECORE_VOICES, False)
            voices += added.EnumerateTokens()
        return voices


def _languages(voice: Any) -> set[str]:
    """A voice lists Windows language numbers in hexadecimal, as "409;9"; their low ten bits are the language."""
    try:
        numbers = {int(number, 16) & 0x3FF for number in voice.GetAttribute("Language").split(";")}
    except Exception:  # a voice need not have the attribute, and COM's error has no narrower base
        return set()
    return {name.partition("_")[0] for number, name in locale.windows_locale.items() if number & 0x3FF in numbers}
