"""The game's shortcut in Windows' Start menu. It runs this very Python, so it suits any way of installing."""

import contextlib
import os
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import pythoncom
import win32api
from win32com.shell import shell, shellcon

NAME = "Cribbage.lnk"
# The folder that holds the package, in which `-m` finds it even if it was never installed.
WORKING_FOLDER = Path(__file__).parents[2]


def is_added() -> bool:
    """A shortcut to another copy of the game does not count, and adding replaces it."""
    with contextlib.suppress(OSError), _shortcut() as (shortcut, file):
        file.Load(str(_path()))
        return os.path.samefile(shortcut.GetWorkingDirectory(), WORKING_FOLDER)
    return False


def add() -> None:
    """OSError if it cannot."""
    with _shortcut() as (shortcut, file):
        path = _path()
        shortcut.SetPath(win32api.GetShortPathName(sys.executable))  # Wine loses letters that are not Latin
        shortcut.SetArguments("-m cribbage_tui")
        shortcut.SetWorkingDirectory(str(WORKING_FOLDER))
        file.Save(str(path), True)
    if "LocalCache" in Path(os.path.realpath(path)).parts:  # where Windows hides what the Store's Python writes
        path.unlink()
        raise PermissionError(path)


def remove() -> None:
    """OSError if it cannot."""
    _path().unlink(missing_ok=True)


def _path() -> Path:
    return Path(shell.SHGetFolderPath(0, shellcon.CSIDL_PROGRAMS, None, 0)) / NAME


@contextlib.contextmanager
def _shortcut() -> Iterator[tuple[Any, Any]]:
    """An empty shortcut, and the same as a file."""
    try:
        pythoncom.CoInitialize()
        shortcut = pythoncom.CoCreateInstance(
            shell.CLSID_ShellLink, None, pythoncom.CLSCTX_INPROC_SERVER, shell.IID_IShellLink
        )
        yield shortcut, shortcut.QueryInterface(pythoncom.IID_IPersistFile)
    except (pythoncom.com_error, win32api.error) as error:
        raise OSError(*error.args[:2]) from error
