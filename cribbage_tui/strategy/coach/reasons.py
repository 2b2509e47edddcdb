"""The plainest true thing to say in favour of a card."""

from dataclasses import replace
from math import prod

from cribbage_tui.engine.actions import Play
from cribbage_tui.engine.cards import Card, without
from cribbage_tui.engine.pegging import playable
from cribbage_tui.engine.scoring import MAX_COUNT
from cribbage_tui.engine.views import View
from cribbage_tui.strategy.beliefs import after_go, belief_about, remainders
from cribbage_tui.strategy.coach.advice import PlayAdvice
from cribbage_tui.strategy.expert.bot import wins_now
from cribbage_tui.strategy.piles import Pile, moves, pile_of
from cribbage_tui.strategy.seats import acting_seat, cards_left, is_ours, seen_cards
from cribbage_tui.strategy.totals import VALUE, unseen_by_rank

FIFTEEN, LOWEST_FOR_FIFTEEN = 15, 5


def explain(view: View, card: Card) -> PlayAdvice:
    seat, legal = acting_seat(view), playable(view.hand, view.pile)
    points, count = _outcome(view, card)[0], view.count + card.value
    advice = PlayAdvice(Play(seat, card), "best_overall", count, points)
    if wins_now(view, card):
        return replace(advice, reason="wins_game")
    if len({each.rank for each in legal}) == 1:
        return replace(advice, reason="only_card" if len(legal) == 1 else "same_rank")
    if points:
        return replace(advice, reason="scores")
    holders = [other for other in view.rules.seats_after(seat)[:-1] if cards_left(view, other)]
    # What a seat may still hold, given its gos and the cards that we have seen.
    possible = {other: _possible_ranks(view, other) for other in holders}
    repliers = [other for other in holders if any(view.count + VALUE[rank] < MAX_COUNT for rank in possible[other])]
    if not repliers:
        return advice
    if count > MAX_COUNT - 10 and prod(_chance_of_go(view, other, count) for other in repliers) > 0.5:
        return replace(advice, reason="likely_go")
    if is_ours(view, repliers[0]):
        return advice
    if any(LOWEST_FOR_FIFTEEN <= view.count + other.value < FIFTEEN for other in legal):
        if count < LOWEST_FOR_FIFTEEN:
            return replace(advice, reason="under_five")
        if count > FIFTEEN:
            return replace(advice, reason="no_fifteen")
    ranks = possible[repliers[0]]
    if len(holders) == 1 and (trap := _trap(view, card, ranks)):
        return replace(advice, reason="sets_up", points=trap[1], bait=trap[2], answer=(trap[3],))
    replies = {other: _scoring_replies(view, other, ranks) for other in legal}
    # A go may have ruled out some replies. Then the number is not one that a listener could check, and is not given.
    plain = _scoring_replies(view, card, dict(enumerate(unseen_by_rank(each.rank for each in seen_cards(view)))))
    if plain == replies[card] == min(replies.values()) < max(replies.values()):
        return replace(advice, reason="fewest_replies", replies=replies[card])
    return advice


def _outcome(view: View, card: Card) -> tuple[int, Pile]:
    return moves(pile_of(played.rank for played in view.pile))[card.rank]


def _possible_ranks(view: View, seat: int) -> dict[int, int]:
    """For each rank that the seat may hold, how many cards of it are unseen."""
    belief, unseen = belief_about(view, seat), unseen_by_rank(card.rank for card in seen_cards(view))
    return {rank: unseen[rank] for rank, holding in remainders(cards_left(view, seat)).items() if any(holding(belief))}


def _chance_of_go(view: View, seat: int, count: int) -> float:
    belief = belief_about(view, seat)
    return sum(after_go(belief, cards_left(view, seat), count)) / sum(belief)


def _scoring_replies(view: View, card: Card, ranks: dict[int, int]) -> int:
    return sum(ranks.get(rank, 0) for rank, (points, _) in moves(_outcome(view, card)[1]).items() if points)


def _trap(view: View, card: Card, ranks: dict[int, int]) -> tuple[int, int, int, Card] | None:
    """The likeliest scoring reply that we can answer: its unseen cards, our points, its rank and our card."""
    traps = [
        (ranks[bait], moves(pile)[answer.rank][0], bait, answer)
        for bait, (points, pile) in moves(_outcome(view, card)[1]).items()
        if points and bait in ranks
        for answer in without(view.hand, (card,))
        if answer.rank in moves(pile) and moves(pile)[answer.rank][0] >= points
    ]
    return max(traps, default=None)
