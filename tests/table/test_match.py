from dataclasses import replace

import pytest

from cribbage_tui.table.match import Match, next_dealers
from cribbage_tui.table.record import Result
from cribbage_tui.table.referee.game import Game
from cribbage_tui.table.setup import Setup
from cribbage_tui.text.cards import Wording
from cribbage_tui.text.game import matches
from cribbage_tui.text.people import People
from tests.support.games import SHAPES, moves_of, named, new_table

WON, LOST, DRAWN = (121, 110), (110, 121), (100, 100)


def match(*games, **options):
    results = (Result(each, tuple(side for side, score in enumerate(each) if score == max(each)), 9) for each in games)
    return Match(Setup.of(named(len(games[0])), options), tuple(results))


def told(played):
    return matches.result(played, People(played.setup.players, played.setup.rules, Wording())).replace("\n", " ")


@pytest.mark.parametrize(("best_of", "needed"), [(3, 2), (5, 3), (7, 4)])
def test_a_best_of_ends_when_a_side_has_most_of_its_games(best_of, needed):
    level = [WON, LOST] * (needed - 1)
    assert not match(*level, best_of=best_of).is_over
    assert told(match(*level, LOST, best_of=best_of)) == (
        f"South wins the match. Games won: South {needed}, North {needed - 1}."
    )
    assert match(*[WON] * needed, best_of=best_of).is_over


def test_in_a_best_of_a_skunk_is_one_game_and_a_draw_is_nobody_s():
    played = match((121, 50), DRAWN, DRAWN, LOST, best_of=3, rounds=9)
    assert played.by_side("games_won") == (1, 1) and played.goes_on


def test_on_a_card_a_win_is_2_and_a_skunk_is_3_even_a_double_one():
    played = match((121, 91), (125, 90), (60, 121), DRAWN, games=5, rounds=9)
    assert played.by_side("game_points") == (5, 3) and played.goes_on
    assert match((61, 10), games=2, score_limit=61).by_side("game_points") == (2, 0)


def test_spread_is_against_the_best_other_side_with_no_score_above_the_limit():
    assert match((130, 100, 111), (90, 124, 120), games=2).by_side("spread") == (10 - 31, -21 + 1, -10 - 1)
    assert match((130, 100), games=2, score_limit=0, rounds=9).by_side("spread") == (30, -30)


@pytest.mark.parametrize(
    ("games", "words"),
    [
        ([(121, 90), (91, 121)], "North wins the match. Game points: North 3, South 2. Spread: North plus 1."),
        (
            [(121, 90), (121, 90), LOST, LOST, LOST],
            "South wins the match, on games won. Game points: North 6, South 6. Games won: South 3, North 2. "
            "Spread: North plus 29.",
        ),
        (
            [(140, 110), (109, 121)],
            "South wins the match, on spread. Game points: North 2, South 2. Games won: North 1, South 1. "
            "Spread: South plus 1.",
        ),
        (
            [WON, LOST],
            "The match is a draw. Game points: North 2, South 2. Games won: North 1, South 1. Spread is level.",
        ),
    ],
)
def test_a_card_goes_by_game_points_then_games_won_then_spread(games, words):
    played = match(*games, games=len(games))
    assert played.is_over and told(played) == words


@pytest.mark.parametrize(
    ("players", "teams", "dealer", "scores", "next_ones"),
    [
        (2, 0, 0, (121, 100), (1,)),
        (2, 0, 1, (121, 100), (1,)),
        (2, 0, 0, (50, 50), (0, 1)),
        (3, 0, 0, (121, 110, 100), (2,)),
        (3, 0, 0, (100, 121, 100), (0, 2)),
        (4, 0, 3, (100, 90, 121, 95), (1,)),
        (4, 2, 0, (100, 121), (2,)),
        (4, 2, 3, (100, 121), (0,)),
        (4, 2, 1, (70, 70), (2, 3)),
        (5, 0, 4, (100, 90, 121, 95, 80), (4,)),
        (6, 0, 2, (80, 90, 121, 95, 81, 99), (0,)),
        (6, 2, 3, (121, 100), (5,)),
        (6, 2, 5, (121, 100), (1,)),
        (6, 3, 2, (121, 100, 110), (4,)),
        (6, 3, 4, (121, 100, 110), (1,)),
    ],
)
def test_the_lowest_side_s_next_member_deals(players, teams, dealer, scores, next_ones):
    assert next_dealers(replace(new_table(players, teams=teams).view(), dealer=dealer, scores=scores)) == next_ones


@pytest.mark.parametrize(("players", "teams"), SHAPES)
def test_a_card_is_played_out_and_only_a_tie_is_cut_for(players, teams):
    table = new_table(players, teams=teams, games=8, score_limit=2)
    for number in range(1, 8):
        list(moves_of(table, number))
        due, table = next_dealers(table.view()), Game(table.next_opening())
        opening = table.opening
        assert opening.dealer in due and len(opening.earlier) == number
        assert tuple(seat for cut in opening.cuts[:1] for seat, _card in cut) == (due if len(due) > 1 else ())
    list(moves_of(table))
    rematch = table.next_opening()
    assert rematch.earlier == () and len(rematch.cuts[0]) == players
