"""Make every file in cribbage_tui/strategy/data again, from nothing but the rules and self-play.

    python -m cribbage_tui.strategy.data.making.make_data

The files depend on one another, so they are made twice: roughly from the simple bots, then finely from the expert.
Every seed is fixed. It needs NumPy, which is installed with the tests.
"""

import argparse
import json
import os
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from multiprocessing import get_context
from typing import TypeVar

from cribbage_tui.engine.cards import RANKS, SUITS, Card
from cribbage_tui.engine.rules import Rules
from cribbage_tui.engine.scoring import score_hand
from cribbage_tui.strategy.data import FOLDER, load
from cribbage_tui.strategy.data.making import discarding, endings, pegging, self_play
from cribbage_tui.strategy.data.making.self_play import Round
from cribbage_tui.strategy.endings import entry_name
from cribbage_tui.strategy.habits import STYLES
from cribbage_tui.strategy.totals import Ranks, holdings

Given = TypeVar("Given")
Made = TypeVar("Made")

LARGER_TABLES = (3, 4, 5, 6)
# For the crib's means, the other player is taken to weigh a keep's pegging this much, and to slip this little.
# That is between the normal bot, which does not weigh it, and the expert.
PEGGING_SHARE, THROW_SLACK = 0.3, 0.2


@dataclass(frozen=True)
class Workers:
    """The processes that share the work, and how much of it to do."""

    processes: int
    effort: float

    def each(self, work: Callable[[Given], Made], cases: Sequence[Given]) -> list[Made]:
        # New processes have cached nothing from files that have since been written again.
        with get_context("spawn").Pool(self.processes) as pool:
            return pool.map(work, cases, chunksize=1 + len(cases) // 100)

    def rounds(self, level: str, players: int, count: int) -> list[Round]:
        return self.each(partial(self_play.play_round, level, players), range(round(count * self.effort)))


def write(name: str, value: object) -> None:
    (FOLDER / f"{name}.json").write_bytes(json.dumps(value, separators=(",", ":")).encode() + b"\n")
    load.cache_clear()
    print("wrote", name, flush=True)


def rank_points(ranks: Ranks) -> int:
    if any(ranks.count(rank) > len(SUITS) for rank in ranks):
        return 0
    starter, *hand = (Card(rank, SUITS[at % len(SUITS)]) for at, rank in enumerate(ranks))
    score = score_hand(hand, starter)
    return score.total - score.of_kind("flush").total - score.of_kind("nobs").total


def duel_discards(pegging: list[dict[Ranks, float]]) -> None:
    """Each player's throws answer the other's, so they are worked out in turn until they settle."""
    players = [discarding.by_chance(6, 4)] * 2

    def choices(feeds: bool, share: float, slack: float) -> discarding.Choices:
        pegs = {keep: share * points for keep, points in pegging[feeds].items()}
        worth = partial(_worth, discarding.pair_cribs(players[not feeds]), 1 if feeds else -1, pegs)
        return discarding.choices(6, 4, worth, slack)

    for feeds in (False, True) * 3:
        players[feeds] = choices(feeds, PEGGING_SHARE, THROW_SLACK)
    write("throws", [player.throws for player in players])
    write("kept_with", [player.kept_with for player in players])
    write("keeps_4_of_6", [choices(feeds, 1.0, discarding.SLACK).keeps for feeds in (False, True)])


def larger_table_discards() -> None:
    cribs = {}
    for like, others in ((4, (3, 4, 5)), (6, (6,))):
        rules, size = Rules(players=like), Rules(players=like).hand_size
        throws = [discarding.by_chance(size + 1, size)] * 2
        for _ in range(2):
            rows = discarding.single_cribs(rules, False, *throws)
            by_rank: dict[Ranks, float] = {(rank,): rows[rank - 1][0] for rank in RANKS}
            worths = [partial(_worth, by_rank, sign, {}) for sign in (-1, 1)]
            throws = [discarding.choices(size + 1, size, worth, THROW_SLACK) for worth in worths]
        write(f"keeps_{size}_of_{size + 1}", [discarding.choices(size + 1, size, worth).keeps for worth in worths])
        for players in others:
            cribs[players] = [discarding.single_cribs(Rules(players=players), own, *throws) for own in (False, True)]
    write("cribs", cribs)


def _worth(cribs: dict[Ranks, float], sign: int, pegging: dict[Ranks, float], keep: Ranks, throw: Ranks) -> float:
    return sign * cribs[throw] + pegging.get(keep, 0.0)


def duel_pegging(workers: Workers, grain: float) -> list[dict[Ranks, float]]:
    leads = workers.each(partial(pegging.leads, grain / workers.effort), holdings(4))
    as_pone = [max(options, key=lambda pegged: pegged[0] - pegged[1]) for options in leads]
    roles = as_pone, workers.each(partial(pegging.as_dealer, grain / workers.effort), holdings(4))
    write("leads", leads)
    write("pegging", roles)
    return [
        {keep: (ours - theirs) / 100 for keep, (ours, theirs) in zip(holdings(4), role, strict=True)} for role in roles
    ]


def write_habits(rounds: Sequence[Round]) -> None:
    write("habits", self_play.fit_habits(decision for round in rounds for decision in round.decisions))


def write_endings(workers: Workers, rounds: int) -> None:
    entries = workers.each(partial(endings.entry, round(rounds * workers.effort)), endings.NEEDS)
    for at, name in enumerate(("peg_outs", "keeps_in_endings")):
        write(name, {entry_name(*needs): entry[at] for needs, entry in zip(endings.NEEDS, entries, strict=True)})


def duel_endings(workers: Workers) -> None:
    """The styles of pegging in an ending are learnt from experts, who at first expect only the usual one."""
    write("habits_in_endings", [load("habits")] * (STYLES - 1))
    for first_seed, games in ((0, 1500), (100_000, 4500)):
        write_endings(workers, endings.ROUNDS // 5)
        played = workers.each(self_play.play_ending, range(first_seed, first_seed + round(games * workers.effort)))
        write("habits_in_endings", self_play.ending_habits([each for decisions in played for each in decisions]))
    write_endings(workers, endings.ROUNDS)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--processes", type=int, default=1, help="changes the time taken, never the result")
    parser.add_argument("--effort", type=float, default=1.0, help="under 1 for a quick and rough trial")
    given = parser.parse_args()
    os.environ["OPENBLAS_NUM_THREADS"] = "1"  # for the workers, whose sums must not depend on the number of cores
    workers = Workers(given.processes, given.effort)

    for size in (5, 6):
        write(f"points_{size}", list(map(rank_points, holdings(size))))
    duel_discards([{}, {}])
    larger_table_discards()
    usual = {players: self_play.usual_scores(workers.rounds("normal", players, 3000)) for players in LARGER_TABLES}
    normal, easy = workers.rounds("normal", 2, 20_000), workers.rounds("easy", 2, 1000)
    write("rounds", usual | {2: self_play.duel_scores(normal, normal)})
    write_habits(normal[: len(easy)] + easy)
    duel_discards(duel_pegging(workers, grain=0.05))

    expert = workers.rounds("expert", 2, 5000)
    write("rounds", usual | {2: self_play.duel_scores(expert, normal + expert)})
    write("wins", self_play.winning_chances(expert, normal + expert))
    # An opponent may be of any strength, so the habits are those of all three levels together.
    write_habits(expert[: 2 * len(easy)] + normal[: len(easy)] + easy)
    duel_discards(duel_pegging(workers, grain=0.004))
    by_rank = workers.each(partial(pegging.rank_pegging, round(50_000 * workers.effort)), LARGER_TABLES)
    write("rank_pegging", dict(zip(LARGER_TABLES, by_rank, strict=True)))
    duel_endings(workers)


if __name__ == "__main__":
    main()
