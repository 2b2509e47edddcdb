"""The cut for the first crib."""

from cribbage_tui.engine.cards import Card

Cut = tuple[tuple[int, Card], ...]  # each seat that cut, with its card


def lowest(cut: Cut) -> tuple[int, ...]:
    low = min(card.rank for _, card in cut)
    return tuple(seat for seat, card in cut if card.rank == low)
