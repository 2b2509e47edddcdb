"""The window that would close with the game, and the Start menu. Windows itself is stood in for."""

import json
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

from cribbage_tui.app.context.terminal import Terminal
from cribbage_tui.cli import fault_report, program, window
from tests.support.sitter import Sitter


@pytest.mark.parametrize(
    ("programs", "launched", "closes"),
    [
        (["python", "py"], False, True),
        (["python3.13", "Python", "cribbage"], False, True),
        (["python", "cribbage", "uv", "uvx"], False, True),
        (["python", "cmd"], True, True),
        (["python", "cmd"], False, False),
        (["python", "cmd", "powershell"], True, False),
        (["python", ""], False, False),
        ([], False, False),
    ],
)
def test_a_window_closes_unless_it_holds_a_shell(monkeypatch, programs, launched, closes):
    monkeypatch.setattr(window, "_console_programs", lambda: programs)
    if launched:
        monkeypatch.setenv("CRIBBAGE_LAUNCHER", "1")
    assert window.closes_with_us() == closes


@pytest.fixture
def waits(monkeypatch):
    """Each wait of a window that closes with the game: its seconds, or Enter."""
    waits = []
    monkeypatch.setattr(program, "_window_closes", lambda: True)
    monkeypatch.setattr(window, "time", SimpleNamespace(sleep=waits.append))
    monkeypatch.setattr(window, "_wait_for_enter", lambda: waits.append("Enter"))
    return waits


@pytest.mark.parametrize(("command", "status"), [("play --best-of 4", 2), ("--version", 0), ("count 5 5 5 j 5", 0)])
def test_an_answer_or_a_refusal_waits_for_enter(waits, capsys, command, status):
    assert (program.main(command.split()), waits) == (status, ["Enter"])
    assert capsys.readouterr().out.endswith("Press Enter to close this window.\n")


def test_a_goodbye_gets_a_moment_and_a_warning_waits_for_enter(waits, monkeypatch):
    for said in ("The game is saved. Goodbye.", "The game is not saved. Your latest answers are not saved. Goodbye."):
        monkeypatch.setattr(program, "_drive", lambda *_given, said=said, **_how: said)
        program.main([])
    assert waits == [3.5, "Enter"]


@pytest.mark.parametrize(("words", "spoken"), [([], False), (["--voice", "system"], True)])
def test_a_fault_waits_for_enter_and_is_spoken_by_the_system_s_voice(waits, monkeypatch, words, spoken):
    said = []
    monkeypatch.setattr(program, "_drive", lambda *_given, **_how: 1 / 0)
    monkeypatch.setattr(fault_report, "speech_test", lambda text, **_how: said.append(text))
    assert (program.main(words), waits) == (1, ["Enter"])
    assert ["stopped on a fault" in each and "Press Enter" in each for each in said] == [True] * spoken


class ComError(Exception):
    pass


class Shortcut:
    def __init__(self):
        self.kept = {}

    def __getattr__(self, name):
        if name.startswith("Set"):
            return lambda value: self.kept.update({name[3:]: value})
        return lambda: self.kept[name.removeprefix("Get")]

    def QueryInterface(self, _kind):
        return self

    def Load(self, path):
        if not Path(path).exists():
            raise ComError(2, "not found")
        self.kept = json.loads(Path(path).read_text())

    def Save(self, path, _remember):
        if not Path(path).parent.exists():
            raise ComError(5, "denied")
        Path(path).write_text(json.dumps(self.kept))


@pytest.fixture
def start_menu(tmp_path, monkeypatch):
    places = SimpleNamespace(folder=tmp_path / "Programs")
    places.folder.mkdir()
    ids = dict.fromkeys(("CLSCTX_INPROC_SERVER", "IID_IPersistFile", "CLSID_ShellLink", "IID_IShellLink"))
    shell = SimpleNamespace(SHGetFolderPath=lambda *_given: str(places.folder), **ids)
    modules = {
        "pythoncom": SimpleNamespace(
            CoInitialize=lambda: None, CoCreateInstance=lambda *_given: Shortcut(), com_error=ComError, **ids
        ),
        "win32api": SimpleNamespace(GetShortPathName=str, error=ComError),
        "win32com": SimpleNamespace(),
        "win32com.shell": SimpleNamespace(shell=shell, shellcon=SimpleNamespace(CSIDL_PROGRAMS=2)),
    }
    for name, module in modules.items():
        monkeypatch.setitem(sys.modules, name, module)
    from cribbage_tui.storage import shortcut

    for name, module in {"shell": shell, **modules}.items():
        monkeypatch.setattr(shortcut, name, module, raising=False)
    return places


def in_settings(home, **terminal):
    sitter = Sitter(home, terminal=Terminal(**terminal))
    sitter.choose("Settings")
    return sitter


def test_a_setting_adds_this_python_to_the_start_menu_and_takes_it_away(home, start_menu):
    assert not [label for label in in_settings(home).labels if "Start menu" in label]
    path = start_menu.folder / "Cribbage.lnk"
    path.write_text(json.dumps({"WorkingDirectory": str(start_menu.folder)}))  # of another copy
    assert in_settings(home, on_windows=True).choose("In the Start menu: off").startswith("Next time, press")
    kept = json.loads(path.read_text())
    assert (kept["Path"], kept["Arguments"]) == (sys.executable, "-m cribbage_tui")
    assert (Path(kept["WorkingDirectory"]) / "cribbage_tui" / "__main__.py").exists()
    sitter = in_settings(home, on_windows=True)
    sitter.choose("In the Start menu: on")
    assert "In the Start menu: off" in sitter.labels and not path.exists()


@pytest.mark.parametrize("folder", ["missing", "LocalCache"])
def test_a_start_menu_that_refuses_or_hides_the_shortcut_is_told_of(home, start_menu, folder):
    (start_menu.folder / "LocalCache").mkdir()
    start_menu.folder /= folder
    sitter = in_settings(home, on_windows=True)
    assert sitter.choose("In the Start menu") == "Windows did not let the game change the Start menu."
    assert "In the Start menu: off" in sitter.labels
