"""Make every file in cribbage_tui/strategy/data again, from nothing but the rules and self-play.

    python -m cribbage_tui.strategy.data.making.make_data

The files depend on one another, so they are made twice: roughly from the simple bots, then finely from the expert.
"""

import argparse
import json
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from multiprocessing import get_context
from typing import TypeVar

from cribbage_tui.engine.cards import RANKS, SUITS, Card
from cribbage_tui.engine.rules import Rules
from cribbage_tui.engine.scoring import score_hand
from cribbage_tui.strategy.data import FOLDER, load
from cribbage_tui.strategy.data.making import discarding, pegging, self_play
from cribbage_tui.strategy.data.making.self_play import Round
from cribbage_tui.strategy.totals import Ranks, holdings

Given = TypeVar("Given")
Made = TypeVar("Made")

LARGER_TABLES = (3, 4, 5, 6)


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
    throws = [[1.0] * len(holdings(2))] * 2
    keeps = list(throws)
    for feeds in (False, True) * 3:
        keeps[feeds], throws[feeds] = discarding.choices(
            6, 4, partial(_worth, discarding.pair_cribs(throws[not feeds]), 1 if feeds else -1, pegging[feeds])
        )
    write("throws", throws)
    write("keeps_4_of_6", keeps)


def larger_table_discards() -> None:
    cribs = {}
    for like, others in ((4, (3, 4, 5)), (6, (6,))):
        rules, throws = Rules(players=like), [[1.0] * len(RANKS)] * 2
        for _ in range(2):
            means = discarding.single_cribs(rules, False, *throws)
            by_rank: dict[Ranks, float] = {(rank,): sum(means[rank - 1]) / len(RANKS) for rank in RANKS}
            made = [
                discarding.choices(rules.hand_size + 1, rules.hand_size, partial(_worth, by_rank, sign, {}))
                for sign in (-1, 1)
            ]
            throws = [thrown for _, thrown in made]
        write(f"keeps_{rules.hand_size}_of_{rules.hand_size + 1}", [kept for kept, _ in made])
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


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--processes", type=int, default=1, help="changes the time taken, never the result")
    parser.add_argument("--effort", type=float, default=1.0, help="under 1 for a quick and rough trial")
    given = parser.parse_args()
    workers = Workers(given.processes, given.effort)

    for size in (5, 6):
        write(f"points_{size}", list(map(rank_points, holdings(size))))
    duel_discards([{}, {}])
    larger_table_discards()
    usual = {players: self_play.usual_scores(workers.rounds("normal", players, 3000)) for players in LARGER_TABLES}
    normal, easy = workers.rounds("normal", 2, 20_000), workers.rounds("easy", 2, 1000)
    write("rounds", usual | {2: self_play.duel_scores(normal, normal)})
    write("habits", self_play.fit_habits(normal[: len(easy)] + easy))
    duel_discards(duel_pegging(workers, grain=0.05))

    expert = workers.rounds("expert", 2, 5000)
    write("rounds", usual | {2: self_play.duel_scores(expert, normal + expert)})
    write("wins", self_play.winning_chances(expert, normal + expert))
    # An opponent may be of any strength, so the habits are those of all three levels together.
    write("habits", self_play.fit_habits(expert[: 2 * len(easy)] + normal[: len(easy)] + easy))
    duel_discards(duel_pegging(workers, grain=0.004))
    by_rank = workers.each(partial(pegging.rank_pegging, round(50_000 * workers.effort)), LARGER_TABLES)
    write("rank_pegging", dict(zip(LARGER_TABLES, by_rank, strict=True)))


if __name__ == "__main__":
    main()
