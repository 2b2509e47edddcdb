import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cribbage_tui.app.context.terminal import Terminal
from cribbage_tui.app.inputs import Line, Notice
from cribbage_tui.engine.events import Played
from cribbage_tui.strategy.discards import rank_discards
from cribbage_tui.text.message import Message
from tests.games import NAMES, SHAPES
from tests.sitter import Sitter

TWO = "play --players North,South --seed 1"


def at_hand_over(sitter):
    return sitter.screen.prompt.startswith("Pass to")


@pytest.mark.parametrize(("players", "teams"), SHAPES)
@settings(max_examples=2)
@given(seed=st.integers(0, 10**6))
def test_a_hand_over_comes_exactly_when_the_player_changes_and_leaves_no_card(tmp_path_factory, players, teams, seed):
    seats = ",".join("bot:easy" if seat == 2 else NAMES[seat] for seat in range(players))
    sitter = Sitter(tmp_path_factory.mktemp("home"), f"play --players {seats} --teams {teams} --rounds 1 --seed {seed}")
    table, holder, heard = sitter.table, None, dict.fromkeys(range(players), "")
    while not table.view().winners:
        if at_hand_over(sitter):
            assert sitter.reply.wipe
            assert table.next_seat() != holder
            told = [
                sitter.said,
                repr(sitter.scene),
                *(sitter.press(key) for key in "cvbfsthprei" + "," * 40),
            ]
            seen = table.view()
            secret = {*table.moves[0].action.crib, *(each for hand in table.moves[0].action.hands for each in hand)}
            secret -= {*(play.card for play in seen.plays), *seen.counting}
            cut = {each for cut in table.opening.cuts for _, each in cut}  # those were another shuffle's
            for each in secret - cut:
                assert not any(sitter.context.wording.card(each) in text or repr(each) in text for text in told)
            holder = table.next_seat()
        else:
            assert table.next_seat() == holder
            sitter.press("h")
        heard[holder] += sitter.move() + "\n"
    for seat in table.humans:
        for play in (each for each in table.events() if isinstance(each, Played)):
            assert heard[seat].count(f"plays {sitter.context.wording.card(play.card)}.") == 1


def test_the_last_player_hears_their_points_and_headphones_are_mentioned_once(home):
    sitter = Sitter(home, f"{TWO} --rounds 1")
    sitter.play_until(lambda: "Go for 1" in sitter.said or "Last card" in sitter.said)
    assert at_hand_over(sitter)
    sitter.to_the_end()
    assert sum("headphones" in line for line in sitter.transcript) == 1


@pytest.mark.parametrize("first_repeat", [0.05, 0.3, 0.5, 0.66, 1.0])
def test_a_held_enter_does_not_carry_through(home, first_repeat):
    sitter = Sitter(home, TWO)
    sitter.press("enter space down space end enter")
    sitter.press("enter", after=first_repeat)
    sitter.press("enter " * 30, after=0.04)
    sitter.wait(0.4)
    assert at_hand_over(sitter)
    sitter.press("enter", after=0.2)
    sitter.wait(sitter.reply.wake_at - sitter.time + 1e-6)
    assert not at_hand_over(sitter)


def test_open_hands_have_no_hand_over_and_each_turn_is_named(home):
    Sitter(home).context.preferences.change_and_save(open_hands=True)
    sitter = Sitter(home, f"{TWO} --rounds 1")
    assert sitter.said.endswith("It is South's turn.")
    sitter.to_the_end()
    assert not any(reply.wipe for reply in sitter.replies)


def test_a_terminal_that_cannot_be_erased_is_owned_up_to(home):
    assert "cannot be erased" in Sitter(home, TWO, Terminal(draws=False)).said


def test_leaving_wipes_the_cards_and_resuming_starts_at_a_hand_over(home):
    sitter = Sitter(home, TWO)
    sitter.press("enter escape")
    sitter.choose("Save and leave")
    assert sitter.reply.wipe
    assert Sitter(home, "resume").screen.prompt == "Pass to South, then press Enter."


def test_a_hand_over_is_heard_by_whichever_of_the_two_listens(home):
    Sitter(home).context.preferences.change_and_save(views={"north": "board"})
    sitter = Sitter(home, TWO)
    views = []
    for _ in range(6):
        views.append(sitter.reply.frontend)
        sitter.move()
    assert views == ["menu", "menu", "menu", "board", "menu", "menu"]


@pytest.mark.parametrize("first_repeat", [0.05, 0.55, 1.0])
def test_nor_does_a_held_enter_in_the_plain_view(home, first_repeat):
    sitter = Sitter(home, f"--plain {TWO}")
    sitter.move()
    sitter.move()
    for gap in (first_repeat, *[0.03] * 30):
        sitter.send(Line(""), after=gap)
    sitter.wait(0.4)
    assert at_hand_over(sitter)


def test_at_the_end_each_player_can_hear_what_they_missed(home):
    sitter = Sitter(home, f"{TWO} --rounds 1").to_the_end()
    assert sitter.labels[:2] == ["Hear what South missed", "Rematch"]
    told = sitter.press("enter")
    assert "North's crib is" in told
    assert " wins, " in told


def tutored(home):
    """South has just thrown the two best cards, and the tutor has spoken."""
    sitter = Sitter(home, f"--plain {TWO}")
    sitter.context.preferences.change_for_this_run(tutor=True)
    sitter.move()
    hand = sitter.table.view(1).hand
    sitter.type(" ".join(map(str, rank_discards(hand, my_crib=False, seats=2)[-1].discard)))
    assert "Tutor: Discarding" in sitter.said
    return sitter


def history(sitter):
    return "\n".join(sitter.type("older") for _ in range(12))


def test_the_tutor_is_heard_out_before_the_hand_over(home):
    sitter = tutored(home)
    assert (sitter.screen.prompt, sitter.reply.wipe) == ("Press Enter to go on.", False)
    sitter.move()
    assert at_hand_over(sitter)


def test_a_hand_over_drops_the_private_history_and_keeps_the_public(home):
    sitter = tutored(home)
    assert "Tutor" in history(sitter)
    sitter.move()
    kept = history(sitter)
    assert "South has discarded." in kept
    assert "Tutor" not in kept


def test_private_words_that_the_voice_hands_back_after_a_hand_over_are_not_shown(home):
    unspoken = Notice((Message("You hold the ace.", private=True), Message("South has discarded.")))
    sitter = Sitter(home, TWO)
    sitter.move()
    assert sitter.send(unspoken) == "You hold the ace.\nSouth has discarded."
    sitter.move()
    assert at_hand_over(sitter)
    assert sitter.send(unspoken) == "South has discarded."


def test_a_finished_game_cannot_be_abandoned_from_its_review(home):
    sitter = Sitter(home, f"{TWO} --rounds 1").to_the_end()
    sitter.choose("Review")
    sitter.press("escape")
    assert sitter.labels[-2:] == ["Settings", "Leave"]


def test_among_several_people_one_who_is_called_you_goes_by_their_seat(home):
    sitter = Sitter(home, "play --players you,South --seed 1 --rounds 1").to_the_end()
    told = "\n".join(sitter.transcript)
    assert "Player 1 cuts" in told
    assert not re.findall(r"\byou (?:cuts|plays|has|scores)|to you,|you's", told)
