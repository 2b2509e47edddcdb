import pytest

from cribbage_tui.engine.actions import Discard, Play
from cribbage_tui.engine.rules import Rules
from cribbage_tui.practice.rating import BOTS, USUAL_GAME, rating
from cribbage_tui.practice.review import Decision
from cribbage_tui.practice.runs import suggestion
from cribbage_tui.strategy.coach.advice import Cost
from cribbage_tui.table.players import Player
from cribbage_tui.table.record import Finish, Result
from cribbage_tui.table.setup import Setup
from cribbage_tui.text.coach import rating as words
from tests.strategy.positions import card, discarding

SEEN = discarding("5C 5D 5S JH 2C 8D", dealer=1)
EASY, CASUAL, NORMAL, _ = BOTS[2]


def game(in_discards, in_pegging, hinted=False):
    """One in which so many points are given up, if it were of the usual length."""
    kinds = (
        (Discard(0, SEEN.hand[:2]), in_discards / USUAL_GAME[0]),
        (Play(0, card("5C")), in_pegging / USUAL_GAME[1]),
    )
    return [(Decision(SEEN, action, hinted), Cost(points, 0.5, 0.5)) for action, points in kinds for _ in range(5)]


def test_hinted_moves_and_those_of_an_ending_are_left_out():
    ending = [(made, Cost(None, 0.9, 0.1)) for made, _ in game(0, 0)]
    rated = rating([game(2, 3) + game(0, 0, hinted=True) + ending, game(50, 50, hinted=True)])
    assert (rated.games, rated.discards, rated.pegging) == (1, pytest.approx(2), pytest.approx(3))
    assert rating([game(2, 3)[:9], ending]) is None


@pytest.mark.parametrize(
    ("points", "said"),
    [
        (2 * EASY, "not yet as good as the easy bot"),
        (EASY, "about as good as the easy bot"),
        ((CASUAL + NORMAL) / 2, "between casual and normal"),
        (NORMAL + 0.1, "about as good as the normal bot"),
        (0, "about as good as the expert bot"),
    ],
)
def test_a_rating_is_placed_among_the_bots(points, said):
    assert said in words.rating(rating([game(points / 2, points / 2)]))


@pytest.mark.parametrize(
    ("latest", "earlier", "said"),
    [(2, 6, "improving: 4 in the later games, against 12 before"), (6, 2, "slipped: 12"), (3, 3.1, "steady")],
)
def test_the_trend_sets_the_later_games_against_the_earlier(latest, earlier, said):
    assert said in words.rating(rating([game(latest, latest)] * 3 + [game(earlier, earlier)] * 3))
    assert rating([game(latest, latest)] * 2 + [game(earlier, earlier)] * 3).trend is None


def finish(level, won, name=""):
    setup = Setup(Rules(), (Player(name), Player("Ruby", level)))
    return Finish(setup, (0,), Result((0, 0), (0 if won else 1,), 9))


@pytest.mark.parametrize(
    ("results", "other"),
    [
        ([finish("casual", True)] * 4, "normal"),
        ([finish("casual", False)] * 8, "easy"),
        ([finish("casual", True), finish("easy", False, "Sam")] * 4, "normal"),
        ([finish("casual", True)] * 3, None),
        ([finish("casual", True)] * 5, None),
        ([finish("casual", True)] * 3 + [finish("easy", True)], None),
        ([finish("expert", True)] * 4, None),
        ([finish("easy", False)] * 4, None),
        ([], None),
    ],
)
def test_another_level_is_suggested_after_each_four_alike(results, other):
    assert getattr(suggestion(results, ""), "other", None) == other
