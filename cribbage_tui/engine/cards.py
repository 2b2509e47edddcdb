"""Cards and their two-letter codes."""

from collections.abc import Iterable
from dataclasses import dataclass

from cribbage_tui.engine.types import require_type

RANK_CODES = "A23456789TJQK"
SUITS = ("C", "D", "H", "S")
RANKS = range(1, 14)
ACE, JACK, QUEEN, KING = 1, 11, 12, 13


@dataclass(frozen=True, order=True, slots=True, repr=False)
class Card:
    """A rank from 1 (ace) to 13 (king), and a suit's initial. Cards sort by rank, lowest first."""

    rank: int
    suit: str

    def __post_init__(self) -> None:
        if type(self.rank) is not int or self.rank not in RANKS or self.suit not in SUITS:
            raise ValueError(f"no card has rank {self.rank!r} and suit {self.suit!r}")

    @property
    def value(self) -> int:
        """What the card adds to a count or a fifteen."""
        return min(self.rank, 10)

    def __str__(self) -> str:
        return RANK_CODES[self.rank - 1] + self.suit

    def __repr__(self) -> str:
        return f"<Card {self}>"


Cards = tuple[Card, ...]

DECK: Cards = tuple(Card(rank, suit) for rank in RANKS for suit in SUITS)
_BY_CODE = {str(card): card for card in DECK} | {f"10{suit}": Card(10, suit) for suit in SUITS}


def parse_cards(codes: str) -> Cards:
    """Read card codes separated by white space, such as "5H TD", in either letter case."""
    require_type("the codes", str, codes)
    try:
        return tuple(_BY_CODE[code] for code in codes.upper().split())
    except KeyError as unknown:
        raise ValueError(f"{unknown.args[0][:20]!r} is not a card code") from None


def count_of(cards: Iterable[Card]) -> int:
    return sum(card.value for card in cards)


def without(cards: Iterable[Card], gone: Cards) -> Cards:
    return tuple(card for card in cards if card not in gone)
