"""A move's chance of winning with two players, found by playing the round out. It shares no judgement with the coach.

The opponent's cards are dealt at random, and kept as the first release's normal bot would keep them. Both then peg by
looking one reply ahead, though our next card may be planned, as a move can be good only with the right sequel.
A game that outlasts the round is valued by the first release's table of winning chances.
"""

from collections import defaultdict
from functools import cache
from importlib import import_module
from itertools import combinations
from math import comb
from statistics import fmean
from typing import NamedTuple

from cribbage_tui.engine.actions import Discard
from cribbage_tui.engine.cards import DECK, JACK, SUITS, Card, without
from cribbage_tui.strategy.piles import EMPTY, moves, pile_of
from cribbage_tui.strategy.seats import need, seen_cards
from cribbage_tui.strategy.totals import hand_total, ranks_of
from tests.benchmarks.released import released_bot

ATTEMPTS = 60  # for each deal that is wanted
# How likely a card is, if the way of pegging here would have chosen one that looks a point better.
SLIP = 0.05


class Outcome(NamedTuple):
    chance: float
    points: float  # ours less the opponent's


def outcomes(seen, actions, trials, chance, planning=False):
    """For each action, its mean `Outcome` against the same deals; or None if too few fit what has been seen."""
    deals = []
    for _ in range(ATTEMPTS * trials):
        if deal := _deal(seen, chance):
            deals.append(deal)
            if len(deals) == trials:
                found = (_planned(seen, action, deals, planning) for action in actions)
                return [Outcome(*map(fmean, zip(*each, strict=True))) for each in found]
    return None


def _planned(seen, action, deals, planning):
    """Each deal's outcome. With planning, our next card is the one that does best after the cards seen by then."""
    left = without(seen.hand, action.cards if isinstance(action, Discard) else (action.card,))
    by_sight = defaultdict(lambda: defaultdict(list))
    for next_rank in (0, *(set(ranks_of(left)) if planning and len(left) > 1 else ())):
        for deal in deals:
            sight, *outcome = _played_out(seen, action, next_rank, *deal)
            by_sight[sight][next_rank].append(outcome)
    plans = (max(plans.values(), key=lambda each: sum(won for won, _ in each)) for plans in by_sight.values())
    return [outcome for plan in plans for outcome in plan]


def _deal(seen, chance):
    """The opponent's four cards, their throw and the starting card."""
    shown = seen.played_by(1 - seen.seat)
    *drawn, starter = chance.sample(_unseen(seen), 7 - len(shown))
    dealt = tuple(sorted((*shown, *drawn)))
    ranks = _thrown(ranks_of(dealt), seen.dealer != seen.seat)
    thrown = next((two for two in combinations(drawn, 2) if ranks_of(two) == ranks), None)
    if thrown is None or chance.random() > _likelihood(seen, without(dealt, thrown)):
        return None
    return without(dealt, thrown), thrown, seen.starter or starter


@cache
def _unseen(seen):
    return without(DECK, seen_cards(seen))


@cache
def _thrown(ranks, my_crib):
    released_bot("normal")
    cards = [Card(rank, SUITS[at % len(SUITS)]) for at, rank in enumerate(ranks)]
    return ranks_of(import_module("released_strategy.discards").rank_discards(cards, my_crib=my_crib)[0].discard)


def _likelihood(seen, kept):
    """That the opponent would have played and passed as they did."""
    held, pile, likely, last = list(ranks_of(kept)), EMPTY, 1.0, None
    for play in (*seen.plays, None):
        ours = play is None or play.seat == seen.seat
        leads = not seen.pile if play is None else play.leads
        if pile and (leads or (ours and last == seen.seat)) and any(rank in moves(pile) for rank in held):
            return 0.0
        if play is not None:
            pile = EMPTY if leads else pile
            if not ours:
                worths = _worths(pile, 99, 99, 3)
                likely *= SLIP ** (max(worths.get(rank, -9) for rank in held) - worths[play.card.rank])
                held.remove(play.card.rank)
            pile, last = moves(pile)[play.card.rank][1], play.seat
    return likely


@cache
def _worths(pile, own_need, their_need, held):
    """A card's points, less the mean of the best reply. Points that go out count for much more."""
    worths = {}
    for rank, (points, after) in moves(pile).items():
        replies = sorted((gain + 10 * (gain >= their_need) for gain, _ in moves(after).values() if gain), reverse=True)
        risk = sum(gain * (comb(46 - 4 * at, held) - comb(42 - 4 * at, held)) for at, gain in enumerate(replies))
        worths[rank] = points + 100 * (points >= own_need) - risk / comb(46, held) + rank / 1000
    return worths


def _played_out(seen, action, next_rank, their_hand, their_throw, starter):
    """The pile at our next turn, when we play `next_rank` if we can; then the chance and the lead."""
    sight = None
    me, other, dealer = seen.seat, 1 - seen.seat, seen.dealer
    lacking, hands, held = [need(seen, 0), need(seen, 1)], {other: their_hand}, {}
    held[other] = list(ranks_of(without(their_hand, seen.played_by(other))))
    if isinstance(action, Discard):
        hands[me], crib = without(seen.hand, action.cards), action.cards + their_throw
        held[me], pile, seat, rank = list(ranks_of(hands[me])), EMPTY, 1 - dealer, 0
        lacking[dealer] -= 2 * (starter.rank == JACK)
    else:
        hands[me], crib = seen.hand + seen.played_by(me), seen.discards + their_throw
        held[me], pile, seat, rank = list(ranks_of(seen.hand)), pile_of(c.rank for c in seen.pile), me, action.card.rank
    while min(lacking) > 0 and (held[0] or held[1]):
        worths = _worths(pile, min(lacking[seat], 13), min(lacking[1 - seat], 13), len(held[1 - seat]))
        if seat == me and not rank and sight is None:
            sight, rank = pile, next_rank if next_rank in worths else 0
        rank = rank or max(filter(worths.__contains__, held[seat]), key=worths.__getitem__)
        held[seat].remove(rank)
        points, pile = moves(pile)[rank]
        can_play = [bool(cards) and cards[0] in moves(pile) for cards in (held[0], held[1])]
        if pile and not any(can_play):
            points, pile, can_play = points + 1, EMPTY, [bool(held[0]), bool(held[1])]
        lacking[seat] -= points
        seat, rank = 1 - seat if can_play[1 - seat] else seat, 0
    for seat, cards, is_crib in (
        (1 - dealer, hands[1 - dealer], False),
        (dealer, hands[dealer], False),
        (dealer, crib, True),
    ):
        if min(lacking) > 0:
            lacking[seat] -= hand_total(cards, starter, is_crib)
    lead = lacking[other] - lacking[me]
    if min(lacking) <= 0:
        return sight, lacking[me] <= 0, lead
    next_dealers = import_module("released_strategy.tables").table("wins")[lacking[1 - dealer] - 1][lacking[dealer] - 1]
    return sight, next_dealers / 10_000 if me != dealer else 1 - next_dealers / 10_000, lead
