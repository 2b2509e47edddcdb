from dataclasses import replace
from statistics import fmean

import pytest

from cribbage_tui.engine.actions import Discard, Play
from cribbage_tui.engine.cards import DECK, count_of, parse_cards, without
from cribbage_tui.engine.game import apply
from cribbage_tui.engine.pegging import playable
from cribbage_tui.engine.rules import Rules
from cribbage_tui.engine.scoring import score_hand, score_play
from cribbage_tui.engine.views import view
from cribbage_tui.strategy.bots import make_bot
from cribbage_tui.strategy.coach.coach import DiscardAdvice, advise, judge
from cribbage_tui.strategy.discards import rank_discards
from cribbage_tui.strategy.seats import seen_cards
from tests.strategy.positions import card, discarding, moves_in, pegging


def points_for(*pile):
    return score_play(pile).total if count_of(pile) <= 31 else 0


def check_discard(seen, advice):
    rules = seen.rules
    assert advice.my_crib == (rules.side_of(seen.dealer) == rules.side_of(seen.seat))
    values = rank_discards(seen.hand, my_crib=advice.my_crib, seats=rules.players)
    chosen, most = next(each for each in values if each.keep == advice.keep), max(each.hand for each in values)
    assert (chosen.discard, chosen.hand, chosen.crib) == (advice.action.cards, advice.hand, advice.crib)
    assert advice.points == pytest.approx(most - advice.hand)
    assert (advice.reason == "best_hand") == (advice.points == 0)
    plain_cribs = [each.crib for each in values if each.hand == most]
    if advice.reason == "feeds_crib":
        assert advice.my_crib and advice.crib > min(plain_cribs)
    if advice.reason == "starves_crib":
        assert not advice.my_crib and advice.crib < max(plain_cribs)


def check_play(seen, advice):
    chosen, legal, unseen = advice.action.card, playable(seen.hand, seen.pile), without(DECK, seen_cards(seen))
    pile, need = (*seen.pile, chosen), seen.rules.score_limit - seen.scores[seen.rules.side_of(seen.seat)]
    assert advice.count == count_of(pile)
    match advice.reason:
        case "only_card":
            assert legal == (chosen,)
        case "same_rank":
            assert len(legal) > 1 and {each.rank for each in legal} == {chosen.rank}
        case "wins_game":
            assert advice.points == points_for(*pile) >= need
        case "scores":
            assert advice.points == points_for(*pile) > 0
        case "under_five" | "no_fifteen":
            assert (advice.count < 5) == (advice.reason == "under_five")
            assert all(advice.count + reply.value != 15 for reply in DECK)
            assert any(seen.count + other.value + reply.value == 15 for other in legal for reply in DECK)
        case "sets_up":
            bait, (answer,) = next(each for each in unseen if each.rank == advice.bait), advice.answer
            assert answer in without(seen.hand, (chosen,))
            assert points_for(*pile, bait, answer) == advice.points >= points_for(*pile, bait) > 0
        case "likely_go":
            assert advice.count > 21
        case "fewest_replies":
            replies = {other: sum(points_for(*seen.pile, other, each) > 0 for each in unseen) for other in legal}
            assert advice.replies == replies[chosen] == min(replies.values()) < max(replies.values())


@pytest.mark.parametrize(
    ("rules", "reasons"),
    [
        (Rules(score_limit=91), {"best_hand", "only_card", "scores", "fewest_replies", "sets_up"}),
        (Rules(players=3, rounds=2), {"best_hand", "only_card", "scores"}),
        (Rules(players=4, teams=2, rounds=1), {"best_hand", "only_card"}),
    ],
)
def test_every_reason_given_in_a_game_is_true(rules, reasons):
    given = set()
    for state, action in moves_in(rules, 6):
        seen = view(state, action.seat)
        advice = advise(seen)
        apply(state, advice.action)
        (check_discard if isinstance(advice, DiscardAdvice) else check_play)(seen, advice)
        given.add(advice.reason)
    assert given >= reasons


@pytest.mark.parametrize(
    ("reason", "hands", "plays"),
    [
        ("under_five", ["4C 8D 9H KS", "AC 2C 3C 7D"], ""),
        ("no_fifteen", ["9C 2D 3D QS", "AH 3C 8H KH"], "9C"),
        ("sets_up", ["7C 7D 9S KD", "AC 2C 3C QD"], ""),
        ("same_rank", ["TC 3D 3H KS", "7H 9C 8C 9D"], "TC 7H KS"),
        ("likely_go", ["TC 9D 8D KS", "QH 2C 3C 7D"], "TC QH"),
    ],
)
def test_each_reason_is_given_where_it_belongs(reason, hands, plays):
    seen = pegging(hands, plays, starter="JS")
    advice = advise(seen)
    assert advice.reason == reason
    check_play(seen, advice)


@pytest.mark.parametrize("players", [2, 3])
def test_the_advice_is_the_experts_move_and_costs_nothing(players):
    for state, action in moves_in(Rules(players=players, rounds=1), 8):
        seen = view(state, action.seat)
        best = make_bot("expert", seed=77).choose(seen)
        judgement = judge(seen, best)
        assert (judgement.best.action, judgement.cost) == (best, 0)
        assert judge(seen, action).cost >= 0


def test_breaking_up_a_fine_hand_is_costly_and_the_kept_mean_is_reported():
    seen = discarding("5C 5D 5S JH 2C 8D", dealer=1)
    judgement, kept = judge(seen, Discard(0, parse_cards("5D 5C"))), parse_cards("5S JH 2C 8D")
    assert judgement.cost > 12
    assert judgement.best.keep == parse_cards("5C 5D 5S JH")
    assert judgement.expected_hand == pytest.approx(
        fmean(score_hand(kept, starter).total for starter in without(DECK, seen.hand))
    )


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
    assert (judgement.best.reason, judgement.best.points) == ("scores", 6)
    assert judgement.cost > 3


@pytest.mark.parametrize(
    "seen",
    [
        pegging(["9C JD TH QS", "9H 3C 3H 3D"], "9C", scores=(115, 112)),
        discarding("AC 3D 4H KS KC QD", dealer=1, scores=(119, 119)),
    ],
)
def test_the_scores_are_the_reason_when_points_are_given_up_for_the_win(seen):
    advice, for_points = advise(seen), advise(replace(seen, scores=(60, 60)))
    assert advice.reason == "position" != for_points.reason
    assert advice.action != for_points.action
    assert judge(seen, for_points.action).cost == 0


def test_an_equal_move_costs_nothing():
    seen = pegging(["4C 4D 9H QS", "AC 2C 3C 7D"], "")
    assert judge(seen, Play(0, card("4C"))).cost == judge(seen, Play(0, card("4D"))).cost == 0
    seen = discarding("7C 7D 7H 8S AS KS", dealer=0)
    assert len({judge(seen, Discard(0, parse_cards(f"{seven} KS"))).cost for seven in ("7C", "7D", "7H")}) == 1


def test_a_hand_that_will_never_be_counted_costs_nothing():
    seen = discarding("5C 5D 5S JH 2C 8D", dealer=0, scores=(120, 60))
    assert judge(seen, Discard(0, parse_cards("5C JH"))).cost == 0


def test_either_winning_card_costs_nothing():
    seen = pegging(["4C 6D 5D QS", "5H 5C 3D 9D"], "4C 5H", scores=(119, 100))
    assert advise(seen).reason == "wins_game"
    assert judge(seen, Play(0, card("5D"))).cost == judge(seen, Play(0, card("6D"))).cost == 0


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
