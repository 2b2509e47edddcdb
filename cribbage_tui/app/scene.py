"""A game or a drill as something to draw, which a reply brings for the board."""

from dataclasses import dataclass

from cribbage_tui.engine.cards import Card, Cards
from cribbage_tui.engine.scoring import Score


@dataclass(frozen=True)
class Track:
    """One side on the pegboard."""

    name: str
    front: int
    back: int


@dataclass(frozen=True)
class Explained:
    """Cards and their combinations, for the board's chart."""

    whose: str
    cards: Cards
    starter: Card | None
    score: Score


@dataclass(frozen=True)
class Scene:
    """The table as the one at the keyboard may see it, for a frontend that draws it."""

    heading: str
    tracks: tuple[Track, ...] = ()
    limit: int = 0
    hand: Cards = ()
    pile: Cards | None = None  # None outside pegging
    starter: Card | None = None
    crib: int | None = None  # the cards in it; None when there is no crib to show
    explained: Explained | None = None
    over: bool = False
    skunk_lines: tuple[int, ...] = ()  # the most that is skunked, and the most that is double skunked
