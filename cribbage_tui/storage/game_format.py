"""A game's file as text, and back. What a release has written must be read by every later one."""

import contextlib
import json
import zlib
from collections import Counter
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from cribbage_tui.engine.actions import Call, Claim, Deal, IllegalAction, TimeUp
from cribbage_tui.engine.rules import REVISION
from cribbage_tui.storage.faults import Unreadable
from cribbage_tui.table import first_game
from cribbage_tui.table.codec.forms import Malformed, exactly, fields, matching, optional, plain, several
from cribbage_tui.table.codec.game import ACTION, AID
from cribbage_tui.table.codec.record import TOTALS, checked_opening
from cribbage_tui.table.codec.values import (
    BOOKMARK_KEYS,
    CUTS,
    MATCH_KEYS,
    NUMBER,
    RESULT,
    SEAT,
    SEATS,
    SECONDS,
    SETUP,
    SWITCH,
    UnknownOption,
)
from cribbage_tui.table.link import Bookmark
from cribbage_tui.table.players import humans
from cribbage_tui.table.record import Finish, Move, Opening, Record
from cribbage_tui.table.referee.game import Game
from cribbage_tui.table.setup import Setup
from cribbage_tui.table.stand_ins import may_count_unasked

FORMAT = "cribbage game"
VERSION = 2

_SEED = optional(plain(int))
_STORED_AS = matching(r"([0-9a-f-]{1,60}\.json)?")
_BOOKMARK = fields(Bookmark, **BOOKMARK_KEYS)


@dataclass(frozen=True)
class LoadedGame:
    """A file's game, replayed through the rules, and this computer's part in it."""

    table: Game
    mine: tuple[int, ...]
    bookmark: Bookmark
    stored_as: str  # between two games of a match, the name of this one's copy among the finished games


def game_text(
    record: Record, move_lines: list[str], mine: tuple[int, ...], bookmark: Bookmark, saved: str, stored_as: str = ""
) -> str:
    """One line for each field and each move, so that a person can read the file too."""
    opening, setup = record.opening, SETUP.write(record.opening.setup)
    head: dict[str, object] = {
        "format": FORMAT,
        "version": VERSION,
        "saved": saved,
        "rules_revision": REVISION,
        "rules": setup["rules"],
        "hints": setup["hints"],
        **{key: setup[key] for key in MATCH_KEYS},
        "earlier": several(RESULT).write(opening.earlier),
        "seats": setup["players"],
        "mine": SEATS.write(mine),
        "bookmark": _BOOKMARK.write(bookmark),
        "seed": opening.seed,
        "cuts": CUTS.write(opening.cuts),
        "first_dealer": opening.dealer,
        "taught": opening.taught,
        "take_backs": record.take_backs,
        "result": optional(RESULT).write(record.result),
    }
    if stored_as:
        head["stored_as"] = stored_as
    if record.result:
        head["totals"] = TOTALS.write(record.totals)
        head["check"] = _check({**head, "actions": list(map(json.loads, move_lines))})
    lines = "".join(f'"{key}": {json.dumps(value, ensure_ascii=False)},\n' for key, value in head.items())
    return "{\n" + lines + '"actions": [\n' + ",\n".join(move_lines) + "\n]\n}\n"


def move_line(move: Move) -> str:
    entry = ACTION.write(move.action)
    if isinstance(move.action, Claim | Call | TimeUp):
        entry["seconds"] = SECONDS.write(move.seconds)
    if not isinstance(move.action, Deal):
        entry["aid"] = move.aid
    return json.dumps(entry)


def replayed(path: Path, data: dict[str, Any]) -> LoadedGame:
    opening, mine, take_backs = _head(path, data)
    table = Game(opening, (), take_backs)
    if not isinstance(data.get("actions"), list):
        raise Unreadable(path, "damaged")
    for number, entry in enumerate(data["actions"], 1):
        try:
            move = _move(entry, humans(table.players))
            if opening.taught and isinstance(move.action, Deal) and move.action != table.next_deal():
                raise Malformed("the deals of the first game are fixed")
            table.make(move)
        except (Malformed, IllegalAction, IndexError):
            raise Unreadable(path, "illegal", number) from None
    if optional(RESULT).write(table.record().result) != data.get("result") and data.get("result") is not None:
        raise Unreadable(path, "result")
    moves = len(table.moves)
    try:  # version 1 has no bookmark, and told every move as it was made
        bookmark = _BOOKMARK.read(data["bookmark"]) if "bookmark" in data else Bookmark(moves, (moves,) * len(mine))
        stored_as = _STORED_AS.read(data.get("stored_as", ""))
    except Malformed:
        raise Unreadable(path, "damaged") from None
    if max((bookmark.told, *bookmark.heard)) > moves or len(bookmark.heard) not in (0, len(mine)):
        bookmark = replace(bookmark, told=moves, heard=(moves,) * len(mine))  # the moves were edited, and count more
    return LoadedGame(table, mine, bookmark, stored_as)


