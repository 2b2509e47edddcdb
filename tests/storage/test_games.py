import json
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cribbage_tui.app.inputs import Hangup
from cribbage_tui.storage import files, game_format
from cribbage_tui.storage.games import Games
from cribbage_tui.table.link import Bookmark
from tests.support.games import SHAPES, moves_of, new_table, saved_tables
from tests.support.sitter import Sitter

SOLO = "play --players North,bot:easy --seed 1"


def left(sitter):
    sitter.send(Hangup())
    return sitter


def saved_file(home):
    (path,) = (home / "games/unfinished").glob("*.json")
    return path


@pytest.mark.parametrize(("players", "teams"), SHAPES)
@settings(max_examples=2)
@given(seed=st.integers(0, 10**6))
@pytest.mark.slow
def test_saving_and_loading_after_any_action_gives_the_same_state(players, teams, seed):
    table = new_table(players, seed, teams=teams, rounds=2 if players < 5 else 1, thinking_time=15)
    for _ in moves_of(table, seed):
        mine = tuple(range(players))
        bookmark = Bookmark(len(table.moves) - 1, (0,) * players)
        lines = list(map(game_format.move_line, table.moves))
        text = game_format.game_text(table.record(), lines, mine, bookmark, files.timestamp())
        loaded = game_format.replayed(files.home(), json.loads(text))
        assert (loaded.table._state, loaded.mine, loaded.bookmark) == (table._state, mine, bookmark)
    assert loaded.table.opening == table.opening
    assert list(map(game_format.move_line, loaded.table.moves)) == list(map(game_format.move_line, table.moves))


def test_resuming_at_any_point_asks_the_same_question(home):
    sitter = Sitter(home, f"{SOLO} --rounds 2")
    while not sitter.table.view().winners:
        asked, scores = sitter.screen, sitter.press("s")
        left(sitter)
        sitter = Sitter(home, "resume")
        assert replace(sitter.screen, prompt="") == replace(asked, prompt="")
        assert sitter.screen.prompt.startswith(asked.prompt)  # it may add the count, which has not just been said
        assert scores in sitter.said
        sitter.move(claim=1)
        if sitter.screen.prompt.endswith("Press Enter to go on."):  # a pause after a miscount is not kept
            sitter.move()
    assert Sitter(home, "resume").said == "There is no saved game to continue."
    assert [game.result.scores for game in Games(home).results()] == [sitter.table.view().scores]


def test_thinking_time_starts_afresh(home):
    sitter = Sitter(home, f"{SOLO} --thinking-time 30").to_counting()
    left(sitter)
    assert Sitter(home, "resume").press("enter l", after=0) == "30 seconds left."


def test_continue_lists_games_by_players_scores_and_date(home):
    left(Sitter(home, SOLO))
    left(Sitter(home, "play --players A,B,C,D --teams 2"))
    sitter = Sitter(home)
    sitter.choose("Continue")
    assert [label.split("; ")[0] for label in sitter.labels] == [
        "A and C 0, B and D 0",
        "North 0, Ruby 0",
        "Back",
    ]
    assert " at " in sitter.labels[0]


def test_games_with_no_human_and_abandoned_games_are_not_kept(home):
    assert Sitter(home, "play --players bot,bot --rounds 1").reply.done
    sitter = Sitter(home, SOLO)
    sitter.press("escape")
    sitter.choose("Abandon")
    assert sitter.choose("Yes") == "The game is abandoned."
    assert not [path for path in home.rglob("*") if path.is_file()]


