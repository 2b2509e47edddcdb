"""The commands that are answered from a view alone."""

from collections.abc import Callable

from cribbage_tui.app.context.commands import Name
from cribbage_tui.engine.views import View
from cribbage_tui.text import queries
from cribbage_tui.text.people import People

QUERIES: dict[Name, Callable[[View, People], str]] = {
    "count": queries.count,
    "pile": queries.pile,
    "crib": queries.crib,
    "starter": queries.starter,
    "score": queries.scores,
    "turn": queries.turn,
    "hand": queries.hand,
    "played": queries.played,
}
