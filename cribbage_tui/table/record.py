"""All that is needed to replay a game, whatever a later release does to the bots or the shuffler."""

from dataclasses import dataclass
from typing import Literal

from cribbage_tui.engine.actions import Action
from cribbage_tui.engine.rules import Rules
from cribbage_tui.shuffling import Cut, cut_for_crib, lowest
from cribbage_tui.table.players import Player

Aid = Literal["unaided", "hinted", "automatic"]


@dataclass(frozen=True)
class Opening:
    rules: Rules
    players: tuple[Player, ...]
    seed: int
    cuts: tuple[Cut, ...]
    dealer: int
    hints: bool = True


@dataclass(frozen=True)
class Move:
    """An action; for a claim or a time-up, also how long it took and what help there was."""

    action: Action
    seconds: float = 0.0
    aid: Aid = "automatic"


@dataclass(frozen=True)
class Result:
    players: tuple[Player, ...]
    sides: tuple[int, ...]  # by seat
    scores: tuple[int, ...]
    winners: tuple[int, ...]


def opening(rules: Rules, players: tuple[Player, ...], seed: int, hints: bool = True) -> Opening:
    cuts = cut_for_crib(seed, rules.players)
    return Opening(rules, players, seed, cuts, lowest(cuts[-1])[0], hints)
