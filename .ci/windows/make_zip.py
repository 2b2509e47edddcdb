"""Lays out the portable folder and zips it. `.ci/make-windows-zip` fetches what it needs, and runs it."""

import argparse
import shutil
from pathlib import Path

import licences
import pages
import runtime

from cribbage_tui.languages import languages
from cribbage_tui.text import window
from cribbage_tui.text.language import use_language

ROOT = Path(__file__).parents[2]
LAUNCHER, RUNTIME = "Play cribbage.cmd", "Runtime"


def launcher() -> bytes:
    """From inside a ZIP, Windows unpacks the launcher alone. It has no blocks, as a bracket in a path would end one."""
    said = []
    for code in languages():
        use_language(code)
        said += (f"echo {line}" for line in window.not_unzipped(LAUNCHER.removesuffix(".cmd")).splitlines())
    python = f'"%~dp0{RUNTIME}\\python.exe"'
    lines = (
        "@echo off",
        "setlocal",
        "title Cribbage",
        f"if not exist {python} goto not_unzipped",
        'set "CRIBBAGE_LAUNCHER=1"',
        f"{python} -m cribbage_tui %*",
        "exit /b %errorlevel%",
        ":not_unzipped",
        "chcp 65001 >nul",
        *said,
        "pause >nul",
        "exit /b 1",
    )
    return "".join(line + "\r\n" for line in lines).encode()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("python", type=Path, help="a conda environment with Python for Windows")
    parser.add_argument("folder", type=Path, help="where to lay the files out; it must not exist")
    parser.add_argument("zip", type=Path)
    given = parser.parse_args()
    folder: Path = given.folder

    libraries = runtime.install_game(ROOT, folder / RUNTIME)
    taken = runtime.copy_python(given.python, folder / RUNTIME)
    licences.gather(given.python, taken, libraries, folder / "Licences")
    pages.write(ROOT, folder)
    (folder / LAUNCHER).write_bytes(launcher())
    # No folder at the top: Extract All makes one, and opens it.
    made = Path(shutil.make_archive(str(given.zip.with_suffix("")), "zip", folder))
    print(f"{given.zip} is {made.stat().st_size / 10**6:.1f} MB.")


if __name__ == "__main__":
    main()
