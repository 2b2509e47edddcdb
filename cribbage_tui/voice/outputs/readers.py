"""Windows screen readers, through accessible-output2's outputs, with what each of them needs put right."""

import sys
from typing import Any

from cribbage_tui.voice.outputs.library import build_on_object, build_output
from cribbage_tui.voice.outputs.speaker import Unavailable


class Reader:
    """A screen reader whose output works as the library gives it."""

    module: str

    def __init__(self) -> None:
        self.output: Any = None

    def open(self, language: str) -> None:
        if self.output is None:
            self.output = self.build()
        self.check()

    def build(self) -> Any:
        return build_output(self.module)

    def check(self) -> None:
        if not self.output.is_active():
            raise Unavailable("not_running")

    def begin(self, text: str, rate: int, language: str) -> None:
        # Not the library's `output`, which raises after it has spoken.
        self.output.speak(text)

    def braille(self, text: str) -> None:
        self.output.braille(text)

    def busy(self) -> bool:
        return False

    def stop(self) -> None:
        self.output.silence()

    def abort(self) -> None:
        """A call into a reader cannot be ended; it returns when the reader thaws or quits."""

    def close(self) -> None:
        """The output is kept, as looking for a reader must be cheap."""


class Nvda(Reader):
    """NVDA, through its controller library."""

    module = "nvda"

    def __init__(self) -> None:
        super().__init__()
        self._is_refusing = False

    def open(self, language: str) -> None:
        super().open(language)
        # NVDA can seem to run and yet refuse text, and the library drops the refusal.
        self.output.lib.nvdaController_speakText.errcheck = self._raise_if_refused
        if self._is_refusing:
            self.output.speak("\t")  # to learn whether it still is; a tab is silent, but empty text is said as "blank"

    def _raise_if_refused(self, status: int, function: object, arguments: object) -> int:
        self._is_refusing = status != 0
        if self._is_refusing:
            raise Unavailable("not_running")
        return status


class Jaws(Reader):
    """JAWS, through its COM object."""

    module = "jaws"

    def build(self) -> Any:
        """The library needs JAWS's type library, which may fail to load. The object itself works without it."""
        try:
            return super().build()
        except (Unavailable, AttributeError, ImportError):  # the last two are from a damaged cache of pywin32's
            return build_on_object(self.module, "FreedomSci.JawsApi")

    def braille(self, text: str) -> None:
        # The text becomes a string in a JAWS script. The library sees to quotes, but not to backslashes.
        self.output.braille(text.replace("\\", "\\\\"))

    def stop(self) -> None:
        self.output.speak("", interrupt=True)  # it has no `silence`


class Zdsr(Reader):
    """ZDSR, through its DLL."""

    module = "zdsr"

    def check(self) -> None:
        super().check()
        # The library takes every state but "not running" for a working reader, errors too.
        if self.output.lib.GetSpeakState() not in (3, 4):  # speaking, quiet
            raise Unavailable("not_running")


class PcTalker(Reader):
    """PC-Talker, through its DLL."""

    module = "pc_talker"


class Dolphin(Reader):
    """Dolphin's readers, whose DLL is only 32-bit."""

    module = "dolphin"

    def open(self, language: str) -> None:
        if sys.maxsize > 2**32:
            raise Unavailable("needs_32_bit")
        super().open(language)


READERS: dict[str, type[Reader]] = {"NVDA": Nvda, "JAWS": Jaws, "ZDSR": Zdsr, "PC-Talker": PcTalker, "Dolphin": Dolphin}
