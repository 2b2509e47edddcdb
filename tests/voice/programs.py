"""Small scripts in the place of `say` and the sound players."""

import os
import sys
from pathlib import Path

import pytest

needs_shell = pytest.mark.skipif(sys.platform == "win32", reason="the stand-ins are shell scripts")


def install(folder: Path, name: str, body: str) -> None:
    """The script runs in `folder`, with the usual tools although the test's PATH has only that folder."""
    script = folder / name
    script.write_text(f'#!/bin/sh\nPATH="{os.defpath}"\ncd "{folder}"\n{body}\n', encoding="utf-8")
    script.chmod(0o700)


def lines(path: Path) -> list[str]:
    return path.read_text(encoding="utf-8").splitlines() if path.exists() else []


def is_alive(pid: int) -> bool:
    try:
        os.kill(pid, 0)
    except ProcessLookupError:
        return False
    return True
