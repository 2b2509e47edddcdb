"""The coach's crib means, against dealing the rest of the deck out to the first release's normal bot.

    python -m tests.benchmarks.cribs

Half of the hands are the dealer's. Every discard of a hand is tried against the same deals.
"""

import argparse
from dataclasses import replace
from functools import partial
from multiprocessing import Pool
from random import Random
from statistics import fmean

from cribbage_tui.engine.cards import DECK, without
from cribbage_tui.engine.game import apply, new_game
from cribbage_tui.engine.rules import Rules
from cribbage_tui.engine.views import view
from cribbage_tui.shuffling import shuffled_deal
from cribbage_tui.strategy.discards import rank_discards
from cribbage_tui.strategy.totals import hand_total
from tests.benchmarks.released import released_bot
from tests.benchmarks.strength import FIRST_SEED


def dealt_out(rules, deals, seed):
    """A hand, whether the crib is its own, and the mean crib that each discard came to."""
    chance, bot = Random(seed), released_bot("normal")
    me = seed % 2 if rules.discards(0, dealer=0) else 1
    seen = view(apply(new_game(rules), shuffled_deal(seed, 1, rules, 0))[0], me)
    totals = {value.discard: 0 for value in rank_discards(seen.hand, my_crib=me == 0, seats=rules.players)}
    unseen = without(DECK, seen.hand)
    for _ in range(deals):
        deck = chance.sample(unseen, len(unseen))
        rest = tuple(deck.pop() for _ in range(rules.crib_from_deck))
        for seat in set(seen.waiting_for) - {me}:
            hand = tuple(sorted(deck.pop() for _ in range(rules.dealt(seat, dealer=0))))
            rest += bot.choose(replace(seen, seat=seat, hand=hand)).cards
        for discard in totals:
            totals[discard] += hand_total(discard + rest, deck[-1], crib=True)
    return seen.hand, me == 0, {discard: total / deals for discard, total in totals.items()}


def errors(hands, players):
    return [
        value.crib - means[value.discard]
        for hand, my_crib, means in hands
        for value in rank_discards(hand, my_crib=my_crib, seats=players)
    ]


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--hands", type=int, default=50)
    parser.add_argument("--deals", type=int, default=5000)
    parser.add_argument("--players", type=int, default=2)
    parser.add_argument("--first-seed", type=int, default=FIRST_SEED)
    parser.add_argument("--processes", type=int, default=1, help="changes the time taken, never the result")
    given = parser.parse_args()
    seeds = range(given.first_seed, given.first_seed + given.hands)
    released_bot("normal")
    with Pool(given.processes) as pool:
        found = errors(pool.map(partial(dealt_out, Rules(players=given.players), given.deals), seeds), given.players)
    print(
        f"{given.players} players, {len(found)} discards: mean absolute error {fmean(map(abs, found)):.3f},",
        f"largest {max(map(abs, found)):.2f}, mean error {fmean(found):+.3f}",
    )


if __name__ == "__main__":
    main()
