"""Random keys, orders and dropped links at a table across computers. The `evening` fails on any fault."""

import contextlib
import random
import re
import time

import pytest

from cribbage_tui.app.inputs import Key, Line
from tests.support.together import Cable
from tests.test_random_use import KEYS, LINES

SHUNNED = ("Language", "View", "Braille")  # the moves below are made in one way only


def one_step(guest, chance):
    roll, plain = chance.random(), guest.context.preferences.frontend == "plain"
    is_menu = guest.asked and guest.labels and not guest.screen.items[0].card
    if is_menu and roll < 0.9:
        labels = [re.sub(r"^\d+\. ", "", label) for label in guest.labels]
        rare = ("Leave", "Save and", "Abandon", "Remove")
        wanted = [each for each in labels if not each.startswith(SHUNNED + rare * (chance.random() < 0.9))]
        guest.choose(chance.choice(wanted or labels))
    elif guest.asked and roll < 0.6:
        guest.move(claim=chance.randrange(9))
    elif not is_menu and roll > 0.8:
        keys = chance.choice((KEYS, "nnnmwd"))
        guest.send(Line(chance.choice((*LINES, *"nnnmwd", "say hi"))) if plain else Key(chance.choice(keys)))


def use_at_random(evening, seed, steps):
    chance = random.Random(seed)
    options = f"--score-limit 15 --thinking-time {chance.choice((0, 60))} --hints"
    options += " --called-muggins --best-of 3" if seed % 2 else ""
    north = evening.host(f"--players North,guest,bot,guest {options}", view=chance.choice(("--menu", "--plain")))
    with contextlib.closing(Cable(north.address)) as cable:
        names = chance.choice((["South,West"], ["South", "West"]))
        guests = [
            north,
            *(evening.join(north, name, chance.choice(("--board", "--plain")), cable.address) for name in names),
        ]
        guests.append(evening.join(north, "East", "--watch"))
        north.hear("Round 1")
        for guest in guests:
            guest.context.preferences.change_for_this_run(stops=True, play_last_card=chance.random() < 0.5)
        for _ in range(steps):
            place = chance.randrange(len(guests))
            guests[place].listen()
            if guests[place].reply.done:
                guests[place] = evening.start(guests[place].home.name, "resume")
            else:
                one_step(guests[place], chance)
            if chance.random() < 0.005:
                cable.cut()
            time.sleep(0.001)
        return guests


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.slow
def test_no_use_brings_a_fault(evening, seed):
    assert not any("makes no sense" in guest.heard for guest in use_at_random(evening, seed, steps=500))
