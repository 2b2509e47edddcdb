"""Windows for accessible-output2's own output classes, with stand-ins for the DLLs and COM objects under them.

with windows() as pc:
    pc.nvda.running = True
    ...
    assert pc.nvda.spoken == ["Round 1."]
"""

import contextlib
import ctypes
import importlib
import sys
import threading
from collections.abc import Iterator
from types import SimpleNamespace
from typing import Any
from xml.etree import ElementTree

import pytest

from cribbage_tui.voice.outputs import known
from tests.voice.listener import voices_ended

RPC_SERVER_UNAVAILABLE = 1722


class ComError(Exception):
    pass


class Program:
    """`calls` is all that it was told, in order: ("speak", text), ("braille", text) or ("silence", "")."""

    def __init__(self) -> None:
        self.running = False
        self.calls: list[tuple[str, str]] = []
        self.stuck = threading.Event()
        self._awake = threading.Event()
        self._awake.set()

    @property
    def spoken(self) -> list[str]:
        return [text for kind, text in self.calls if kind == "speak"]

    @property
    def brailled(self) -> list[str]:
        return [text for kind, text in self.calls if kind == "braille"]

    def freeze(self) -> None:
        """The next text that it is given sets `stuck`, and that call does not return until `thaw`."""
        self._awake.clear()

    def thaw(self) -> None:
        self._awake.set()

    def note(self, kind: str, text: str = "") -> None:
        if not self._awake.is_set():
            self.stuck.set()
            self._awake.wait()
        self.calls.append((kind, text))


class NvdaDll(Program):
    """Real ctypes function pointers, so that text is converted as it is for the DLL."""

    def __init__(self) -> None:
        super().__init__()
        self.asleep = False
        self.looks = 0
        plain, with_text = ctypes.CFUNCTYPE(ctypes.c_int), ctypes.CFUNCTYPE(ctypes.c_int, ctypes.c_wchar_p)
        self.nvdaController_testIfRunning = plain(self._test_if_running)
        self.nvdaController_cancelSpeech = plain(lambda: self._call("silence", ""))
        self.nvdaController_speakText = with_text(lambda text: self._call("speak", text))
        self.nvdaController_brailleMessage = with_text(lambda text: self._call("braille", text))

    def _test_if_running(self) -> int:
        self.looks += 1
        return 0 if self.running else RPC_SERVER_UNAVAILABLE

    def _call(self, kind: str, text: str) -> int:
        if not self.running:
            return RPC_SERVER_UNAVAILABLE
        if self.asleep:
            return -1
        is_blank = not text.strip(" \n\r\0\xa0")
        if kind == "speak" and is_blank:
            self.note(kind, "blank")  # as a real NVDA does
        elif (kind, text) != ("speak", "\t"):  # of which a real one says nothing
            self.note(kind, text)
        return 0


class JawsApi(Program):
    def SayString(self, text: str, flush: bool) -> bool:
        if self.running and flush:
            self.note("silence")
        if self.running and text.strip():
            self.note("speak", text.strip())
        return self.running

    def RunFunction(self, script: str) -> bool:
        """The text is noted as it stands in the script."""
        if self.running:
            self.note("braille", script.removeprefix('BrailleString("').removesuffix('")'))
        return self.running


class SapiVoice:
    def __init__(self, name: str, language: str | None) -> None:
        self.name, self._language = name, language

    def GetDescription(self) -> str:
        return self.name

    def GetAttribute(self, name: str) -> str:
        if name != "Language" or self._language is None:
            raise ComError(name)
        return self._language


class SpVoice(Program):
    """With `slow` set, a line is being said until it is purged or `talking` is cleared."""

    def __init__(self) -> None:
        super().__init__()
        self.voices = [SapiVoice("David", "409;9")]
        self.Voice = self.voices[0]
        self.AudioOutput = object()
        self.Rate = 0
        self.slow = self.talking = False
        self.has_device = True

    def GetVoices(self) -> list[SapiVoice]:
        return self.voices

    def Speak(self, text: str, flags: int) -> None:
        assert flags & 1, "a call that waits for the speech could not be cut"
        if flags & 2:
            self.talking = False
            self.note("silence")
        elif words := "".join(ElementTree.fromstring(text).itertext()):
            if not self.has_device:
                raise ComError("no audio device")
            self.talking = self.slow
            self.note("speak", words)

    def WaitUntilDone(self, milliseconds: int) -> bool:
        return not self.talking


class AddedVoices:
    """The voices that Windows' Settings add."""

    def __init__(self) -> None:
        self.voices: list[SapiVoice] = []
        self._category = ""

    def SetId(self, category: str, create: bool) -> None:
        self._category = category

    def EnumerateTokens(self) -> list[SapiVoice]:
        return self.voices if self._category.endswith("Speech_OneCore\\Voices") else []


class Computer:
    def __init__(self) -> None:
        self.nvda, self.jaws, self.sapi = NvdaDll(), JawsApi(), SpVoice()
        self.added_voices = AddedVoices()
        self.com_objects: dict[str, object] = {
            "FreedomSci.JawsApi": self.jaws,
            "SAPI.SPVoice": self.sapi,
            "SAPI.SpObjectTokenCategory": self.added_voices,
        }
        self.type_libraries = True
        self.dlls: dict[str, object] = {"nvdaControllerClient": self.nvda}  # by how the file's name starts
        self._com_thread = threading.local()

    def co_initialize(self) -> None:
        self._com_thread.ready = True

    def load_com(self, *names: str) -> object:
        print("Rebuilding cache of generated files for COM support...")  # as pywin32 does on its first run
        if not self.type_libraries:
            raise TypeError("This COM object can not automate the makepy process")
        return self.dispatch(names[0])

    def dispatch(self, name: str) -> object:
        if getattr(self._com_thread, "ready", False) and name in self.com_objects:
            return self.com_objects[name]
        raise ComError(-2147221005, "Invalid class string")

    def load_library(self, name: str, cdll: bool = False) -> object:
        for start, dll in self.dlls.items():
            if name.startswith(start):
                return dll
        raise OSError(name)


@contextlib.contextmanager
def windows() -> Iterator[Computer]:
    """No reader runs at first. Close each voice before the block ends."""
    computer = Computer()
    base = importlib.import_module("accessible_output2.outputs.base")
    modules: dict[str, Any] = {
        "pythoncom": SimpleNamespace(CoInitialize=computer.co_initialize),
        "pywintypes": SimpleNamespace(com_error=ComError),
        "win32gui": SimpleNamespace(FindWindow=lambda *names: 0),
        "win32com.client.dynamic": SimpleNamespace(Dispatch=computer.dispatch),
        "libloader.com": SimpleNamespace(load_com=computer.load_com),
    }
    with pytest.MonkeyPatch.context() as patch, voices_ended():
        patch.setattr(known, "PLATFORM", "win32")
        patch.setattr(base, "load_library", computer.load_library)
        for name, module in modules.items():
            patch.setitem(sys.modules, name, module)
        for name in ("jaws", "sapi5"):
            output = importlib.import_module(f"accessible_output2.outputs.{name}")
            patch.setattr(output, "load_com", computer.load_com)
            patch.setattr(output, "pywintypes", modules["pywintypes"])
        try:
            yield computer
        finally:
            for program in (computer.nvda, computer.jaws, computer.sapi):
                program.thaw()
