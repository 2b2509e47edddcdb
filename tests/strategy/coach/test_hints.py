"""Whatever a hint says of points is replayed through the engine."""

import re
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cribbage_tui.engine.actions import Discard, Play
from cribbage_tui.engine.cards import DECK, parse_cards, without
from cribbage_tui.engine.events import Awarded
from cribbage_tui.engine.game import apply
from cribbage_tui.engine.pegging import playable
from cribbage_tui.engine.rules import Rules
from cribbage_tui.engine.scoring import Score
from cribbage_tui.engine.views import view
from cribbage_tui.strategy.coach.coach import advise, judge
from cribbage_tui.strategy.discards import rank_discards
from cribbage_tui.strategy.seats import seen_cards
from cribbage_tui.text.cards import Wording, rank_name
from cribbage_tui.text.coach.advice import hint, remark
from cribbage_tui.text.counts import reasons_listed
from tests.strategy.positions import card, discarding, moves_in, pegging

SHORT = Wording(short_cards=True)
RANKS = {rank_name(rank): [rank] for rank in range(1, 14)} | {"any card worth 10": [10, 11, 12, 13]}
CARD = r"(\w\w\w?)"


def pegged(state, played):
    """The state after a card, and what the engine gave for it in words. A go is not the card's own."""
    state, events = apply(state, Play(state.waiting_for[0], played))
    awards = [event for event in events if isinstance(event, Awarded) and event.reason == "play"]
    return state, reasons_listed(Score(awards[0].combinations)) if awards else None


def with_reply(state, me, first, rank):
    """The game after our card, with a card of that rank put into the hand of the next player who can have one."""
    reply = next(each for each in without(DECK, seen_cards(view(state, me))) if each.rank == rank)
    for seat in state.rules.seats_after(me)[:-1]:
        said_go = seat in state.gos
        if state.held(seat) and not said_go:
            hands = list(state.hands)
            hands[seat] = (*without(hands[seat], state.held(seat)[:1]), reply)
            after, _ = pegged(replace(state, hands=tuple(hands)), first)
            assert after.waiting_for == (seat,) and state.rules.side_of(seat) != state.rules.side_of(me)
            return after, reply
    raise AssertionError("nobody can reply")


def replay(state, me, text):
    """Check each sentence that names points, and give how many there were."""
    advised = card(re.match(f"Play(?:ing)? {CARD}", text)[1])
    now = {each: pegged(state, each)[1] for each in playable(state.held(me), state.pile)}
    own = re.search(r"It scores (.*)\.", text)
    assert (own[1] if own else None) == now[advised]
    others = re.findall(f"Your {CARD} would score (.*)\\.", text)
    others += [pair[::-1] for pair in re.findall(f"That passes up (.*), with your {CARD}\\.", text)]
    assert all(now[card(code)] == said for code, said in others)
    points = {each: sum(map(int, re.findall(r"for (\d+)", said or ""))) for each, said in now.items()}
    if "wins the game" not in text:
        assert ("passes up" in text) == (max(points.values()) > points[advised])
    then = f"(?:\nYour {CARD} (?:would )?then scores? (.*)\\.)?"
    lines = [(str(advised), *found) for found in re.findall(r"If the reply is (.*), that scores (.*)\." + then, text)]
    lines += re.findall(
        f"(?:After your|If you played) {CARD}(?: instead)?, a reply of (.*) would score (.*)\\." + then, text
    )
    for first, ranks, theirs, answer, ours in lines:
        assert not now[card(first)] or now[card(first)] in text
        for rank in (rank for name in re.split(", | or ", ranks) for rank in RANKS[name]):
            after, scored = pegged(*with_reply(state, me, card(first), rank))
            assert scored == theirs
            assert not answer or (after.waiting_for == (me,) and pegged(after, card(answer))[1] == ours)
    follows = [] if lines else re.findall(f"Your {CARD} then scores (.*)\\.", text)
    for answer, ours in follows:
        after, _ = pegged(state, advised)
        assert after.waiting_for == (me,) and pegged(after, card(answer))[1] == ours
    checked = bool(own) + len(others) + sum(1 + bool(line[3]) for line in lines) + len(follows)
    assert checked == len(re.findall(r" for \d+[.,].*", text))
    return checked