def test_a_game_stopped_between_its_last_save_and_the_news_tells_its_result(home):
    Sitter(home, f"{SOLO} --rounds 1").to_the_end()
    (finished,) = (home / "games/finished").iterdir()
    finished.rename(home / "games/unfinished" / finished.name)
    assert " wins, " in Sitter(home, "resume").said
    assert (len(list(Games(home).unfinished())), len(list(Games(home).finished()))) == (0, 1)


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda text: "", "is empty"),
        (lambda text: text[:300], "is cut short"),
        (lambda text: "Dear diary", "is not one of this game's"),
        (lambda text: '{"cards": []}', "is not one of this game's"),
        (lambda text: text.replace('"version": 2', '"version": 3'), "is from a newer version"),
        (lambda text: text.replace('"rules_revision": 1', '"rules_revision": 2'), "is from a newer version"),
        (lambda text: text.replace('"discard", "seat": 1', '"discard", "seat": 0'), "has an illegal move, number 2"),
        (lambda text: text.replace('"North"', '"\\u001b[2J"'), "has a missing or impossible value"),
        (lambda text: text.replace('"first_dealer": 0', '"first_dealer": 9'), "has a missing or impossible value"),
        (lambda text: "[" * 200_000, "is nested too deeply"),
        (lambda text: '{"a":' * 30 + "1" + "}" * 30, "is nested too deeply"),
        (lambda text: text + " " * 20_000_000, "is too large"),
    ],
)
def test_a_bad_file_is_named_and_kept_and_the_others_open(home, spoil, cause):
    left(Sitter(home, SOLO))
    bad = home / "games/unfinished/bad.json"
    bad.write_text(spoil(saved_file(home).read_text()))
    before = bad.read_bytes()
    sitter = Sitter(home, "resume")
    assert sitter.said.startswith(f"The file bad.json {cause}")
    sitter.move()
    assert bad.read_bytes() == before


def test_no_value_of_the_wrong_type_gets_past_the_loader(home):
    left(Sitter(home, SOLO).to_counting())
    path = saved_file(home)
    data = json.loads(path.read_text())

    def places(value):
        for key in value if isinstance(value, dict) else range(min(len(value), 4)):
            yield value, key
            if isinstance(value[key], dict | list):
                yield from places(value[key])

    refused = 0
    for holder, key in list(places(data)):
        good = holder[key]
        for holder[key] in (None, [[]], {"a": 1}, "x", -7.5):
            path.write_text(json.dumps(data))
            refused += isinstance(next(Games(home).unfinished()), Exception)
        holder[key] = good
    assert refused > 200


def test_a_full_disk_warns_once_and_saving_starts_again(home, disk):
    sitter = Sitter(home, SOLO)
    good = saved_file(home).read_bytes()
    disk.full = True
    sitter.to_counting().move()
    sitter.press("escape")
    sitter.choose("Save and leave")
    assert sitter.screen.prompt.startswith("The game cannot be saved")
    sitter.press("escape escape")
    disk.full = False
    assert sum("the disk is full" in line for line in sitter.transcript) == 1
    assert saved_file(home).read_bytes() == good
    assert "Saving works again." in sitter.move()
    assert len(saved_tables(home)[0].moves) == len(sitter.host_table.moves)


def test_a_folder_that_cannot_be_made_does_not_stop_the_game(home):
    home.write_text("a file is in the way")
    sitter = Sitter(home, f"{SOLO} --rounds 1").to_the_end()
    assert sum("cannot be written to" in line for line in sitter.transcript) == 1


def test_two_copies_cannot_both_carry_on_one_game(home):
    first = Sitter(home, SOLO)
    assert Sitter(home, "resume").said.endswith("is open in another window.")
    left(first)
    assert Sitter(home, "resume").screen == first.screen


def test_a_copy_that_could_not_lock_never_overwrites_what_another_has_played(home, monkeypatch):
    left(Sitter(home, SOLO))

    def read_only(path, patience):
        raise PermissionError

    with monkeypatch.context() as patch:
        patch.setattr(files, "lock", read_only)
        unlocked = Sitter(home, "resume")
    other = left(Sitter(home, "resume").to_counting())
    unlocked.move()
    assert len({len(table.moves) for table in saved_tables(home)}) == 2
    assert other.reply.done
