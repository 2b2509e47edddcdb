"""What each bot gives up in a game, by the rating's measure. The figures in practice/rating.py come from here.

    python -m tests.benchmarks.ratings

Each level plays games to 121 against itself, and every seat is rated.
"""

import argparse
from functools import partial
from math import sqrt
from multiprocessing import Pool
from statistics import fmean, pvariance

from cribbage_tui.engine.actions import Discard, Play
from cribbage_tui.engine.pegging import playable
from cribbage_tui.engine.rules import PLAYERS, Rules
from cribbage_tui.engine.views import view
from cribbage_tui.practice.rating import USUAL_GAME, by_kind, is_rated
from cribbage_tui.practice.review import Decision
from cribbage_tui.strategy.coach.coach import cost_of
from cribbage_tui.strategy.data.making.bot_games import seated, turns
from cribbage_tui.strategy.levels import LEVELS
from tests.benchmarks.strength import FIRST_SEED


def game(level, players, seed):
    judged = []
    for state, action, _ in turns(Rules(players=players), seated([level] * players, seed), seed):
        if isinstance(action, Discard | Play):
            seen = view(state, action.seat)
            if isinstance(action, Discard) or len({card.rank for card in playable(seen.hand, seen.pile)}) > 1:
                judged.append((Decision(seen, action), cost_of(seen, action)))
    return by_kind(list(filter(is_rated, judged)))


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--games", type=int, default=40, help="with two players; larger tables play fewer")
    parser.add_argument("--players", type=int, nargs="+", default=PLAYERS)
    parser.add_argument("--levels", nargs="+", default=LEVELS)
    parser.add_argument("--first-seed", type=int, default=FIRST_SEED)
    parser.add_argument("--processes", type=int, default=1, help="changes the time taken, never the result")
    given = parser.parse_args()
    with Pool(given.processes) as pool:
        for players in given.players:
            for level in given.levels:
                number = given.games if players == 2 else max(given.games * 3 // 5 // players, 1)
                games = pool.map(partial(game, level, players), range(given.first_seed, given.first_seed + number))
                kinds = [[points for each in games for points in each[kind]] for kind in range(2)]
                means = [scale * fmean(points) for scale, points in zip(USUAL_GAME, kinds, strict=True)]
                error = sqrt(
                    sum(scale**2 * pvariance(each) / len(each) for scale, each in zip(USUAL_GAME, kinds, strict=True))
                )
                print(
                    f"{players} players, {level}: {sum(means):.1f} ± {1.96 * error:.1f} a game,",
                    f"{means[0]:.1f} in discards and {means[1]:.1f} in pegging; rated moves a game:",
                    *(f"{len(each) / number / players:.1f}" for each in kinds),
                    flush=True,
                )


if __name__ == "__main__":
    main()
