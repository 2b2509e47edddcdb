from cribbage_tui import parse_cards
from cribbage_tui.app.inputs import Line
from cribbage_tui.engine.events import Awarded, Counted
from cribbage_tui.practice.records import records
from cribbage_tui.table.record import Finish, Result
from cribbage_tui.table.setup import Setup
from cribbage_tui.table.totals import Totals
from cribbage_tui.text.cards import Wording
from cribbage_tui.text.learn import records as words
from tests.support.games import named, saved_tables
from tests.support.sitter import Sitter

USUAL = Totals(4, 30, 2, 9, 16, 14, 15, parse_cards("4C 5S 6D JH 4H"))
BEST = Totals(1, 29, 0, 0, 4, 1, 29, parse_cards("5C 5D 5S JH 5H"))


def game(*scores, totals=USUAL, **how):
    winners = tuple(side for side, score in enumerate(scores) if score == max(scores))
    setup = Setup.of(named(len(scores)), {})
    return Finish(setup, (0,), Result(scores, winners, 9), totals=(totals,) * len(scores), **how)


def test_the_records_in_words():
    games = [game(121, 90), game(60, 121), game(121, 100), game(121, 91), game(121, 20), game(99, 99), game(121, 99)]
    assert words.records(records(games, "north"), Wording()).splitlines() == [
        "Your best hand or crib was worth 15 points: 4 of clubs, 5 of spades, 6 of diamonds and jack of hearts, "
        "with the 4 of hearts.",
        "Your average hand is 7.5 points.",
        "Your average crib is 4.5 points.",
        "You peg 3.5 points a round, on average.",
        "Skunks: 2 given, 1 taken.",
        "Your longest winning run is 3 games.",
    ]
    assert records(games, "South") is None


def test_take_backs_and_the_teacher_set_no_record_and_five_card_hands_are_apart():
    helped = [game(121, 50, totals=BEST, take_backs=1), game(50, 121, totals=BEST, take_backs=1)]
    kept = records([game(121, 100), *helped, game(121, 50, totals=BEST, taught=True)], "North")
    assert (kept.best, kept.skunks_given, kept.skunks_taken, kept.longest_run) == (USUAL, 0, 1, 1)
    kept = records([game(121, 100), game(121, 1, 2, 3, 4, 5, totals=BEST)], "North")
    assert {size: means.hand for size, means in kept.means.items()} == {4: 7.5, 5: 29}


def test_a_game_s_records_are_its_true_counts_whatever_was_claimed(home):
    Sitter(home, "play --players North,bot:easy --rounds 4 --score-limit 0 --seed 2").to_the_end(claim=0)
    own = [event for event in saved_tables(home, "finished")[0].events() if getattr(event, "seat", None) == 0]
    counts = [event for event in own if isinstance(event, Counted)]
    hands = sum(each.score.total for each in counts if not each.crib)
    pegged = sum(each.points for each in own if isinstance(each, Awarded) and each.reason in ("play", "go"))
    told = Sitter(home, "stats").said
    assert f"best hand or crib was worth {max(each.score.total for each in counts)} points" in told
    assert f"average hand is {round(hands / 4, 1):g} points" in told and f"peg {round(pegged / 4, 1):g} points" in told
    menu = Sitter(home)
    menu.choose("Statistics and review")
    menu.choose("Statistics")
    assert told.endswith(menu.choose("Records"))


def test_a_speed_of_one_second_is_not_plural(home):
    sitter = Sitter(home, "--plain practice --mode hands --seed 1")
    sitter.send(Line(sitter.next_move()), after=1)
    assert "Unaided counts: 1 of 1 right, 100 percent, in about a second." in Sitter(home, "stats").said