def finish(path: Path, data: dict[str, Any]) -> Finish:
    """A finished game's result. Replaying is slow, so it is left out where the file is as it was written."""
    opening, mine, take_backs = _head(path, data)
    if data.get("check") == _check(data):
        with contextlib.suppress(Malformed, KeyError, TypeError):
            result, totals = RESULT.read(data.get("result")), TOTALS.read(data.get("totals"))
            if len(totals) == opening.setup.rules.players and all(each.best_cards or not each.best for each in totals):
                stood_in = _seats_stood_in(data["actions"], opening.setup, mine)
                return Finish(opening.setup, mine, result, take_backs, opening.taught, totals, stood_in)
    if (record := replayed(path, data).table.record()).result:
        stood_in = _seats_stood_in(data["actions"], opening.setup, mine)
        return Finish(opening.setup, mine, record.result, take_backs, opening.taught, record.totals, stood_in)
    raise Unreadable(path, "result")


def _seats_stood_in(entries: list[dict[str, Any]], setup: Setup, mine: tuple[int, ...]) -> frozenset[int]:
    """Our seats at which `moves_not_own` would find a move, but from the file's entries, with no replay."""
    counts_unasked = may_count_unasked(setup, mine)
    cards_played: Counter[int] = Counter()
    seats = set()
    for entry in entries:
        if entry["do"] == "deal" or entry["seat"] not in mine:
            continue
        seat = entry["seat"]
        if entry["do"] == "play":
            cards_played[seat] += 1
            is_last_card = cards_played[seat] % setup.rules.hand_size == 0
            can_be_made_unasked = is_last_card
        else:
            can_be_made_unasked = counts_unasked and entry["do"] != "discard"
        if entry.get("aid") == "automatic" and not can_be_made_unasked:
            seats.add(seat)
    return frozenset(seats)


def _check(data: dict[str, Any]) -> int:
    checked = [data.get(key) for key in ("rules", "first_dealer", "result", "totals", "actions")]
    return zlib.crc32(json.dumps(checked).encode())


def _head(path: Path, data: dict[str, Any]) -> tuple[Opening, tuple[int, ...], int]:
    if data.get("format") != FORMAT:
        raise Unreadable(path, "foreign")
    try:
        if exactly(int, data["version"]) > VERSION or exactly(int, data["rules_revision"]) > REVISION:
            raise Unreadable(path, "newer")
        setup = SETUP.read({**data, "players": data["seats"]})
        earlier = several(RESULT).read(data.get("earlier", []))
        opening = checked_opening(setup, CUTS.read(data["cuts"]), SEAT.read(data["first_dealer"]), earlier)
        opening = replace(opening, seed=_SEED.read(data["seed"]), taught=SWITCH.read(data.get("taught", False)))
        take_backs = NUMBER.read(data.get("take_backs", 0))
        people = humans(setup.players)
        mine = SEATS.read(data["mine"]) if "mine" in data else people
    except UnknownOption:
        raise Unreadable(path, "newer") from None
    except (Malformed, KeyError):
        raise Unreadable(path, "damaged") from None
    if (
        data["version"] < 1
        or (opening.taught and not first_game.fits(setup))
        or mine != tuple(each for each in people if each in mine)
    ):
        raise Unreadable(path, "damaged")
    return opening, mine, take_backs


def _move(entry: Any, people: tuple[int, ...]) -> Move:
    """Version 1 does not say what help a discard or a play had, so a person's is taken as unaided."""
    action = ACTION.read(entry)
    usual = "unaided" if not isinstance(action, Deal) and action.seat in people else "automatic"
    return Move(action, SECONDS.read(entry.get("seconds", 0)), AID.read(entry.get("aid", usual)))
