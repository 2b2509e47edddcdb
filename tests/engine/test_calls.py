import pytest

from cribbage_tui import Call, Claim, IllegalAction, Rules, TimeUp, apply, view
from cribbage_tui.engine.events import Claimed, GameEnded
from tests.support.games import counting

FIFTEEN = "4C 5S 6D JH"  # with the 4 of hearts
NOTHING = "2C 8D 10S QH"
OTHER = "AC AD 2D 2S"


def claimed(points, hand=FIFTEEN, others=(OTHER,), **options):
    """Seat 0's claim, waiting for its call."""
    state = counting(hand, *others, starter="4H", called_muggins=True, **options)
    return apply(state, Claim(0, points))[0]


def gains(state, action):
    after = apply(state, action)[0]
    return tuple(new - old for old, new in zip(view(state, 0).scores, view(after, 0).scores, strict=True))


@pytest.mark.parametrize(
    ("claim", "call", "player", "opponent"),
    [(11, 15, 11, 4), (11, 11, 11, 0), (11, 13, 11, 0), (19, 15, 15, 4), (2, 15, 2, 10), (15, 12, 15, 0)],
)
def test_only_a_call_of_the_true_count_mugs(claim, call, player, opponent):
    assert gains(claimed(claim), Call(1, call)) == (player, opponent)


def test_eleven_claimed_as_fifteen():
    assert gains(claimed(15, "AH 4D JH KS"), Call(1, 11)) == (11, 4)


@pytest.mark.parametrize(("claim", "call", "mugged"), [(2, 19, 2), (2, 0, 2), (19, 0, 0), (0, 19, 0)])
def test_nineteen_is_nothing_in_a_claim_and_in_a_call(claim, call, mugged):
    assert gains(claimed(claim, NOTHING), Call(1, call)) == (0, mugged)


def test_the_seat_on_the_left_calls_and_nobody_else():
    state = claimed(11, others=(OTHER, "3C 3D 9S 9D"))
    seen = view(state, 2)
    assert (seen.phase, seen.claim, seen.waiting_for, seen.counting_seat) == ("calling", 11, (1,), 0)
    for wrong, fault in ((Call(2, 15), "turn"), (Claim(1, 15), "phase"), (Call(1, 30), "claim_range")):
        with pytest.raises(IllegalAction) as refused:
            apply(state, wrong)
        assert refused.value.fault == fault
    after = apply(state, Call(1, 15))[0]
    with pytest.raises(IllegalAction):
        apply(after, Call(1, 15))


def test_a_claim_that_wins_waits_for_its_call_and_comes_before_the_mugging():
    before = counting(FIFTEEN, OTHER, starter="4H", called_muggins=True, score_limit=11)
    state, events = apply(before, Claim(0, 11))
    assert events == (Claimed(0, 11),) and view(state, 0).scores == view(before, 0).scores
    events = apply(state, Call(1, 15))[1]
    assert events[-1].winners == (0,) and events[-1].scores[1] == view(before, 0).scores[1]
    assert events[0].call.stake == 0


def test_a_mugging_can_win_the_game():
    state = claimed(2, score_limit=10)
    assert not view(apply(state, Call(1, 2))[0], 0).winners
    ended = apply(state, Call(1, 15))[1][-1]
    assert isinstance(ended, GameEnded) and ended.winners == (1,)


def test_a_late_call_passes_and_a_late_claim_has_no_call():
    assert gains(claimed(11, thinking_time=15), TimeUp(1)) == (11, 0)
    state = counting(FIFTEEN, OTHER, starter="4H", called_muggins=True, thinking_time=15)
    assert gains(state, TimeUp(0)) == (8, 7)
    assert view(apply(state, TimeUp(0))[0], 0).phase == "counting"
    with pytest.raises(IllegalAction):
        apply(claimed(11), TimeUp(1))


def test_it_needs_mugging():
    with pytest.raises(ValueError, match="needs mugging"):
        Rules(called_muggins=True, mugging=False)
