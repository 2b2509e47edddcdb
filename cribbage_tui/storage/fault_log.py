"""Keeping what is needed to mend a fault."""

import platform
import sys
import traceback
from pathlib import Path

from cribbage_tui.storage import files
from cribbage_tui.version import VERSION

KEPT_CHARACTERS = 200_000


def details_of(error: BaseException) -> str:
    heading = f"{files.timestamp()}, version {VERSION}, Python {platform.python_version()} on {sys.platform}\n"
    return heading + "".join(traceback.format_exception(error))


def faults_path(home: Path) -> Path:
    return home / "faults.txt"


def keep_fault(home: Path, error: BaseException) -> Path | None:
    """Add the traceback to a file in the game's folder, and give that file. None if it cannot be written."""
    path = faults_path(home)
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        earlier = path.read_text(encoding="utf-8", errors="replace") if path.is_file() else ""
        files.write_whole(path, f"{earlier[-KEPT_CHARACTERS:]}{details_of(error)}\n")
    except OSError:
        return None
    return path
