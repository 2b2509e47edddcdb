"""The first game, a lesson in playing and the drills, in a real pseudo-terminal."""

import pytest

from cribbage_tui.strategy.coach.coach import choices
from tests.support.terminal import pair

pytestmark = pytest.mark.slow


def chosen(both, start):
    place = next(place for place, label in enumerate(both.twin.labels) if start in label)
    both.answer(str(place + 1) if both.twin.context.preferences.frontend == "plain" else [*["down"] * place, "enter"])


def make(both, seen, place):
    both.answer(both.twin.keys_for(choices(seen)[place]))


@pytest.mark.parametrize(("view", "place", "claim"), [("menu", 0, None), ("plain", -1, 1)])
def test_the_first_game_with_good_moves_and_with_poor_ones(home, view, place, claim):
    with pair(home, f"--{view}") as both:
        chosen(both, "A first game")
        while both.twin.screen.prompt != "What next?":
            asks_for_cards = both.twin.asks_for_cards
            make(both, both.twin.table.view(0), place) if asks_for_cards else both.move(claim)
        assert ("is better" in both.shown.everything) == bool(place)
        both.shown.press(["home", "enter"]) if view == "menu" else both.shown.send("\n")
        both.shown.hear("level easy")


def test_a_lesson_in_playing(home):
    with pair(home, "--plain practice --mode lessons") as both:
        chosen(both, "Leading")
        while both.twin.screen.prompt != "Lessons:":
            both.move()
        assert "3 right out of 3" in both.twin.said
    assert '"leading"' in (home / "progress" / "you.jsonl").read_text()


@pytest.mark.parametrize(("mode", "view"), [("discards", "menu"), ("plays", "board")])
def test_the_drills(home, mode, view):
    with pair(home, f"--{view} practice --mode {mode} --seed 3") as both:
        make(both, both.twin.context.handler.position, -1)
        assert "was better" in both.twin.said
        both.move()
        both.move()
        assert "That is right." in both.twin.said
    assert (home / "progress" / "you.jsonl").read_text().count('"decision"') == 2
