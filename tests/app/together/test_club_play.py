import re

from tests.support.games import saved_tables
from tests.support.together import play


def test_a_call_across_computers_with_a_watcher_and_a_caller_who_is_killed(evening):
    north, south = evening.two("--called-muggins --rounds 1")
    west = evening.join(north, "West", "--watch").hear("Round 1")
    play([north, south], until=lambda: north.counting or south.counting)
    counts, calls = (north, south) if north.counting else (south, north)
    name, caller, worth = counts.home.name, calls.home.name, counts.true_answer()
    counts.move(claim=worth + 2)
    counts.hear(f"{caller} is checking the claim.")
    west.hear(f"{name} claims {worth + 2}. {caller} is checking the claim.")
    calls.until(lambda: calls.counting).kill()
    assert not any("worth" in each.heard for each in (north, south, west))
    calls = evening.start(caller, "resume")
    calls.until(lambda: calls.counting).move()
    calls.hear("Your call is right.").hear("You mug 2.")
    counts.hear(f"{caller} calls muggins.")
    assert "Your hand is" not in counts.heard and f"{name}'s hand is" in west.hear(f"{caller} mugs 2.").heard
    play([counts, calls])
    west.hear("The claim is right.")


def test_a_match_on_a_server_outlives_its_restart_and_a_player_who_leaves_between_games(evening, server):
    north = evening.host(f"--server {server.address} --games 2 --rounds 1")
    south = evening.join(north)
    play([north, south])
    scores = north.game.view().scores
    north.choose("Next game")
    north.hear("Waiting for South to be ready for the next game.")
    north.until(lambda: north.link.company.person(north.link.me).wants_rematch)
    assert north.press("t") == "The game is over.\nWaiting for South to be ready for the next game."
    south.hear("North is ready for the next game.")
    assert south.choose("Save and leave").startswith("The match is saved.")
    server.close()
    server.start()
    south = evening.start("South", "resume")
    south.until(lambda: south.at_the_end, north).choose("Next game")
    north.until(lambda: "Game 2 of 2.\nGame points: " in north.heard, south)
    assert scores[north.game.view().dealer] == min(scores)
    play([north, south])
    for each in (north, south):
        assert len(re.findall("wins? the match|match is a draw", each.heard)) == 1
        each.choose("Leave")
        assert len(saved_tables(each.home, "finished")) == 2 and not list(each.home.glob("games/unfinished/*.json"))
