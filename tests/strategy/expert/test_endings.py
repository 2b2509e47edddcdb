"""Rounds that pegging may decide."""

import numpy as np
import pytest

from cribbage_tui.engine.actions import Play
from cribbage_tui.engine.rules import Rules
from cribbage_tui.engine.views import view
from cribbage_tui.strategy.beliefs import belief_about, needs_so_far
from cribbage_tui.strategy.bots import make_bot
from cribbage_tui.strategy.data import load
from cribbage_tui.strategy.data.making import endings as making
from cribbage_tui.strategy.endings import entry_name, is_ending, pegs_out
from cribbage_tui.strategy.expert import duel
from cribbage_tui.strategy.totals import holdings, ranks_of
from tests.strategy.positions import discarding, moves_in, pegging


def share(seen, holds):
    belief = belief_about(seen, 1 - seen.seat)
    left = 4 - len(seen.played_by(1 - seen.seat))
    return sum(weight for held, weight in zip(holdings(left), belief, strict=True) if holds(held)) / sum(belief)


@pytest.mark.parametrize(
    ("hand", "scores", "thrown"),
    [("2H 6S 9D 9S QD QS", (119, 119), (9, 12)), ("AH 6C 6D TC TH KD", (119, 120), (6, 10))],
)
def test_the_expert_keeps_four_ranks_and_not_pairs_when_it_must_peg_out(hand, scores, thrown):
    assert ranks_of(make_bot("expert").choose(discarding(hand, dealer=1, scores=scores)).cards) == thrown


def test_at_a_larger_table_it_gives_up_a_hand_that_will_not_be_counted():
    def thrown(scores):
        return make_bot("expert").choose(discarding("AC QD QH QS KC", 2, Rules(players=3), scores)).cards[0].rank

    assert (thrown((60, 60, 60)), thrown((120, 120, 120))) == (13, 12)


def test_an_opponent_who_must_peg_out_is_expected_to_hold_different_ranks():
    def four_ranks(scores):
        return share(pegging(["4C 8D 9H KD", "AC 2C 3C 7D"], "", scores=scores), lambda held: len(set(held)) == 4)

    assert four_ranks((119, 119)) > four_ranks((60, 60)) + 0.15


def test_an_opponent_who_did_not_take_a_winning_pair_does_not_hold_it():
    def has_a_four(scores):
        return share(pegging(["4C 8D 9H KD", "AC 2C 3C QD"], "4C QD", scores=scores), lambda held: 4 in held)

    assert has_a_four((100, 119)) < 0.005 < has_a_four((60, 60))


@pytest.mark.parametrize("players", [2, 3])
def test_the_needs_before_each_card_are_worked_back_from_the_view(players):
    needs = []
    for state, action in moves_in(Rules(players=players, rounds=4), 5):
        if isinstance(action, Play):
            needs = [*(needs if state.plays else ()), [121 - score for score in state.scores]]
            assert needs_so_far(view(state, action.seat)) == needs


def test_a_lead_that_is_harmless_early_is_seen_to_let_the_dealer_peg_out():
    early, late = (
        duel.play_chances(pegging(["5C 5D 4H QS", "2C 7D 9D KC"], "", starter="TS", scores=scores))
        for scores in ((60, 60), (117, 119))
    )
    assert early[5] > 0.95 * early[4] and 0.05 < late[5] < 0.8 * late[4]


def test_every_ending_has_an_entry_and_more_need_means_less_chance():
    names = {entry_name(pone, dealer) for pone in range(1, 122) for dealer in range(1, 122) if is_ending(pone, dealer)}
    assert names == load("peg_outs").keys() == load("keeps_in_endings").keys()
    chances = [pegs_out((2, 4, 7, 9), True, 20, need)[0] for need in range(1, 9)]
    assert chances == sorted(chances, reverse=True) and chances[0] > 0.99 and chances[-1] < 0.1


@pytest.mark.slow
def test_the_maker_pegs_by_the_rules_and_a_short_run_comes_near_the_shipped_chances(monkeypatch):
    no_choices = np.array([[[10] * 4, [5] * 4], [[13] * 4, [12] * 4], [[7] * 4, [1] * 4]])
    for need, winners in ((1, [1, 0, 0]), (2, [1, 1, 0]), (9, [-1, -1, -1])):
        assert making.first_out(no_choices, (need, need), np.random.RandomState(0)).tolist() == winners
    keeps = [(2, 6, 9, 12), (6, 9, 9, 12), (1, 3, 4, 13)]
    shipped = [pegs_out(keep, False, 2, 2)[0] for keep in keeps]
    weights, _ = making.entry(making.ROUNDS // 10, (2, 2))
    monkeypatch.setattr("cribbage_tui.strategy.endings.load", lambda name: {"2 2": weights})
    assert [pegs_out(keep, False, 2, 2)[0] for keep in keeps] == pytest.approx(shipped, abs=0.08)
