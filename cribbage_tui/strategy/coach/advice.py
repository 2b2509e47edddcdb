"""What the coach says, as codes and values."""

from dataclasses import dataclass
from typing import Literal

from cribbage_tui.engine.actions import Discard, Play
from cribbage_tui.engine.cards import Card, Cards
from cribbage_tui.engine.scoring import Score

# Once a side needs no more than this, the game may well end before the points at stake are scored.
LAST_ROUND = 15
# A move is costly if it gives up this many points, or this share of the game.
COSTLY_POINTS, COSTLY_CHANCE = 1.0, 0.025
# It is nearly as good as the best if it gives up less than both of these.
NEAR_POINTS, NEAR_CHANCE = 0.3, 0.015


@dataclass(frozen=True)
class Cost:
    """What a move gives up against the best one. The chances are of winning the game, between equal players."""

    points: float | None  # on average, ours less the other sides'; None so near the end that few would be scored
    best_chance: float
    chance: float

    @property
    def lost(self) -> float:
        return self.best_chance - self.chance

    @property
    def is_costly(self) -> bool:
        if self.points is None:  # the coach tends to understate the errors of a last round
            return not self.is_near
        return self.points >= COSTLY_POINTS or self.lost >= COSTLY_CHANCE

    @property
    def is_near(self) -> bool:
        return (self.points or 0) < NEAR_POINTS and self.lost < NEAR_CHANCE


@dataclass(frozen=True)
class Trade:
    """How a rival discard's means compare with those of the advised one. Each is the advised one's less the rival's."""

    rival: Cards
    hand: float
    crib: float  # whoever owns it
    pegging: float  # ours less the other sides'


DiscardReason = Literal[
    "points",  # the trade explains it
    # In the rest the scores decide, and not the mean of the points.
    "pegs_out",  # it makes us likelier to peg out first
    "stops",  # it makes the opponent less likely to peg out
    "counts_out",  # the hand is more often enough to reach the limit
    "position",  # it wins more often, for none of those reasons
]


@dataclass(frozen=True)
class DiscardAdvice:
    """The best discard, set against a rival: the move made, or else the one that keeps the biggest hand."""

    action: Discard
    reason: DiscardReason
    hand: float  # the mean of the cards kept
    my_crib: bool  # a partner's too
    trade: Trade | None  # None if there is no rival, as this keeps the biggest hand
    rival_cost: Cost | None


@dataclass(frozen=True)
class Line:
    """A card of ours and what may follow it, with all that each card scores. A go is left out, as it is never sure."""

    card: Card
    score: Score
    replies: tuple[int, ...] = ()  # ranks that the next player may hold, any of which scores `reply_score`
    reply_score: Score = Score()  # noqa: RUF009
    reply_wins: bool = False
    answer: Card | None = None  # our next card
    answer_score: Score = Score()  # noqa: RUF009


LaterKind = Literal["fifteen", "pair", "run", "go"]  # a go stands for 31 and the last card too

PlayReason = Literal[
    "only_card",  # no other card may be played
    "same_rank",  # several may be played, but all are of one rank
    "wins_game",
    "scores",  # it scores more now than the rival does
    "under_five",  # the next card cannot make fifteen, as it could after the rival
    "no_fifteen",  # the count passes 15, and the rival would allow a fifteen
    "risk",  # the rival allows the replies in its line
    "sets_up",  # if the next player scores as in the line, our answer scores at least as many
    "follows",  # nobody else can play, and our next card scores as in the line
    "likely_go",  # more likely than not, no other player can follow it
    "scores_later",  # it leaves a better chance than the rival of scoring `later`
    "concedes_later",  # the rival is likelier to let an opponent score `later`
    "as_good",  # the rival is nearly as good
    "overall",  # it is better than the rival, with no one cause
]


@dataclass(frozen=True)
class PlayAdvice:
    """The best card, set against a rival: the card played, or else another that shows why this one is good."""

    action: Play
    reason: PlayReason
    line: Line
    rival: Line | None = None
    rival_cost: Cost | None = None
    passed_up: Line | None = None  # the card that scores most now, if that is more
    later: LaterKind | None = None


Advice = DiscardAdvice | PlayAdvice


@dataclass(frozen=True)
class Judgement:
    """A move that is open or was made, set against the best one."""

    action: Discard | Play
    cost: Cost
    best: Advice

    @property
    def is_best(self) -> bool:
        """Suits score nothing in pegging, so any card of the advised rank is."""
        best = self.best.action
        if isinstance(self.action, Play) and isinstance(best, Play):
            return self.action.card.rank == best.card.rank
        return self.action == best