@settings(max_examples=8)
@given(
    st.integers(0, 10**6),
    st.sampled_from([Rules(rounds=2), Rules(rounds=2), Rules(score_limit=5), Rules(players=4, teams=2, rounds=1)]),
)
@pytest.mark.slow
def test_every_point_that_a_hint_or_the_tutor_names_is_what_the_engine_gives(seed, rules):
    for state, action in moves_in(rules, seed):
        if isinstance(action, Play):
            seen = view(state, action.seat)
            replay(state, action.seat, hint(advise(seen), SHORT))
            if (judgement := judge(seen, action)).cost.is_costly:
                replay(state, action.seat, remark(judgement, SHORT))


@pytest.mark.parametrize(
    ("hands", "plays", "scores", "said"),
    [
        (
            ["4C 8D 9H KS", "AC 2C 3C 7D"],
            "",
            (),
            "Play 4C.\nWith the count under 5, the next card cannot make fifteen.",
        ),
        (["9C 2D 3D QS", "AH 4C QH 8H"], "9C", (), "With the count past 15, nobody can make fifteen."),
        (["TC 3D 3H KS", "7H 9C 8C 9D"], "TC 7H KS", (), "All that you can play are of one rank."),
        (["TC 9D 8D KS", "QH 2C 3C 7D"], "TC QH", (), "It is likely to win the go."),
        (
            ["7C 8S 8D KD", "AC 2C 3C QD"],
            "",
            (),
            "If the reply is 7, that scores fifteen for 2.\nYour 7C then scores a pair for 2.",
        ),
        (
            ["9C JD TH QS", "9H 3C 3H 3D"],
            "9C",
            (115, 112),
            "passes up a pair for 2, with your 9H.\nIf you played 9H instead, a reply of 9 would score three of",
        ),
        (
            ["2S 3D KD KH", "2H 8S 9H QS"],
            "2S 2H",
            (),
            "If you played 3D instead, a reply of ace or 4 would score a run of 3 for 3.",
        ),
        (["7H 9S 5C JH", "6C 7D 8S 2H"], "7H 8S 9S", (), "with your 7D.\nIt is likely to win the go."),
        (["KC QD 2H 2S", "9H KS QC JD"], "KC 9H", (), "Play QD."),
    ],
)
def test_a_hint_tells_the_whole_trade(hands, plays, scores, said):
    assert said in hint(advise(pegging(hands, plays, starter="JS", scores=scores)), SHORT)


def test_the_largest_of_a_card_s_risks_is_the_one_named():
    seen = pegging(["4C 6D KH QS", "7H 2C 3C JD"], "4C 7H", starter="JS")
    assert "a reply of 5 would score a run of 4 for 4." in remark(judge(seen, Play(0, card("6D"))), SHORT)


def test_a_reply_that_both_cards_allow_is_not_held_against_one():
    seen = pegging(["5C TC TH QS", "AC 2C 3C 7D"], "", starter="JS")
    assert "After your QS" not in remark(judge(seen, Play(0, card("QS"))), SHORT)


def test_a_discard_hint_names_the_throw_first_and_what_it_passes_up():
    seen = discarding("AS 2H 3D 4C QS KH", dealer=0)
    told = hint(advise(seen), SHORT)
    values = {value.discard: value for value in rank_discards(seen.hand, my_crib=True)}
    advised, biggest = values[parse_cards("2H 3D")], values[parse_cards("QS KH")]
    assert told.startswith(
        f"Discard 2H and 3D.\nThat keeps {advised.hand:.1f} points on average.\nDiscarding QS and KH"
    )
    assert f"keeps {biggest.hand - advised.hand:.1f} more in the hand" in told
    assert f"but puts {advised.crib - biggest.crib:.1f} less in your crib" in told


@pytest.mark.parametrize("dealer", [0, 1])
def test_the_parts_of_a_discard_s_cost_add_up_to_it(dealer):
    seen = discarding("5C 5D 6H 7S 8C KD", dealer)
    for value in rank_discards(seen.hand, my_crib=not dealer):
        if (judgement := judge(seen, Discard(0, value.discard))).cost.is_costly:
            better, why, *_ = remark(judgement, SHORT).splitlines()
            gains, losses = (sum(map(float, re.findall(r"\d+(?:\.\d)?", part))) for part in why.partition("but")[::2])
            assert gains - losses == pytest.approx(float(re.search(r"about ([\d.]+)", better)[1]), abs=0.35)
