"""What the coach says, as codes and values."""

from dataclasses import dataclass
from typing import Literal

from cribbage_tui.engine.actions import Discard, Play
from cribbage_tui.engine.cards import Cards

DiscardReason = Literal[
    # No other keep has a higher mean.
    "best_hand",
    # Each of the rest gives up `points` of the best hand mean, for something else.
    # The crib is our side's, and this discard adds more to it than the best hand's discard would.
    "feeds_crib",
    # The crib is another side's, and this discard gives it less than the best hand's discard would.
    "starves_crib",
    # These cards do better in the pegging than the best hand would.
    "pegs_well",
    # Another keep makes more points on average, but at these scores this one wins more often.
    "position",
]

PlayReason = Literal[
    # No other card may be played.
    "only_card",
    # Several cards may be played, but all are of one rank.
    "same_rank",
    # The card's `points` reach the score limit.
    "wins_game",
    # The card scores `points` at once, a go aside.
    "scores",
    # The count stays under 5, so the next card cannot make fifteen. Another card would have allowed it.
    "under_five",
    # The count passes 15, so nobody can make fifteen. Another card would have allowed it.
    "no_fifteen",
    # If the next player scores with a card of rank `bait`, our card `answer` then scores `points`, which is at least
    # as many. Given only when one other player has cards.
    "sets_up",
    # More likely than not, no other player can follow this card.
    "likely_go",
    # Only `replies` unseen cards, perhaps none, would score on it, and an opponent is next. No other card leaves that
    # opponent fewer, and at least one leaves more.
    "fewest_replies",
    # Another card makes more points on average, but at these scores this one wins more often.
    "position",
    # None of the above: it simply does best over the rest of the pegging.
    "best_overall",
]


@dataclass(frozen=True)
class DiscardAdvice:
    """The best discard, with its reason and its means."""

    action: Discard
    reason: DiscardReason
    keep: Cards
    hand: float  # the mean of the cards kept
    crib: float  # the crib's mean with this discard: positive, whoever owns it
    my_crib: bool  # a partner's too
    points: float = 0.0


@dataclass(frozen=True)
class PlayAdvice:
    """The best card, with its reason and the figures for that reason."""

    action: Play
    reason: PlayReason
    count: int  # with the advised card
    points: int = 0
    replies: int = 0
    bait: int = 0
    answer: Cards = ()  # one card, for "sets_up"


Advice = DiscardAdvice | PlayAdvice


@dataclass(frozen=True)
class Judgement:
    """A move that was made, set against the best one."""

    best: Advice
    cost: float  # the points given up on average, ours less the other sides'; never negative
    expected_hand: float | None = None  # for a discard, the mean of the hand that was really kept
