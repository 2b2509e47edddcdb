"""Looking back at one player's game: skill is judged from what they could see then, and luck is kept apart."""

from collections.abc import Container, Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise

from cribbage_tui.engine.actions import Discard, Play
from cribbage_tui.engine.cards import without
from cribbage_tui.engine.events import Awarded, Counted, Played, PutInCrib, RoundStarted
from cribbage_tui.engine.pegging import playable
from cribbage_tui.engine.views import View
from cribbage_tui.strategy.coach.advice import Cost
from cribbage_tui.strategy.totals import hand_mean
from cribbage_tui.table.messages import Moved

MOST_TOLD = 3
# The game is said to have turned in a round only if the chance of winning moved this far.
LEAST_SWING = 0.15


@dataclass(frozen=True)
class Decision:
    """A move, and what the player could see when they chose it."""

    seen: View
    action: Discard | Play
    hinted: bool = False


@dataclass(frozen=True)
class Swing:
    """A player's chance of winning before a round, and after it."""

    round: int
    before: float
    after: float


@dataclass(frozen=True)
class Review:
    """What one player did well and badly in a game."""

    decisions: int
    costliest: tuple[tuple[Decision, Cost], ...]  # by the share of the game that each lost
    points: float  # given up by all the decisions
    swing: Swing | None  # the round that did most to bring the result about
    miscounts: int
    unclaimed: int  # points that were there and were not scored
    conceded: int  # points that miscounts gave an opponent
    mugged: int  # by the player's own calls
    overlooked: int  # what right calls would have mugged besides
    luck: float | None  # what the starting cards gave the hands beyond their means


def decisions(moves: Sequence[Moved], seat: int) -> Iterator[Decision]:
    """The seat's discards and plays, less those in which it had no choice and those that a bot made for it."""
    for before, move in pairwise(moves):
        if move.seat == seat and not move.automatic:
            seen = next(each for each in before.views if each.seat == seat)
            match move.events[0]:
                case PutInCrib(cards=cards):
                    yield Decision(seen, Discard(seat, cards), move.hinted)
                case Played(card=card) if len({each.rank for each in playable(seen.hand, seen.pile)}) > 1:
                    yield Decision(seen, Play(seat, card), move.hinted)


def review(
    moves: Sequence[Moved], seat: int, judged: Iterable[tuple[Decision, Cost]], not_own: Container[int]
) -> Review:
    """`not_own` has the numbers of the moves that were made for the player, whose claims and calls are left out."""
    by_cost = sorted(judged, key=lambda pair: (-round(pair[1].lost, 3), -(pair[1].points or 0)))
    means = {
        made.seen.round: hand_mean(without(made.seen.hand, made.action.cards), made.seen.hand)
        for made, _cost in by_cost
        if isinstance(made.action, Discard)
    }
    dealt = miscounts = unclaimed = conceded = mugged = overlooked = 0
    windfalls: list[float] = []
    counting = False  # the last hand counted was this seat's, and the player counted it
    for number, event in ((move.number, event) for move in moves for event in move.events):
        if isinstance(event, Counted) and event.call and event.call.seat == seat and number not in not_own:
            mugged += event.call.stake if event.called_right else 0
            overlooked += 0 if event.called_right else event.call.stake
        match event:
            case RoundStarted():
                dealt = event.round
            case Counted():
                worth = event.score.total
                claimed_at = number - 1 if event.call else number
                counting = event.seat == seat and claimed_at not in not_own
                if counting:
                    miscounts += not event.right
                    unclaimed += worth // 2 if event.claim is None else max(worth - event.claim, 0)
                is_own_hand = event.seat == seat and not event.crib
                if is_own_hand and (mean := means.get(dealt)) is not None:
                    windfalls.append(worth - mean)
            case Awarded(reason="mugging" | "time_up") if counting:
                conceded += event.points
    return Review(
        decisions=len(by_cost),
        costliest=tuple(pair for pair in by_cost if not pair[1].is_near)[:MOST_TOLD],
        points=sum(cost.points or 0 for _made, cost in by_cost),
        swing=_swing(moves, seat),
        miscounts=miscounts,
        unclaimed=unclaimed,
        conceded=conceded,
        mugged=mugged,
        overlooked=overlooked,
        luck=sum(windfalls) if windfalls else None,
    )


def _swing(moves: Sequence[Moved], seat: int) -> Swing | None:
    from cribbage_tui.strategy.coach.prospects import chance_before_deal  # its data is not needed before a review

    views = (next(each for each in move.views if each.seat == seat) for move in moves)
    chances = [chance_before_deal(seen) for seen in views if seen.phase in ("deal", "over")]
    swings = [Swing(number, *pair) for number, pair in enumerate(pairwise(chances), 1)]
    towards = 1 if chances[-1] > chances[0] else -1
    widest = max(swings, key=lambda swing: towards * (swing.after - swing.before))
    return widest if len(swings) > 1 and towards * (widest.after - widest.before) >= LEAST_SWING else None
