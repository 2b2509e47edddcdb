"""Whole games in a real pseudo-terminal."""

import pytest

from tests.support.sitter import Sitter
from tests.support.terminal import pair, window

pytestmark = pytest.mark.slow

SIX = "--players North,bot,South,bot:easy,East,bot --teams 3 --rounds 1"


def check_privacy(both):
    """At a hand-over, no card that is still held or is in the crib can be read anywhere."""
    twin, shown = both.twin, both.shown
    seen = twin.table.view()
    if "Pass to" in twin.screen.prompt and seen.phase != "counting":
        both.hand_overs += 1
        views = [twin.table.view(seat) for seat in twin.table.humans]
        cards = [card for each in views for card in (*each.hand, *each.discards)]
        secrets = [twin.context.wording.card(card) for card in cards]
        secrets += (str(card)[0].replace("T", "10") + "♣♦♥♠"["CDHS".index(card.suit)] for card in cards)

        def readable():
            """The last round's hands were counted aloud, and are no secret."""
            texts = (shown.everything, " ".join(shown.screen.under_board or ()))
            return "".join(text.rpartition(f"Round {seen.round}")[2] for text in texts)

        shown.until(lambda: not any(secret in readable() for secret in secrets))  # a board comes in pieces


def played(home, command):
    with pair(home, command) as both:
        both.hand_overs = 0
        assert " win" in both.play(lambda: check_privacy(both))
        both.shown.send("\x04")
        assert both.shown.ended() == 0
        return both


@pytest.mark.parametrize("view", ["menu", "plain", "board"])
def test_solo(home, view):
    both = played(home, f"--{view} play --seed 1")
    assert max(both.twin.table.view().scores) >= 121
    assert ("\x1b" in both.shown.raw) == (view != "plain")
    assert len(list((home / "games/finished").iterdir())) == 1


@pytest.mark.parametrize("view", ["menu", "plain", "board"])
def test_hot_seat_for_two(home, view):
    assert played(home, f"play --{view} --players North,South --seed 2 --rounds 1").hand_overs > 7


@pytest.mark.parametrize("view", ["menu", "board"])
def test_six_players_in_teams(home, view):
    assert played(home, f"play --{view} {SIX} --seed 3").hand_overs > 10


@pytest.mark.parametrize("view", ["menu", "plain", "board"])
def test_aloud(home, view):
    assert played(home, f"play --{view} --players North,bot,South --hot-seat aloud --seed 2 --rounds 2").hand_overs == 4


def test_a_view_for_each_player(home):
    Sitter(home).context.preferences.change_and_save(views={"North": "board", "South": "menu", "East": "plain"})
    both = played(home, "play --players North,South,East --seed 4 --rounds 1")
    assert {reply.frontend for reply in both.twin.replies} == {"menu", "plain", "board"}


def test_the_expert_plays_from_the_worker(home):
    played(home, "play --players North,bot:expert --seed 5 --rounds 1")


def test_the_thinking_time_runs_out_with_no_key_pressed(home):
    with pair(home, "play --seed 1 --thinking-time 15 --rounds 1") as both:
        while not both.twin.counting:
            both.move()
        both.shown.hear("seconds left.").hear("Time is up.")
        assert both.shown.new.count("seconds left") == 1
        both.twin.wait(15)
        both.check()
        assert " win" in both.play()


def test_bots_alone_play_to_the_end():
    with window("play --players bot,bot:easy,bot --seed 1") as shown:
        assert shown.ended() == 0
        assert " wins with " in shown.text
