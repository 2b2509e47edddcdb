from dataclasses import replace

import pytest

from cribbage_tui import (
    Claim,
    Deal,
    Discard,
    IllegalAction,
    Play,
    Rules,
    TimeUp,
    apply,
    make_bot,
    new_game,
    parse_cards,
    view,
)
from cribbage_tui.engine.events import Awarded, Counted, GameEnded, SaidGo
from tests.support.games import card, counting, peg, pegging

FIFTEEN, TWENTY_FOUR, NOTHING = "4C 5S 6D JH", "4C 5S 5D 6D", "2C 8S TD QH"  # with 4H starting
OTHER = "AS 7D 9H KS"


def awards(events):
    return [(each.seat, each.points, each.reason) for each in events if isinstance(each, Awarded)]


def kinds(events):
    return [combination.kind for each in events if isinstance(each, Awarded) for combination in each.combinations]


def test_the_next_seat_with_a_card_leads_after_a_go():
    state, _ = pegging("KH QH 9H 8H", "KD QD 9D 8D", "TS QS 9S 8S")
    state, events = peg(state, "KH QD TS")
    assert [each.seat for each in events if isinstance(each, SaidGo)] == [0, 1]
    assert awards(events) == [(2, 1, "go")]
    assert (view(state, 0).waiting_for, view(state, 0).pile) == ((0,), ())


def test_a_seat_with_no_cards_is_passed_over_for_the_lead_after_31():
    state, _ = pegging("AH 2H 3H 4H", "KD QD JD 9D", "KS QS 9S AS")
    state, _ = peg(state, "AH KD KS 2H AS 3H 4H")
    assert view(state, 0).waiting_for == (1,)
    state, _ = peg(state, "QD QS 9D")
    assert view(state, 0).waiting_for == (2,)
    state, events = peg(state, "9S")
    assert view(state, 0).waiting_for == (1,)
    assert not any(isinstance(each, SaidGo) for each in events)


def test_go_is_said_once_a_count():
    state, _ = pegging("KH AH 2H 3H", "KD QD JD TD")
    state, events = peg(state, "KH KD 3H")
    assert events[-1] == SaidGo(1)
    state, events = peg(state, "AH")
    assert not any(isinstance(each, SaidGo) for each in events)


def test_a_last_card_that_makes_31_pays_2_and_no_more():
    state, _ = pegging("KH 6H QH 7H", "9D 6D TD 4D")
    state, events = peg(state, "KH 9D 6H 6D QH TD 7H 4D")
    assert (awards(events), kinds(events)) == ([(1, 2, "play")], ["thirty_one"])
    assert view(state, 0).phase == "counting"


def test_the_last_card_pays_1():
    state, _ = pegging("KH 6H QH 7H", "9D 6D TD 2D")
    _, events = peg(state, "KH 9D 6H 6D QH TD 7H 2D")
    assert (awards(events), kinds(events)) == ([(1, 1, "go")], ["last_card"])


@pytest.mark.parametrize("lead", ["9D", "8D"])
def test_no_pair_or_run_crosses_a_reset(lead):
    state, _ = pegging("KH 9H 7H 6H", "TD 9D 8D 7D")
    _, events = peg(state, f"KH TD 9H {lead}")
    assert awards(events) == []


def test_a_starting_jack_pays_the_dealer_and_is_nobody_s_nobs():
    state, events = pegging("JH 2C 4C 8S", "JD 2D 4D 8H", starter="JS")
    assert awards(events) == [(1, 2, "heels")]
    state = counting("JH 2C 4C 8S", "JD 2D 4D 8H", starter="JS")
    for seat in (0, 1, 1):
        state, events = apply(state, Claim(seat, 0))
        assert not events[0].score.of_kind("nobs").total


def test_his_heels_can_win():
    state, events = pegging(FIFTEEN, OTHER, starter="JS", score_limit=2)
    assert events[-1] == GameEnded((1,), (0, 2), 0)
    assert (view(state, 0).winners, view(state, 0).waiting_for) == ((1,), ())


def test_a_winning_card_ends_the_game_before_its_go():
    state, _ = pegging("KH 9H 7H 6H", "KD 9D 8D 7D", score_limit=6)
    _, events = peg(replace(state, scores=(5, 0)), "KH 9D 9H")
    assert awards(events) == [(0, 2, "play")]


@pytest.mark.parametrize(
    ("hand", "claim", "mugging", "player", "opponent"),
    [
        (FIFTEEN, 15, True, 15, 0),
        (FIFTEEN, 11, True, 11, 4),
        (FIFTEEN, 19, True, 15, 4),
        (TWENTY_FOUR, 2, True, 2, 10),
        (FIFTEEN, 11, False, 11, 0),
        (NOTHING, 19, True, 0, 0),
        (NOTHING, 18, True, 0, 10),
    ],
)
def test_claims(hand, claim, mugging, player, opponent):
    state = replace(counting(hand, OTHER, starter="4H", mugging=mugging), scores=(0, 0))
    assert view(apply(state, Claim(0, claim))[0], 0).scores == (player, opponent)


def test_nineteen_is_an_ordinary_claim_with_five_cards():
    hands = ("2C 6C 8S TD QH", *(" ".join(rank + suit for rank in "A3579") for suit in "CDHS"), "JC JD JH JS KC")
    _, events = apply(counting(*hands, starter="4H"), Claim(0, 19))
    assert (events[0].score.total, awards(events)) == (0, [(1, 10, "mugging")])


