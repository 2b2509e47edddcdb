"""The settings file. Only what the player changes is written, so all else in it stays as they left it."""

import json
import os
import re
from collections.abc import Mapping
from dataclasses import asdict
from pathlib import Path
from typing import Any

from cribbage_tui.storage import files
from cribbage_tui.storage.faults import Unreadable
from cribbage_tui.storage.settings import Settings, read_setting
from cribbage_tui.table.setup import OPTIONS

FORMAT = "cribbage settings"
VERSION = 1

_KEYS = Settings().by_key().keys()
_STRING_OR_SLIP = re.compile(r'"[^"\\]*(?:\\.[^"\\]*)*"?|(true|false|null)|(,(?=\s*[}\]])|\xa0)', re.IGNORECASE)


class SettingsFile:
    """Reads the settings as people may have edited them, and writes changes among them."""

    def __init__(self, home: Path) -> None:
        self.path = home / "settings.json"

    def load(self) -> tuple[Settings, tuple[str, ...]]:
        """The settings, and the keys whose bad values fell back to their defaults."""
        values: dict[str, Any] = {}
        bad = []
        for key, written in self._read().items():
            if _plain(key) in _KEYS:
                try:
                    values[_plain(key)] = read_setting(_plain(key), written)
                except ValueError:
                    bad.append(_plain(key))
        settings = Settings().changed(values)
        options = settings.options
        clashes = {
            "score_limit": not options["score_limit"] and not options["rounds"],
            "called_muggins": options["called_muggins"] and not options["mugging"],
            "games": options["games"] and options["best_of"],
        }
        dropped = {key: OPTIONS[key].default for key, clash in clashes.items() if clash}
        return settings.changed(dropped), (*bad, *dropped)

    def change(self, changes: Mapping[str, object]) -> None:
        """Unreadable for a file that must not be overwritten, and OSError if it cannot be written."""
        with files.locked(self.path):
            data = self._read() or {"format": FORMAT, "version": VERSION, **Settings().by_key()}
            spelled = {_plain(key): key for key in data}
            data |= {spelled.get(key, key): value for key, value in changes.items()}
            files.write_whole(self.path, json.dumps(data, indent=2, ensure_ascii=False, default=asdict) + "\n")

    def _read(self) -> dict[str, Any]:
        if not os.path.exists(self.path):
            return {}
        text = files.read_text(self.path)
        try:
            data = files.parse_object(self.path, text)
        except Unreadable as fault:
            if fault.cause != "broken":
                raise
            text = _STRING_OR_SLIP.sub(_mended, text)
            data = files.parse_object(self.path, text)
        about = {_plain(key): value for key, value in data.items()}
        if str(about.get("format", FORMAT)).lower() != FORMAT:
            raise Unreadable(self.path, "foreign")
        version = str(about.get("version", VERSION)).removesuffix(".0")
        if version != str(VERSION):
            raise Unreadable(self.path, "newer" if version.isdecimal() and version.strip("0") else "damaged")
        return data


def _mended(found: re.Match[str]) -> str:
    """Outside strings, people write True and TRUE, leave a last comma, and paste non-breaking spaces."""
    return " " if found[2] else found[1].lower() if found[1] else found[0]


def _plain(key: str) -> str:
    return key.strip().lower().replace(" ", "_").replace("-", "_")
