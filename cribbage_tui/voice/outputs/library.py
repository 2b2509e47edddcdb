"""Builds one of accessible-output2's Windows outputs by itself, with nothing on the screen.

The library's `Auto` is no use: it falls through to a system voice, and one broken output takes it down whole.
"""

import contextlib
import importlib
import sys
import threading
from collections.abc import Iterator
from typing import Any, TextIO

from cribbage_tui.voice.outputs.speaker import Unavailable


def build_output(module: str) -> Any:
    with hushed():
        import pythoncom

        pythoncom.CoInitialize()
        from accessible_output2.outputs.base import OutputError

        output_class = importlib.import_module(f"accessible_output2.outputs.{module}").output_class
        try:
            return output_class()
        except (OutputError, OSError):
            raise Unavailable("not_installed") from None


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
