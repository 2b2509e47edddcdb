"""The coach's chances of winning against the results, when experts play each other.

    python -m tests.benchmarks.chances ordinary
    python -m tests.benchmarks.chances endings

Ordinary games are to 121, and one decision in three is a case. An ending starts with each player 1 to 8 points short,
and each decision is a case. Games are played until every band of 10% has its cases.
"""

import argparse
from functools import partial
from itertools import count, islice
from multiprocessing import Pool
from random import Random
from statistics import fmean

from cribbage_tui.engine.actions import Discard, Play
from cribbage_tui.engine.game import apply
from cribbage_tui.engine.pegging import playable
from cribbage_tui.engine.rules import Rules
from cribbage_tui.engine.views import view
from cribbage_tui.strategy.coach.coach import cost_of
from cribbage_tui.strategy.data.making.bot_games import seated, turns
from tests.benchmarks.strength import FIRST_SEED

BANDS, BATCH = 10, 50


def cases(kind, seed):
    """Each chance that the coach gave for a move, and whether that player won."""
    chance, rules, said = Random(seed), Rules(), []
    scores = tuple(rules.score_limit - chance.randint(1, 8) for _ in range(2)) if kind == "endings" else ()
    for state, action, _ in turns(rules, seated(["expert"] * 2, seed), seed, scores):
        if isinstance(action, Discard | Play) and (scores or chance.random() < 1 / 3):
            seen = view(state, action.seat)
            if isinstance(action, Discard) or len({card.rank for card in playable(seen.hand, seen.pile)}) > 1:
                said.append((action.seat, cost_of(seen, action).chance))
    winners = apply(state, action)[0].winners
    return [(given, seat in winners) for seat, given in said]


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("kind", choices=("ordinary", "endings"))
    parser.add_argument("--cases", type=int, default=1000, help="in each band")
    parser.add_argument("--first-seed", type=int, default=FIRST_SEED)
    parser.add_argument("--processes", type=int, default=1, help="changes the time taken, never the result")
    given = parser.parse_args()
    bands, seeds, games = [[] for _ in range(BANDS)], count(given.first_seed), 0
    with Pool(given.processes) as pool:
        while min(map(len, bands)) < given.cases:
            games += BATCH
            for game in pool.map(partial(cases, given.kind), islice(seeds, BATCH)):
                for said, won in game:
                    bands[min(int(said * BANDS), BANDS - 1)].append((said, won))
    gaps = []
    for band in bands:
        said, won = (100 * fmean(column) for column in zip(*band, strict=True))
        gaps.append(abs(said - won))
        print(f"{len(band)} cases: the coach said {said:.1f}%, and {won:.1f}% were won")
    print(f"{given.kind}, {games} games: the widest gap is {max(gaps):.1f} points")


if __name__ == "__main__":
    main()
