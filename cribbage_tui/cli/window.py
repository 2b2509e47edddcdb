"""Keeping a window on Windows open until its last words have been heard.

A console closes with the last program in it. So it stays only if there is a shell in it, as there is not after
Windows+R or the Start menu.
"""

import contextlib
import os
import re
import sys
import time
from pathlib import PureWindowsPath

from cribbage_tui.text.language import words_in
from cribbage_tui.text.program import window

# Each of these only starts Python, and ends when it does. The last is Wine's.
STARTER = re.compile(r"py|pymanager|python[\d.]*t?|cribbage|pipx|uvx?|start", re.IGNORECASE)
LAUNCHER_VARIABLE = "CRIBBAGE_LAUNCHER"  # set by the portable folder's launcher, whose cmd ends with it
FEW_WORDS = 8
SECONDS, SECONDS_A_WORD = 1.5, 0.4
MOST_PROGRAMS = 64
QUERY_LIMITED_INFORMATION = 0x1000


def closes_with_us() -> bool:
    programs = _console_programs()
    others = [name.lower() for name in programs if not STARTER.fullmatch(name)]
    return bool(programs) and (not others or (others == ["cmd"] and LAUNCHER_VARIABLE in os.environ))


def hold(last_words: str | None) -> None:
    """A goodbye gets its moment. Anything longer waits for Enter, and so does a fault, for which give None."""
    with contextlib.suppress(KeyboardInterrupt, OSError):
        if last_words is not None and words_in(last_words) <= FEW_WORDS:
            time.sleep(SECONDS + SECONDS_A_WORD * words_in(last_words))
        else:
            print(window.to_close(), flush=True)
            _wait_for_enter()


if sys.platform == "win32":
    import ctypes
    import msvcrt
    from ctypes import wintypes

    def _console_programs() -> list[str]:
        """The names of those in our console, with an empty one for any that cannot be asked."""
        kernel = ctypes.WinDLL("kernel32")
        kernel.OpenProcess.restype = wintypes.HANDLE
        ids, names = (wintypes.DWORD * MOST_PROGRAMS)(), []
        number = kernel.GetConsoleProcessList(ids, MOST_PROGRAMS)
        for each in ids[:number]:
            process = wintypes.HANDLE(kernel.OpenProcess(QUERY_LIMITED_INFORMATION, False, each))
            path = ctypes.create_unicode_buffer(2**15)
            kernel.QueryFullProcessImageNameW(process, 0, path, ctypes.byref(wintypes.DWORD(len(path))))
            kernel.CloseHandle(process)
            names.append(PureWindowsPath(path.value).stem)
        return names

    def _wait_for_enter() -> None:
        """Or for Control+C. Keys that were pressed before now do not count."""
        while msvcrt.kbhit():
            msvcrt.getwch()
        while msvcrt.getwch() not in "\r\n\x03":
            pass

else:

    def _console_programs() -> list[str]:
        return []

    def _wait_for_enter() -> None:
        input()
