"""Builds one of accessible-output2's Windows outputs by itself, with nothing on the screen.

The library's `Auto` is no use: it falls through to a system voice, and one broken output takes it down whole.
"""

import contextlib
import importlib
import sys
import sysconfig
import threading
from collections.abc import Iterator
from typing import Any, TextIO

from cribbage_tui.voice.outputs.speaker import Unavailable

NOT_REGISTERED = (-2147221005, -2147221164)  # CO_E_CLASSSTRING and REGDB_E_CLASSNOTREG


def build_output(module: str) -> Any:
    with hushed():
        import pythoncom

        pythoncom.CoInitialize()
        from accessible_output2.outputs.base import OutputError

        output_class = importlib.import_module(f"accessible_output2.outputs.{module}").output_class
        try:
            return output_class()
        except OutputError:
            raise Unavailable("not_installed") from None
        except OSError:  # the DLL comes with the library, so this says nothing of the reader
            raise Unavailable("needs_intel" if sysconfig.get_platform() == "win-arm64" else "would_not_load") from None


def build_on_object(module: str, name: str) -> Any:
    """An output round a COM object that is reached with no type library."""
    output_class = importlib.import_module(f"accessible_output2.outputs.{module}").output_class
    output = output_class.__new__(output_class)
    output.object = com_object(name)
    return output


def com_object(name: str) -> Any:
    dynamic, types = importlib.import_module("win32com.client.dynamic"), importlib.import_module("pywintypes")
    try:
        return dynamic.Dispatch(name)
    except types.com_error as error:
        raise Unavailable("not_installed" if error.args[0] in NOT_REGISTERED else "would_not_load") from None


@contextlib.contextmanager
def hushed() -> Iterator[None]:
    """Drop what this thread prints (pywin32 reports on its cache), while the game's thread prints as ever."""
    filters = {name: _ThreadFilter(stream) for name in ("stdout", "stderr") if (stream := getattr(sys, name))}
    for name, stream_filter in filters.items():
        setattr(sys, name, stream_filter)
    try:
        yield
    finally:
        for name, stream_filter in filters.items():
            stream_filter.muted = None
            if getattr(sys, name) is stream_filter:
                setattr(sys, name, stream_filter.stream)


class _ThreadFilter:
    """A stream that drops what one thread writes."""

    def __init__(self, stream: TextIO) -> None:
        self.stream = stream
        self.muted: int | None = threading.get_ident()

    def write(self, text: str) -> int:
        return len(text) if threading.get_ident() == self.muted else self.stream.write(text)

    def __getattr__(self, name: str) -> Any:
        return getattr(self.stream, name)
