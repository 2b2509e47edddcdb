"""Cribbage by ear. The names exported here are the public API; every submodule is private."""

from cribbage_tui.engine.actions import Claim, Deal, Discard, IllegalAction, Play, TimeUp
from cribbage_tui.engine.cards import Card, parse_cards
from cribbage_tui.engine.game import apply, new_game
from cribbage_tui.engine.rules import Rules
from cribbage_tui.engine.scoring import score_hand, score_play
from cribbage_tui.engine.views import view
from cribbage_tui.strategy.bots import make_bot

__all__ = [
    "Card",
    "Claim",
    "Deal",
    "Discard",
    "IllegalAction",
    "Play",
    "Rules",
    "TimeUp",
    "apply",
    "make_bot",
    "new_game",
    "parse_cards",
    "score_hand",
    "score_play",
    "view",
]
