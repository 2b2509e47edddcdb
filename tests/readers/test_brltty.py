"""The game under the real BRLTTY, with a virtual display."""

import time

import pytest

from tests.readers.fingers import Fingers
from tests.readers.on_desktop import brltty
from tests.support.speech_daemon import wait_until

pytestmark = pytest.mark.slow

GAME = "play --seed 7 --rounds 1"


def test_a_round_comes_to_the_display_with_no_panning_and_a_routing_key_lands_on_its_card(tmp_path):
    twin = Fingers(tmp_path / "twin", GAME)
    with brltty(tmp_path, f"--braille {GAME}", cells=40) as (display, press):

        def follow():
            wait_until(lambda: display.text == twin.display)
            time.sleep(0.3)  # the cursor passes over other lines on its way
            wait_until(lambda: display.text == twin.display)

        def play(keys):
            for key in keys:
                twin.press(key)
                press(key)
                follow()

        follow()
        while twin.has_more:
            play(["enter"])
        play(["h"])
        for card in ("Done", "10S", "10H"):
            display.press("LNUP")
            time.sleep(0.3)
            wait_until(lambda: display.text == card)  # noqa: B023
        display.press("ROUTE 2")
        twin.press("up up up")
        time.sleep(3)  # BRLTTY waits for the cursor to go right, too
        play(["space", "space", "home"])
        while twin.has_more or not twin.table.view().winners:
            play(twin.next_move(claim=2))
    assert "Ruby 5D, 7. Your turn." in twin.felt
