from dataclasses import replace

import pytest

from cribbage_tui.engine.actions import Discard, Play
from cribbage_tui.engine.cards import parse_cards
from cribbage_tui.engine.game import new_game
from cribbage_tui.engine.rules import Rules
from cribbage_tui.engine.views import view
from cribbage_tui.strategy.bots import make_bot
from cribbage_tui.strategy.coach.coach import advise, choices, cost_of, judge
from cribbage_tui.strategy.coach.prospects import chance_before_deal
from tests.strategy.positions import card, discarding, moves_in, pegging


@pytest.mark.parametrize("players", [2, 3])
def test_the_advice_costs_nothing_and_the_expert_s_move_little(players):
    for state, action in moves_in(Rules(players=players, rounds=1), 8):
        seen = view(state, action.seat)
        best, made = cost_of(seen, advise(seen).action), cost_of(seen, action)
        assert (best.points, best.lost) == (0, 0)
        assert 0 <= made.chance <= made.best_chance == best.chance <= 1 and made.points >= 0
        assert not cost_of(seen, make_bot("expert").choose(seen)).is_costly


def test_breaking_up_a_fine_hand_is_costly_in_points_and_in_chances():
    judgement = judge(discarding("5C 5D 5S JH 2C 8D", dealer=1), Discard(0, parse_cards("5D 5C")))
    assert judgement.cost.points > 12 and judgement.cost.lost > 0.25
    assert judgement.best.action.cards == parse_cards("2C 8D")


@pytest.mark.parametrize(
    ("hands", "plays", "missed"),
    [
        (["7C 7D 2H QS", "7H KS AC 9D"], "7C 7H", "QS"),
        (["4C 5D 2H QS", "4H 7S AC 9D", "4S 8C 8D KH"], "4C 4H", "KH"),
    ],
)
def test_missing_three_of_a_kind_is_costly(hands, plays, missed):
    seen = pegging(hands, plays, starter="JS", rules=Rules(players=len(hands)))
    judgement = judge(seen, Play(seen.seat, card(missed)))
    assert (judgement.best.reason, judgement.best.line.score.total) == ("scores", 6)
    assert judgement.cost.points > 3


@pytest.mark.parametrize(
    "seen",
    [
        pegging(["3H 4H 5C 5S", "8D 8S 9H TH"], "4H 8D", starter="KD", scores=(115, 117)),
        discarding("2H 6S 9D 9S QD QS", dealer=1, scores=(119, 119)),
    ],
)
def test_the_move_that_makes_most_points_is_costly_where_it_loses_the_game(seen):
    cost = cost_of(seen, advise(replace(seen, scores=(60, 60))).action)
    assert cost.is_costly and cost.points is None


@pytest.mark.parametrize(
    ("hand", "scores", "reason"),
    [
        ("2H 6S 9D 9S QD QS", (119, 119), "pegs_out"),
        ("4H 4C 5D 5S 6D 6S", (113, 118), "stops"),
        ("2C 2D 6H 7S 9C KD", (117, 108), "counts_out"),
    ],
)
def test_an_ending_s_discard_has_the_scores_for_its_reason(hand, scores, reason):
    seen = discarding(hand, dealer=1, scores=scores)
    assert advise(seen, choices(seen)[-1]).reason == reason


def test_no_points_are_charged_in_a_game_to_4():
    costs = [cost_of(view(state, action.seat), action) for state, action in moves_in(Rules(score_limit=4), 2)]
    assert {cost.points for cost in costs} == {None} and any(cost.is_costly for cost in costs)


def test_an_equal_move_costs_nothing_and_is_offered_once():
    seen = pegging(["4C 4D 9H QS", "AC 2C 3C 7D"], "")
    assert cost_of(seen, Play(0, card("4C"))).points == cost_of(seen, Play(0, card("4D"))).points == 0
    assert [each.card.rank for each in choices(seen)].count(4) == 1
    seen = discarding("7C 7D 7H 8S AS KS", dealer=0)
    assert len({cost_of(seen, Discard(0, parse_cards(f"{seven} KS"))) for seven in ("7C", "7D", "7H")}) == 1
    assert len(choices(seen)) == 7


def test_a_hand_that_will_never_be_counted_costs_nothing():
    seen = discarding("5C 5D 5S JH 2C 8D", dealer=0, scores=(120, 60))
    assert cost_of(seen, Discard(0, parse_cards("5C JH"))).is_near


def test_either_winning_card_costs_nothing():
    seen = pegging(["4C 6D 5D QS", "5H 5C 3D 9D"], "4C 5H", scores=(119, 100))
    assert advise(seen).reason == "wins_game"
    assert cost_of(seen, Play(0, card("5D"))).chance == cost_of(seen, Play(0, card("6D"))).chance == 1


@pytest.mark.parametrize("players", [2, 3])
def test_the_chances_before_a_deal_add_up_and_favour_the_leader_and_the_dealer(players):
    def chances(lead):
        state = replace(new_game(Rules(players=players), dealer=1), scores=(60 + lead, 60, 60)[:players], round=4)
        return [chance_before_deal(view(state, seat)) for seat in range(players)]

    assert sum(chances(9)) == pytest.approx(1, abs=0.01)
    assert chances(0)[1] > chances(0)[0] < chances(20)[0] > 0.6


def test_only_a_legal_discard_or_play_is_judged():
    playing, choosing = pegging(["TC QD 9H AS", "KH 2C 3C 7D"], "TC KH QD"), discarding("5C 5D 5S JH 2C 8D", 1)
    for seen, action in [
        (playing, Play(0, card("9H"))),
        (playing, Play(1, card("AS"))),
        (playing, Discard(0, parse_cards("9H AS"))),
        (choosing, Play(0, card("5C"))),
        (choosing, Discard(0, parse_cards("5C"))),
        (choosing, Discard(0, parse_cards("5C KD"))),
    ]:
        with pytest.raises(ValueError, match="not a legal move"):
            judge(seen, action)


def test_there_is_no_advice_in_counting():
    with pytest.raises(ValueError, match="counting"):
        advise(pegging(["AC AD 2H 2S", "3H 3C 4C 4D"], "AC 3H AD 3C 2H 4C 2S 4D"))
