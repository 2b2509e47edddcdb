"""A game as JSON, and back. What a release has written must be read by every later one."""

import json
import math
from collections.abc import Iterable
from dataclasses import asdict, fields
from pathlib import Path
from typing import Any, TypeVar, get_args

from cribbage_tui.engine.actions import Claim, Deal, Discard, Play, TimeUp
from cribbage_tui.engine.cards import Card, Cards, parse_cards
from cribbage_tui.engine.rules import REVISION, Rules
from cribbage_tui.storage.faults import Unreadable
from cribbage_tui.strategy.bots import LEVELS
from cribbage_tui.table.players import Player, check_names
from cribbage_tui.table.record import Aid, Move, Opening, Result
from cribbage_tui.table.table import Table

FORMAT = "cribbage game"
VERSION = 1

T = TypeVar("T")
_MALFORMED = (KeyError, TypeError, ValueError, AttributeError, OverflowError)


def game_text(table: Table, move_lines: Iterable[str], saved: str) -> str:
    """One line for each field and each move, so that a person can read the file too."""
    opening, seen = table.opening, table.view()
    head: dict[str, object] = {
        "format": FORMAT,
        "version": VERSION,
        "saved": saved,
        "rules_revision": REVISION,
        "rules": asdict(opening.rules),
        "hints": opening.hints,
        "seats": [asdict(player) for player in opening.players],
        "seed": opening.seed,
        "cuts": [[{"seat": seat, "card": str(card)} for seat, card in cut] for cut in opening.cuts],
        "first_dealer": opening.dealer,
        "result": {"scores": seen.scores, "winners": seen.winners, "rounds": seen.round} if seen.winners else None,
    }
    lines = "".join(f'"{key}": {json.dumps(value, ensure_ascii=False)},\n' for key, value in head.items())
    return "{\n" + lines + '"actions": [\n' + ",\n".join(move_lines) + "\n]\n}\n"


def move_line(move: Move) -> str:
    timing = {"seconds": round(move.seconds, 1), "aid": move.aid}
    entry: dict[str, object]
    match move.action:
        case Deal(hands, crib, starter):
            entry = {"do": "deal", "hands": list(map(_codes, hands)), "crib": _codes(crib), "starter": str(starter)}
        case Discard(seat, cards):
            entry = {"do": "discard", "seat": seat, "cards": _codes(cards)}
        case Play(seat, card):
            entry = {"do": "play", "seat": seat, "card": str(card)}
        case Claim(seat, points):
            entry = {"do": "claim", "seat": seat, "points": points, **timing}
        case TimeUp(seat):
            entry = {"do": "time_up", "seat": seat, **timing}
    return json.dumps(entry)


def replayed(path: Path, data: dict[str, Any]) -> Table:
    table = Table(_opening(path, data))
    if not isinstance(data.get("actions"), list):
        raise Unreadable(path, "damaged")
    for number, entry in enumerate(data["actions"], 1):
        try:
            table.make(_move(entry))
        except _MALFORMED:
            raise Unreadable(path, "illegal", number) from None
    return table


def result(path: Path, data: dict[str, Any]) -> Result:
    opening = _opening(path, data)
    try:
        scores, winners = (tuple(_of(int, each) for each in data["result"][key]) for key in ("scores", "winners"))
    except _MALFORMED:
        raise Unreadable(path, "damaged") from None
    return Result(opening.players, tuple(map(opening.rules.side_of, range(opening.rules.players))), scores, winners)


def _opening(path: Path, data: dict[str, Any]) -> Opening:
    if data.get("format") != FORMAT:
        raise Unreadable(path, "foreign")
    try:
        if _of(int, data["version"]) > VERSION or _of(int, data["rules_revision"]) > REVISION:
            raise Unreadable(path, "newer")
        rules = Rules(**{option.name: data["rules"][option.name] for option in fields(Rules)})
        players = tuple(Player(_of(str, seat["name"]), seat["bot"]) for seat in data["seats"])
        check_names(players)
        cuts = tuple(tuple((_of(int, each["seat"]), _card(each["card"])) for each in cut) for cut in data["cuts"])
        dealer = _of(int, data["first_dealer"])
        seats = {dealer, *(each[0] for cut in cuts for each in cut)}
        if len(players) != rules.players or not seats <= set(range(rules.players)) or data["version"] < 1:
            raise ValueError(seats)
        if any(player.bot not in (None, *LEVELS) for player in players):
            raise ValueError(players)
        return Opening(rules, players, _of(int, data["seed"]), cuts, dealer, _of(bool, data["hints"]))
    except _MALFORMED:
        raise Unreadable(path, "damaged") from None


def _move(entry: dict[str, Any]) -> Move:
    match entry["do"]:
        case "deal":
            hands = tuple(map(parse_cards, entry["hands"]))
            return Move(Deal(hands, parse_cards(entry["crib"]), _card(entry["starter"])))
        case "discard":
            return Move(Discard(entry["seat"], parse_cards(entry["cards"])))
        case "play":
            return Move(Play(entry["seat"], _card(entry["card"])))
        case "claim" | "time_up" if entry["aid"] in get_args(Aid) and 0 <= entry["seconds"] < math.inf:
            action = Claim(entry["seat"], entry["points"]) if entry["do"] == "claim" else TimeUp(entry["seat"])
            return Move(action, float(entry["seconds"]), entry["aid"])
    raise ValueError(entry)


def _codes(cards: Cards) -> str:
    return " ".join(map(str, cards))


def _card(code: str) -> Card:
    (card,) = parse_cards(code)
    return card


def _of(kind: type[T], value: object) -> T:
    if not isinstance(value, kind) or type(value) is not kind:  # True is no number here
        raise TypeError(value)
    return value
