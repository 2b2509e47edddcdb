"""A player's records, from their finished games."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import groupby

from cribbage_tui.engine.awards import skunks
from cribbage_tui.table.record import Finish
from cribbage_tui.table.totals import Totals


@dataclass(frozen=True)
class Means:
    """Each is None until there has been one to count."""

    hand: float | None
    crib: float | None
    pegging: float | None  # in a round


@dataclass(frozen=True)
class Records:
    """The best and the usual."""

    best: Totals | None  # of the game with the best hand or crib
    means: dict[int, Means]  # by the cards in a hand, as five are worth far more than four
    skunks_given: int
    skunks_taken: int
    longest_run: int  # of wins


def records(results: Iterable[Finish], player: str) -> Records | None:
    """None if no game counts. Cards count only without a take-back, which can change a hand once its worth is known."""
    games = [(game, seat) for game in results if (seat := game.seat_of(player)) is not None and game.counts_for(seat)]
    if not games:
        return None
    by_size: dict[int, list[Totals]] = {}
    for game, seat in games:
        if not game.take_backs:
            by_size.setdefault(game.setup.rules.hand_size, []).append(game.totals[seat])
    won = [game.result.winners == (game.setup.rules.side_of(seat),) for game, seat in games]
    by_skunk = [
        wins for wins, (game, _seat) in zip(won, games, strict=True) if skunks(game.setup.rules, game.result.scores)
    ]
    scoring = (each for totals in by_size.values() for each in totals if each.best)
    return Records(
        best=max(scoring, key=lambda each: each.best, default=None),
        means={size: _means(by_size[size], size) for size in sorted(by_size)},
        skunks_given=by_skunk.count(True),
        skunks_taken=by_skunk.count(False),
        longest_run=max((len(list(run)) for wins, run in groupby(won) if wins), default=0),
    )


def _means(games: list[Totals], hand_size: int) -> Means:
    def mean(points: int, times: float) -> float | None:
        return points / times if times else None

    return Means(
        mean(sum(each.hand_points for each in games), sum(each.hands for each in games)),
        mean(sum(each.crib_points for each in games), sum(each.cribs for each in games)),
        mean(sum(each.pegged for each in games), sum(each.cards_played for each in games) / hand_size),
    )
