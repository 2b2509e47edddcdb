"""The one file that a player opens."""

from pathlib import Path

from cribbage_tui.languages import languages
from cribbage_tui.text.language import use_language
from cribbage_tui.text.program import window

NAME, RUNTIME = "Play cribbage", "Runtime"


def write(folder: Path) -> None:
    """From inside a ZIP, Windows unpacks the launcher alone. It has no blocks, as a bracket in a path would end one."""
    said = []
    for code in languages():
        use_language(code)
        said += (f"echo {line}" for line in window.not_unzipped(NAME).splitlines())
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
    (folder / f"{NAME}.cmd").write_bytes("".join(line + "\r\n" for line in lines).encode())
