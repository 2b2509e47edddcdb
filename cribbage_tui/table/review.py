"""Looking back at one player's game: skill is judged from what they could see then, and luck is kept apart."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise

from cribbage_tui.engine.actions import Discard, Play
from cribbage_tui.engine.events import Awarded, Counted, Played, PutInCrib, RoundStarted
from cribbage_tui.engine.pegging import playable
from cribbage_tui.engine.views import View
from cribbage_tui.strategy.coach.advice import Judgement
from cribbage_tui.table.messages import Moved

WORTH_TELLING = 0.3  # points; a smaller cost is within what the coach itself may have wrong
MOST_TOLD = 3


@dataclass(frozen=True)
class Decision:
    """A move, and what the player could see when they chose it."""

    seen: View
    action: Discard | Play


@dataclass(frozen=True)
class Review:
    """What one player did well and badly in a game."""

    decisions: int
    costliest: tuple[tuple[Decision, Judgement], ...]
    cost: float
    miscounts: int
    unclaimed: int  # points that were there and were not scored
    conceded: int  # points that miscounts gave an opponent
    luck: float | None  # what the starting cards gave the hands beyond their means


def decisions(moves: Sequence[Moved], seat: int) -> Iterator[Decision]:
    """The seat's discards and plays, less those in which it had no choice and those that a bot made for it."""
    for before, move in pairwise(moves):
        if move.seat == seat and not move.automatic:
            seen = next(each for each in before.views if each.seat == seat)
            match move.events[0]:
                case PutInCrib(cards=cards):
                    yield Decision(seen, Discard(seat, cards))
                case Played(card=card) if len({each.rank for each in playable(seen.hand, seen.pile)}) > 1:
                    yield Decision(seen, Play(seat, card))


def review(moves: Sequence[Moved], seat: int, judged: Iterable[tuple[Decision, Judgement]]) -> Review:
    by_cost = sorted(judged, key=lambda pair: -pair[1].cost)
    means = {made.seen.round: judgement.expected_hand for made, judgement in by_cost if made.seen.phase == "discarding"}
    round = miscounts = unclaimed = conceded = 0
    windfalls: list[float] = []
    counting = False  # the last hand counted was this seat's
    for event in (event for move in moves for event in move.events):
        match event:
            case RoundStarted():
                round = event.round
            case Counted() if counting := event.seat == seat:
                worth = event.score.total
                miscounts += not event.right
                unclaimed += worth // 2 if event.claim is None else max(worth - event.claim, 0)
                if not event.crib and (mean := means.get(round)) is not None:
                    windfalls.append(worth - mean)
            case Awarded(reason="mugging" | "time_up") if counting:
                conceded += event.points
    return Review(
        decisions=len(by_cost),
        costliest=tuple(pair for pair in by_cost[:MOST_TOLD] if pair[1].cost >= WORTH_TELLING),
        cost=sum(judgement.cost for _made, judgement in by_cost),
        miscounts=miscounts,
        unclaimed=unclaimed,
        conceded=conceded,
        luck=sum(windfalls) if windfalls else None,
    )
