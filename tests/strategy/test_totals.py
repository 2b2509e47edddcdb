"""The fast scorers agree with the explaining ones."""

from itertools import combinations
from random import Random
from statistics import fmean

import pytest

from cribbage_tui.engine.cards import DECK, SUITS, Card, count_of, parse_cards, without
from cribbage_tui.engine.scoring import score_hand, score_play
from cribbage_tui.strategy.piles import EMPTY, moves
from cribbage_tui.strategy.totals import hand_mean, hand_total, holdings


@pytest.mark.parametrize(("size", "step"), [(5, 1), (6, 7)])
def test_sets_of_ranks_total_as_they_are_explained(size, step):
    for ranks in holdings(size)[::step]:
        cards = tuple(Card(rank, SUITS[at % 4]) for at, rank in enumerate(ranks))
        if len(set(cards)) == size:
            assert hand_total(cards[1:], cards[0]) == score_hand(cards[1:], cards[0]).total, cards


@pytest.mark.parametrize("crib", [False, True])
@pytest.mark.parametrize("size", [4, 5])
def test_flushes_and_nobs_total_as_they_are_explained(size, crib):
    deck = parse_cards("2H 5H 9H TH JH KH 5S JS 4C")
    for hand in combinations(deck, size):
        for starter in without(deck, hand):
            assert hand_total(hand, starter, crib) == score_hand(hand, starter, crib).total, (hand, starter)


@pytest.mark.parametrize(("dealt", "size"), [("2H 5H 9H JH KH JS", 4), ("5C 5D 5S JH 4H", 4), ("AD 3D 7D JD QD 7C", 5)])
def test_hand_means_are_exact(dealt, size):
    cards = parse_cards(dealt)
    for keep in combinations(cards, size):
        exact = fmean(score_hand(keep, starter).total for starter in without(DECK, cards))
        assert hand_mean(keep, cards) == pytest.approx(exact)


@pytest.mark.parametrize("highest", [3, 5, 7, 9, 13])
def test_a_shortened_pile_scores_every_next_card_as_the_whole_pile_does(highest):
    chance, deck = Random(highest), [card for card in DECK if card.rank <= highest]
    for _ in range(100):
        cards, pile = (), EMPTY
        while legal := [card for card in without(deck, cards) if count_of((*cards, card)) <= 31]:
            for card in {card.rank: card for card in legal}.values():
                assert moves(pile)[card.rank][0] == score_play((*cards, card)).total, (cards, card)
            assert all(count_of(cards) + min(rank, 10) <= 31 for rank in moves(pile))
            cards += (chance.choice(legal),)
            pile = moves(pile)[cards[-1].rank][1]
        assert (pile == EMPTY) == (count_of(cards) == 31)
