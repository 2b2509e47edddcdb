"""The system voice of Windows, through accessible-output2's SAPI 5 output."""

import locale
import re
from typing import Any

from cribbage_tui.voice.outputs.library import build_output
from cribbage_tui.voice.outputs.speaker import Unavailable


class Sapi:
    """Speaks with a SAPI voice that knows the game's language."""

    def __init__(self) -> None:
        self._output: Any = None
        self._usual_voice = ""
        self._language = ""

    def open(self, language: str) -> None:
        self._output = build_output("sapi5")
        if not self._output.list_voices():
            raise Unavailable("not_installed")
        self._usual_voice = self._output.get_voice()
        self._choose_voice(language)

    def check(self) -> None:
        """SAPI runs inside this process, so it cannot quit."""

    def begin(self, text: str, rate: int, language: str) -> None:
        if language != self._language:
            self._choose_voice(language)
        self._output.set_rate(rate)
        # The text is read as XML, and the library escapes only "<".
        self._output.speak(text.replace("&", "&amp;").replace(">", "&gt;"))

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
        able = [voice.GetDescription() for voice in self._output.object.GetVoices() if wanted in _languages(voice)]
        # Any voice makes something of English, but one for another script passes over Arabic in silence.
        if not able and wanted != "en":
            raise Unavailable("no_language")
        name = able[0] if able and self._usual_voice not in able else self._usual_voice
        if name != self._output.get_voice():
            self._output.set_voice(name)
        self._language = language


def _languages(voice: Any) -> set[str]:
    """A voice lists Windows language numbers in hexadecimal, as "409;9"; their low ten bits are the language."""
    try:
        numbers = {int(number, 16) & 0x3FF for number in voice.GetAttribute("Language").split(";")}
    except Exception:  # a voice need not have the attribute, and COM's error has no narrower base
        return set()
    return {name.partition("_")[0] for number, name in locale.windows_locale.items() if number & 0x3FF in numbers}
