"""How many large errors the tutor remarks on, and how many of its remarks are false, by independent play-outs.

    python -m tests.benchmarks.tutor

The moves are those of the easy, casual and greedy bots, against the first release's normal bot. A move is late once
either score is 105. A remark is false if the play-outs find that the advised move wins no more often than the one made;
or, where it speaks of points alone, that it makes no more points.
"""

import argparse
from collections import Counter
from multiprocessing import Pool
from random import Random

from cribbage_tui.engine.actions import Discard, Play
from cribbage_tui.engine.rules import Rules
from cribbage_tui.engine.views import view
from cribbage_tui.strategy.coach.advice import COSTLY_CHANCE
from cribbage_tui.strategy.coach.coach import choices, cost_of
from cribbage_tui.strategy.data.making.bot_games import turns
from tests.benchmarks.play_outs import outcomes
from tests.benchmarks.released import released_bot, seated
from tests.benchmarks.strength import FIRST_SEED

LATE, ERROR = 105, 0.05
EARLY_SHARE = 0.2  # there are far more early moves than are needed
# The first trials find the best other move. Fresh ones then measure it, so that luck cannot have chosen it.
FIRST_TRIALS, TRIALS, WORTH_MEASURING = 200, 1500, 0.02


def game(seed):
    chance, found = Random(seed), Counter()
    players = seated([("easy", "casual", "greedy")[seed % 3], "released-normal"], seed)
    for state, action, _ in turns(Rules(), players, seed):
        stage = "late" if max(state.scores) >= LATE else "early"
        if (
            isinstance(action, Discard | Play)
            and action.seat == 0
            and (stage == "late" or chance.random() < EARLY_SHARE)
        ):
            found.update((stage, fact) for fact in facts(view(state, 0), action, chance))
    return found


def facts(seen, made, chance):
    moves = choices(seen)
    if len(moves) == 1:
        return
    cost, first = cost_of(seen, made), outcomes(seen, [made, *moves], FIRST_TRIALS, chance)
    if not first:
        yield "moves with too few deals"
        return
    yield "moves"
    if cost.is_costly or max(first).chance - first[0].chance >= WORTH_MEASURING:
        best = [made, *moves][first.index(max(first))]
        if not (found := outcomes(seen, [made, best, moves[0]], TRIALS, chance, planning=True)):
            return
        own, other, advised = found
        if max(other, advised).chance - own.chance >= ERROR:
            yield from ("errors", "errors remarked on") if cost.is_costly else ("errors",)
        if cost.is_costly:
            of_chances = cost.points is None or cost.lost >= COSTLY_CHANCE
            true = advised.chance > own.chance if of_chances else advised.points > own.points
            yield from ("remarks",) if true else ("remarks", "false remarks")


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--games", type=int, default=600)
    parser.add_argument("--first-seed", type=int, default=FIRST_SEED)
    parser.add_argument("--processes", type=int, default=1, help="changes the time taken, never the result")
    given = parser.parse_args()
    released_bot("normal")
    with Pool(given.processes) as pool:
        found = sum(pool.map(game, range(given.first_seed, given.first_seed + given.games)), Counter())
    for stage in ("early", "late"):
        print(
            f"{stage}:",
            ", ".join(f"{number} {fact}" for (when, fact), number in sorted(found.items()) if when == stage),
        )


if __name__ == "__main__":
    main()
