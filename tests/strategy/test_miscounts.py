import random
from dataclasses import replace

import pytest

from cribbage_tui import Claim, Rules, make_bot, view
from cribbage_tui.engine.cards import DECK
from cribbage_tui.engine.scoring import score_hand
from cribbage_tui.strategy.levels import LEVELS
from tests.support.games import counting


@pytest.fixture(scope="module")
def hands():
    """Views of hands to count, each with its score."""
    seen, chance = view(counting("4C 5S 6D JH", "AC AD 2D 2S", called_muggins=True), 0), random.Random(1)
    dealt = (chance.sample(DECK, 5) for _ in range(1200))
    return [(replace(seen, counting=tuple(cards), starter=last), score_hand(cards, last)) for *cards, last in dealt]


def to_call(seen, claim):
    return replace(seen, seat=1, phase="calling", waiting_for=(1,), claim=claim)


def test_the_weaker_a_bot_the_more_it_miscounts_and_overlooks(hands):
    miscounts, catches = [], []
    for bot in (make_bot(level, seed=2) for level in LEVELS):
        miscounts.append(sum(bot.choose(seen).points != score.total for seen, score in hands) / len(hands))
        catches.append(sum(bot.choose(to_call(seen, score.total + 2)).points == score.total for seen, score in hands))
    assert miscounts == sorted(miscounts, reverse=True) and catches == sorted(catches)
    assert 0.2 < miscounts[0] < 0.3 and 0 < miscounts[-1] < 0.04
    assert catches[0] < 0.5 * len(hands) and catches[-1] > 0.9 * len(hands)


def test_a_miscount_is_one_combination_missed_or_imagined(hands):
    bot = make_bot("easy", seed=3)
    slips = [(bot.choose(seen).points - score.total, score) for seen, score in hands]
    assert all(-slip in [each.points for each in score.combinations] for slip, score in slips if slip < 0)
    assert {slip for slip, _score in slips if slip > 0} in ({1, 2}, {1, 2, 3})


def test_without_the_option_a_bot_claims_the_true_count(hands):
    bot = make_bot("easy", seed=3)
    assert all(bot.choose(replace(seen, rules=Rules())) == Claim(0, score.total) for seen, score in hands)
