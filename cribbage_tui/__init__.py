"""Cribbage by ear. The names exported here are the public API; every submodule is private."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from cribbage_tui.engine.actions import Call, Claim, Deal, Discard, IllegalAction, Play, TimeUp
    from cribbage_tui.engine.cards import Card, parse_cards
    from cribbage_tui.engine.game import apply, new_game
    from cribbage_tui.engine.rules import Rules
    from cribbage_tui.engine.scoring import score_hand, score_play
    from cribbage_tui.engine.views import view
    from cribbage_tui.strategy.bots import make_bot

__all__ = [
    "Call",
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

_MODULES = (
    "engine.cards",
    "engine.actions",
    "engine.rules",
    "engine.scoring",
    "engine.views",
    "engine.game",
    "strategy.bots",
)


def __getattr__(name: str) -> object:
    """Load the API when it is first used.

    The program starts through this package too, and its first menu needs none.
    """
    if name in __all__:
        for module in (import_module(f"{__name__}.{each}") for each in _MODULES):
            if hasattr(module, name):
                globals()[name] = getattr(module, name)
                return globals()[name]
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")


def __dir__() -> list[str]:
    return sorted({*globals(), *__all__})
