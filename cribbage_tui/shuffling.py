"""All of a game's chance. With a seed it is the same every time, and with None it cannot be foretold."""

import random

from cribbage_tui.engine.actions import Deal
from cribbage_tui.engine.cards import DECK
from cribbage_tui.engine.cutting import Cut, lowest
from cribbage_tui.engine.rules import Rules

SEEDS = range(2**53)  # what every JSON reader holds exactly


def derived_seed(seed: int | None, purpose: str) -> int:
    """A seed for a bot or a rematch, which tells nothing of the deals."""
    return _chance(seed, purpose).randrange(SEEDS.stop)


def cut_for_crib(seed: int | None, seats: tuple[int, ...]) -> tuple[Cut, ...]:
    """Cut until one seat has the lowest card alone; only those tied cut again."""
    chance = _chance(seed, "cut")
    cuts: list[Cut] = []
    while len(seats) > 1:
        cuts.append(tuple(zip(seats, chance.sample(DECK, len(seats)), strict=True)))
        seats = lowest(cuts[-1])
    return tuple(cuts)


def shuffled_deal(seed: int | None, round: int, rules: Rules, dealer: int) -> Deal:
    deck = _chance(seed, f"deal/{round}").sample(DECK, len(DECK))
    hands = tuple(tuple(deck.pop() for _ in range(rules.dealt(seat, dealer))) for seat in range(rules.players))
    return Deal(hands, tuple(deck.pop() for _ in range(rules.crib_from_deck)), deck.pop())


def _chance(seed: int | None, purpose: str) -> random.Random:
    return random.SystemRandom() if seed is None else random.Random(f"{seed}/{purpose}")
