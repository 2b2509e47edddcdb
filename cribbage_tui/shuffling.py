"""All of a game's chance, drawn from its seed."""

import random

from cribbage_tui.engine.actions import Deal
from cribbage_tui.engine.cards import DECK, Card
from cribbage_tui.engine.rules import Rules

Cut = tuple[tuple[int, Card], ...]  # each seat that cut, with its card

SEEDS = range(2**53)  # what every JSON reader holds exactly


def fresh_seed() -> int:
    return random.SystemRandom().randrange(SEEDS.stop)


def derived_seed(seed: int, purpose: str) -> int:
    """A seed for a bot or a rematch, which tells nothing of the deals."""
    return random.Random(f"{seed}/{purpose}").randrange(SEEDS.stop)


def lowest(cut: Cut) -> tuple[int, ...]:
    low = min(card.rank for _, card in cut)
    return tuple(seat for seat, card in cut if card.rank == low)


def cut_for_crib(seed: int, players: int) -> tuple[Cut, ...]:
    """Cut until one seat has the lowest card alone; only those tied cut again."""
    chance = random.Random(f"{seed}/cut")
    cuts: list[Cut] = []
    seats = tuple(range(players))
    while len(seats) > 1:
        cuts.append(tuple(zip(seats, chance.sample(DECK, len(seats)), strict=True)))
        seats = lowest(cuts[-1])
    return tuple(cuts)


def shuffled_deal(seed: int, round: int, rules: Rules, dealer: int) -> Deal:
    deck = random.Random(f"{seed}/deal/{round}").sample(DECK, len(DECK))
    hands = tuple(tuple(deck.pop() for _ in range(rules.dealt(seat, dealer))) for seat in range(rules.players))
    return Deal(hands, tuple(deck.pop() for _ in range(rules.crib_from_deck)), deck.pop())
