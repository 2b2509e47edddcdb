"""Each player's answers, as JSON Lines that only grow."""

import contextlib
import errno
import hashlib
import io
import json
import os
from collections.abc import Iterator
from itertools import islice, repeat
from pathlib import Path

from cribbage_tui.practice.entries import Entry
from cribbage_tui.storage import files
from cribbage_tui.storage.faults import Unreadable
from cribbage_tui.table.players import checked_name, name_key

VERSION = 1
RECENT_BYTES = 300_000  # some 1,500 entries: far more than it takes to choose a question
NAME_BYTES = 4000  # every line has the player's name, and the first may be torn
BATCH = 200  # lines decoded in one call, which is much faster than one by one

_DEFAULTS = Entry("")._asdict()


class Progress:
    """One player's file."""

    def __init__(self, home: Path, player: str) -> None:
        self.player = player
        key = name_key(player)
        # A name can hold anything, so only its plainest letters go into the file's name.
        letters = "".join(letter for letter in key if letter.isascii() and letter.isalnum()) or "player"
        stem = f"{letters}-{hashlib.sha256(key.encode()).hexdigest()[:8]}" if player else "you"
        self.path = home / "progress" / f"{stem}.jsonl"
        self._unwritten: list[Entry] = []

    def add(self, entry: Entry) -> None:
        """Take an entry, for `save` to write."""
        self._unwritten.append(entry._replace(time=files.timestamp()))

    def save(self) -> None:
        """OSError if it cannot. What has not been written is kept for the next try."""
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

    def whole(self) -> Iterator[Entry | None]:
        """Every entry in turn, with None for each line that this version cannot read."""
        return _entries(self._lines())

    def _line(self, entry: Entry) -> bytes:
        told = {key: value for key, value in entry._asdict().items() if value != _DEFAULTS[key]}
        player = {"player": self.player} if self.player else {}
        return json.dumps({"v": VERSION, **player, **told}, ensure_ascii=False, separators=(",", ":")).encode() + b"\n"

    def _lines(self, last_bytes: int | None = None) -> Iterator[str]:
        if not os.path.isfile(self.path):
            return
        try:
            with self.path.open("rb") as file:
                if last_bytes and file.seek(0, os.SEEK_END) > last_bytes:
                    file.seek(-last_bytes, os.SEEK_END)
                    file.readline()
                else:
                    file.seek(0)
                with io.TextIOWrapper(file, "utf-8-sig", "replace") as text:
                    yield from filter(str.strip, text)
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


def _entries(lines: Iterator[str]) -> Iterator[Entry | None]:
    while batch := list(islice(lines, BATCH)):
        yield from _decoded(batch) or (next(iter(_decoded([line])), None) for line in batch)


def _decoded(lines: list[str]) -> list[Entry]:
    """An entry for every line, or none at all."""
    try:
        objects = json.loads("[" + ",".join(lines) + "]")
        if [each["v"] for each in objects] != [VERSION] * len(lines):
            return []
    except (ValueError, TypeError, KeyError, RecursionError):
        return []
    columns = [list(map(dict.get, objects, repeat(key), repeat(default))) for key, default in _DEFAULTS.items()]
    if any(set(map(type, column)) != {type(usual)} for column, usual in zip(columns, _DEFAULTS.values(), strict=True)):
        return []
    return list(map(tuple.__new__, repeat(Entry), zip(*columns, strict=True)))
