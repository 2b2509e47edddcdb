"""Each player's answers, as JSON Lines that only grow."""

import contextlib
import errno
import gc
import hashlib
import json
import operator
import os
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

from cribbage_tui.practice.entries import Entry
from cribbage_tui.storage import files
from cribbage_tui.storage.faults import Unreadable
from cribbage_tui.table.players import checked_name, name_key

VERSION = 1
RECENT_BYTES = 300_000  # some 1,500 entries: far more than it takes to choose a question
NAME_BYTES = 4000  # every line has the player's name, and the first may be torn

_TYPES = tuple(type(value) for value in Entry(""))
_DEFAULTS = Entry("")._asdict()


class Progress:
    def __init__(self, home: Path, player: str) -> None:
        self.player = player
        key = name_key(player)
        # A name can hold anything, so only its plainest letters go into the file's name.
        letters = "".join(letter for letter in key if letter.isascii() and letter.isalnum()) or "player"
        stem = f"{letters}-{hashlib.sha256(key.encode()).hexdigest()[:8]}" if player else "you"
        self.path = home / "progress" / f"{stem}.jsonl"
        self._unwritten: list[Entry] = []

    def add(self, entry: Entry) -> None:
        """OSError if it cannot be written; it is then written with the next entry that can."""
        self._unwritten.append(entry._replace(time=files.timestamp()))
        with files.locked(self.path), self.path.open("a+b", buffering=0) as file:
            new = not file.seek(0, os.SEEK_END)
            if not new:
                file.seek(-1, os.SEEK_END)
                if file.read(1) != b"\n":  # a torn line must not take the next one with it
                    file.write(b"\n")
            while self._unwritten:
                line = self._line(self._unwritten[0])
                if file.write(line) < len(line) - 1:
                    raise OSError(errno.ENOSPC, "short write")
                del self._unwritten[0]
            os.fsync(file.fileno())
        if new:
            files.sync_folder(self.path.parent)

    def recent(self) -> list[Entry]:
        return [entry for entry in _entries(self._lines(RECENT_BYTES)) if entry]

    def lessons(self) -> set[str]:
        return {entry.mode for entry in _entries(line for line in self._lines() if '"lesson"' in line) if entry}

    def whole(self) -> tuple[list[Entry], int]:
        """Every entry, and the number of lines that this version cannot read."""
        gc.disable()  # it would walk the growing list again and again, for a quarter of the time taken
        try:
            read = list(_entries(self._lines()))
        finally:
            gc.enable()
        return [entry for entry in read if entry], read.count(None)

    def _line(self, entry: Entry) -> bytes:
        told = {key: value for key, value in entry._asdict().items() if value != _DEFAULTS[key]}
        player = {"player": self.player} if self.player else {}
        return json.dumps({"v": VERSION, **player, **told}, ensure_ascii=False, separators=(",", ":")).encode() + b"\n"

    def _lines(self, last_bytes: int | None = None) -> list[str]:
        if not os.path.isfile(self.path):
            return []
        try:
            with self.path.open("rb") as file:
                if last_bytes and file.seek(0, os.SEEK_END) > last_bytes:
                    file.seek(-last_bytes, os.SEEK_END)
                    file.readline()
                else:
                    file.seek(0)
                return file.read().decode("utf-8-sig", "replace").split("\n")
        except OSError as error:
            raise Unreadable(self.path, "access") from error


def known_players(home: Path) -> list[str]:
    """The names that have progress."""
    names: list[str] = []
    for path in sorted((home / "progress").glob("*-*.jsonl")):
        with contextlib.suppress(OSError), path.open("rb") as file:
            for line in file.read(NAME_BYTES).splitlines():
                with contextlib.suppress(ValueError, TypeError, KeyError, AttributeError, RecursionError):
                    names.append(checked_name(json.loads(line)["player"], names))
                    break
    return names


def _entries(lines: Iterable[str]) -> Iterator[Entry | None]:
    decode = json.JSONDecoder().raw_decode
    in_order = operator.itemgetter(*Entry._fields)
    for line in lines:
        if line and line != "\r":
            try:
                data: Any = decode(line)[0]
                values = in_order(_DEFAULTS | data)
                yield Entry._make(values) if data["v"] == VERSION and tuple(map(type, values)) == _TYPES else None
            except (ValueError, TypeError, KeyError, RecursionError):
                yield None
