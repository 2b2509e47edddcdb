"""Offers of another game at a shared table, and who plays it."""

import pytest

from tests.support.games import saved_tables
from tests.support.sitter import Sitter
from tests.support.together import play


@pytest.fixture
def ended(room):
    """North and South, at the menu that follows their first game."""
    north = room.host("--rounds 1")
    south = room.join("South")
    room.play()
    return north, south


def choose(room, person, *choices):
    for choice in choices:
        person.choose(choice)
        room.settle()


def test_an_offer_can_be_withdrawn_and_made_again(room, ended):
    north, south = ended
    choose(room, south, "Rematch")

    south.press("escape")
    choose(room, south, "Withdraw")
    choose(room, north, "Rematch")

    assert "South has withdrawn." in north.heard
    assert north.screen.prompt == "Waiting for South to agree to a rematch."
    choose(room, south, "Rematch")
    assert north.game.number == 2


def test_an_offer_lapses_when_its_maker_leaves(room, ended):
    north, south = ended
    choose(room, south, "Rematch")

    south.press("escape")
    choose(room, south, "Leave")
    choose(room, north, "Rematch")

    assert room.table.state.game == 1
    assert north.screen.prompt.startswith("The next game needs someone in place of South.")
    assert north.press("w") == "Left for good: South."
    assert "put a bot in" not in north.heard


def test_an_offer_lapses_while_its_maker_is_away_and_stands_when_they_are_back(room, ended):
    north, south = ended
    choose(room, south, "Rematch")

    room.sleep(south)
    choose(room, north, "Rematch")
    assert north.screen.prompt == "Waiting for South to come back."

    room.wake(south)
    assert (north.game.number, south.game.number) == (2, 2)


def test_a_newcomer_has_no_part_in_the_game_before_and_starts_a_new_tally(room, ended):
    north, south = ended
    choose(room, south, "Leave")
    north.at_table("Seats", "Give it to whoever joins next")
    room.settle()

    west = room.join("West")
    choose(room, north, "Rematch")

    assert west.game.number == 2 and west.game.earlier == ()
    assert "You win" not in west.heard and "Games won" not in west.heard + north.heard
    assert "crib is" not in west.heard
    assert west.heard.count("Rounds to play: 1.") == 1
    assert not list((west.home / "games").glob("finished/*"))


def test_the_same_line_up_keeps_its_tally(room, ended):
    north, south = ended

    choose(room, south, "Rematch")
    choose(room, north, "Rematch")

    assert len(south.game.earlier) == 1


def test_a_bot_that_stood_in_for_someone_who_has_left_plays_on_under_a_name_of_its_own(room):
    north = room.host("--rounds 1")
    south = room.join("South")
    south.press("escape")
    choose(room, south, "Abandon", "Yes")
    north.at_table("Seats", "Put a bot in")
    room.play()

    choose(room, north, "Rematch")

    assert [(player.name, bool(player.bot)) for player in room.table.games[2].players] == [
        ("North", False),
        ("Bot 1", True),
    ]
    assert north.game.earlier == ()


def test_a_guest_who_was_killed_at_the_last_menu_has_the_game_and_no_table_to_continue(room, ended):
    north, south = ended

    room.kill(south)

    assert Sitter(south.home, "resume").said == "There is no saved game to continue."
    assert len(saved_tables(south.home, "finished")) == 1
    choose(room, room.join("South"), "Rematch")
    choose(room, north, "Rematch")
    assert north.game.earlier


def test_a_guest_who_was_killed_after_asking_for_a_rematch_can_continue(room, ended):
    _north, south = ended
    choose(room, south, "Rematch")

    room.kill(south)

    assert "Playing with you: North." in room.start("South", "resume").heard


@pytest.mark.parametrize("wish", ["Keep the table", "End the table"])
def test_a_host_who_leaves_can_keep_the_table_for_a_guest_who_missed_the_end(evening, wish):
    north, south = evening.two()
    south.kill()
    north.hear("South is away.").at_table("Seats", "Put a bot in")
    play([north])

    north.choose("Leave")
    assert north.screen.prompt == "The end of the game has not reached South."
    north.choose(wish)

    assert bool(list((north.home / "games").glob("hosted/*"))) == (wish == "Keep the table")
    if wish == "Keep the table":
        evening.start("North", "resume").hear("What next?")
        south = evening.start("South", "resume")
        south.until(lambda: south.game and south.has_stored_its_game)