@pytest.mark.parametrize(("hand", "halves"), [(FIFTEEN, (8, 7)), (TWENTY_FOUR, (12, 12))])
def test_time_up_halves_the_count_even_without_mugging(hand, halves):
    state = replace(counting(hand, OTHER, starter="4H", mugging=False, thinking_time=15), scores=(0, 0))
    assert view(apply(state, TimeUp(0))[0], 0).scores == halves


def test_the_non_dealer_counts_out_and_nothing_after_that_is_scored():
    state = replace(counting(FIFTEEN, OTHER, starter="4H"), scores=(115, 120))
    state, _ = apply(state, Claim(0, 11))
    assert (view(state, 0).scores, view(state, 0).winners) == ((126, 120), (0,))
    with pytest.raises(IllegalAction):
        apply(state, Claim(1, 2))


@pytest.mark.parametrize(
    ("limit", "loser", "skunks"), [(121, 91, 0), (121, 90, 1), (121, 61, 1), (121, 60, 2), (120, 9, 0)]
)
def test_skunks(limit, loser, skunks):
    state = replace(counting(FIFTEEN, OTHER, starter="4H", score_limit=limit), scores=(119, loser))
    assert apply(state, Claim(0, 15))[1][-1].skunks == skunks


def test_sides_tied_after_the_last_round_draw():
    state = replace(counting(FIFTEEN, OTHER, rounds=1, mugging=False), scores=(9, 9))
    for seat in (0, 1, 1):
        state, events = apply(state, Claim(seat, 0))
    assert events[-1] == GameEnded((0, 1), (9, 9), 0)


@pytest.mark.parametrize(("option", "worth"), [(False, 0), (True, 4)])
def test_the_option_for_a_four_card_flush_in_the_crib(option, worth):
    state = counting(FIFTEEN, OTHER, crib="2H 4H 8H QH", four_card_crib_flush=option)
    for seat in (0, 1, 1):
        state, events = apply(state, Claim(seat, 0))
    assert next(each for each in events if isinstance(each, Counted)).score.total == worth


def test_illegal_actions():
    hands = (parse_cards("AC 2C 3C 4C 5C 6C"), parse_cards("AD 2D 3D 4D 5D 6D"))
    fresh = new_game(Rules(), dealer=0)
    dealt, _ = apply(fresh, Deal(hands, (), card("KH")))
    pegged, _ = peg(pegging("KH QH 9H AH", "KD QD 9D AD")[0], "KH KD 9H")
    counted = counting(FIFTEEN, OTHER)
    cases = {
        "deal": [(fresh, Deal(hands, (), card("AC"))), (fresh, Deal(hands[:1], (), card("KH")))],
        "phase": [(fresh, Play(0, card("AC"))), (dealt, Deal(hands, (), card("KH"))), (dealt, "pass")],
        "discard_count": [(dealt, Discard(0, parse_cards(codes))) for codes in ("AC", "AC AC", "AC 2C 3C")],
        "not_held": [(dealt, Discard(0, parse_cards("AC AD"))), (pegged, Play(1, card("KD")))],
        "turn": [(pegged, Play(0, card("AH"))), (counted, Claim(1, 2)), (dealt, Discard(-1, hands[1][:2]))],
        "past_31": [(pegged, Play(1, card("QD")))],
        "claim_range": [(counted, Claim(0, points)) for points in (-1, 30, 2.0, True, "2")],
        "no_timer": [(counted, TimeUp(0))],
    }
    for fault, tries in cases.items():
        for state, action in tries:
            with pytest.raises(IllegalAction) as refusal:
                apply(state, action)
            assert refusal.value.fault == fault


@pytest.mark.parametrize(
    "options",
    [
        {"players": 1},
        {"players": 7},
        {"players": 2.0},
        {"teams": 2},
        {"players": 4, "teams": 3},
        {"score_limit": 10_000},
        {"score_limit": 0},
        {"rounds": 1000},
        {"thinking_time": 14},
        {"thinking_time": 121},
        {"mugging": "no"},
    ],
)
def test_impossible_rules(options):
    with pytest.raises(ValueError):
        Rules(**options)


@pytest.mark.parametrize(
    ("call", "sentence"),
    [
        (lambda state: apply(state, Play(0, "7H")), "a card must be of type Card, not str"),
        (lambda state: apply(state, Discard(0, "7H 8H")), "a card must be of type Card, not str"),
        (lambda state: apply(state, Play("0", card("7H"))), "a seat must be of type int, not str"),
        (lambda state: apply(state, "7H"), "an action must be .* not str"),
        (lambda state: apply(view(state, 0), Play(0, card("7H"))), "must be of type State, not View"),
        (lambda state: view(view(state, 0), 0), "must be of type State, not View"),
        (lambda state: make_bot("easy").choose(state), "must be of type View, not State"),
        (lambda state: parse_cards(["7H"]), "must be of type str, not list"),
        (lambda state: new_game(2), "must be of type Rules, not int"),
    ],
)
def test_a_value_of_the_wrong_type_is_named(call, sentence):
    with pytest.raises(TypeError, match=sentence):
        call(pegging("7H 8H 9H TH", "2C 3C 4C 5C")[0])


def test_a_card_of_the_wrong_type_is_still_an_illegal_action():
    with pytest.raises(IllegalAction):
        apply(pegging("7H 8H 9H TH", "2C 3C 4C 5C")[0], Play(0, "7H"))
