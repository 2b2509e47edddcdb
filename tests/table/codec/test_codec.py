import contextlib
import json
from dataclasses import fields
from typing import get_args

import pytest

from cribbage_tui import Rules
from cribbage_tui.engine.events import Event
from cribbage_tui.table.codec.forms import Malformed
from cribbage_tui.table.codec.messages import UPDATE
from cribbage_tui.table.codec.values import RULES, UnknownOption
from cribbage_tui.table.referee import updates
from tests.support.games import moves_of, new_table


@pytest.fixture(scope="module")
def game():
    table = new_table(3, score_limit=61, called_muggins=True)
    list(moves_of(table))
    return list(updates.whole_game(table, (0,)))


def test_every_kind_of_event_comes_back_as_it_went(game):
    assert {type(event) for update in game[1:] for event in update.events} == set(get_args(Event))
    assert [UPDATE.read(json.loads(json.dumps(UPDATE.write(update)))) for update in game] == game


@pytest.mark.parametrize("option", [option.name for option in fields(Rules)])
def test_rules_that_lack_an_option_take_its_default(option):
    written = RULES.write(Rules(score_limit=61, rounds=3, mugging=False))
    del written[option]
    assert getattr(RULES.read(written), option) == getattr(Rules(), option)


def test_an_option_from_a_newer_version_is_not_passed_over():
    with pytest.raises(UnknownOption):
        RULES.read({"jokers": True})


def test_any_wrong_value_is_malformed_and_nothing_worse(game):
    def places(value):
        for key in value if isinstance(value, dict) else range(len(value)):
            yield value, key
            if isinstance(value[key], dict | list):
                yield from places(value[key])

    for update in (game[0], game[1], game[-1]):
        data = UPDATE.write(update)
        for holder, key in list(places(data)):
            good = holder[key]
            for holder[key] in ([[7.5]], -7.5, float("nan"), 10**400):
                with pytest.raises(Malformed):
                    UPDATE.read(data)
            for holder[key] in (None, "x", {}, True):
                with contextlib.suppress(Malformed):
                    UPDATE.read(data)
            holder[key] = good
