"""What every level promises."""

import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from random import Random

import pytest

from cribbage_tui.engine.actions import Claim
from cribbage_tui.engine.events import Counted
from cribbage_tui.engine.game import new_game
from cribbage_tui.engine.rules import Rules
from cribbage_tui.engine.views import view
from cribbage_tui.strategy.bots import make_bot
from cribbage_tui.strategy.coach.coach import advise
from cribbage_tui.strategy.data.making.bot_games import seated, turns
from cribbage_tui.strategy.levels import LEVELS
from tests.strategy.positions import TABLES, moves_in, with_other_secrets

OPTIONS = [
    {"score_limit": 1},
    {"score_limit": 15, "mugging": False, "thinking_time": 15},
    {"score_limit": 0, "rounds": 1, "four_card_crib_flush": True},
    {"score_limit": 9999, "rounds": 2},
]


def played_out(rules, names, seed):
    """The engine refuses any illegal action, so reaching the end shows that there was none."""
    history = list(turns(rules, seated(names, seed), seed))
    assert history[-1][2][-1].winners
    assert all(event.right for *_, events in history for event in events if isinstance(event, Counted))
    return [action for _, action, _ in history]


def in_new_process(code, **environment):
    root = Path(__file__).parents[2]
    done = subprocess.run(
        [sys.executable, "-c", code], cwd=root, env=os.environ | environment, capture_output=True, text=True, check=True
    )
    return done.stdout.strip()


@pytest.mark.parametrize(("players", "teams"), TABLES)
@pytest.mark.slow
def test_every_level_plays_legally_and_claims_truly_at_every_table_with_every_option(players, teams):
    for seed, options in enumerate(OPTIONS):
        names = ["easy", "normal", "casual"] * 2
        names[seed % players] = "expert"
        assert played_out(Rules(players=players, teams=teams, **options), names[:players], seed)


def test_a_whole_game_is_played_to_121():
    assert any(isinstance(action, Claim) for action in played_out(Rules(), ["expert", "normal"], 1))


def test_the_same_seed_gives_the_same_game_in_a_cold_process_with_other_hashes():
    code = (
        "from cribbage_tui.strategy.data.making.bot_games import *\n"
        "for names in ['expert', 'normal'], ['easy', 'expert', 'normal']:\n"
        "    print([turn[1] for turn in turns(Rules(players=len(names), rounds=2), seated(names, 5), 5)])"
    )
    here = [
        str(played_out(Rules(players=len(names), rounds=2), names, 5))
        for names in (["expert", "normal"], ["easy", "expert", "normal"])
    ]
    assert in_new_process(code, PYTHONHASHSEED="12345").splitlines() == here


def test_choices_do_not_depend_on_the_order_or_the_thread_of_asking():
    views = [view(state, action.seat) for state, action in moves_in(Rules(rounds=2), 3)]
    for level in LEVELS:
        bot = make_bot(level, 9)
        with ThreadPoolExecutor(4) as workers:
            backwards = list(workers.map(bot.choose, reversed(views)))
        assert [bot.choose(seen) for seen in views] == backwards[::-1]


@pytest.mark.parametrize("level", ["easy", "casual", "normal"])
def test_another_seed_plays_differently(level):
    views = [view(state, action.seat) for state, action in moves_in(Rules(), 3)]
    assert any(make_bot(level, 1).choose(seen) != make_bot(level, 2).choose(seen) for seen in views)


@pytest.mark.parametrize(("players", "teams"), [(2, 0), (3, 0), (4, 2)])
@pytest.mark.slow
def test_changing_hidden_cards_changes_no_choice_and_no_advice(players, teams):
    rules, actions, chance, changed = Rules(players=players, teams=teams, rounds=1), [], Random(1), 0
    for state, action, _ in turns(rules, seated(["easy"] * players, 0), 0):
        if state.phase in ("discarding", "pegging") and action.seat < 2:
            other = with_other_secrets(rules, actions, action.seat, chance)
            changed += (other.hands, other.crib) != (state.hands, state.crib)
            real, imagined = view(state, action.seat), view(other, action.seat)
            assert advise(real) == advise(imagined)
            for level in LEVELS:
                assert make_bot(level, 4).choose(real) == make_bot(level, 4).choose(imagined)
        actions.append(action)
    assert changed == 10


@pytest.mark.parametrize("level", LEVELS)
def test_a_seat_that_is_not_waited_for_has_no_choice(level):
    state, action = list(moves_in(Rules(rounds=1), 0))[3]
    for seen in view(new_game(Rules()), 0), view(state, 1 - action.seat), view(state, None):
        with pytest.raises(ValueError, match="not waiting for seat"):
            make_bot(level).choose(seen)


def test_an_unknown_level_is_refused():
    with pytest.raises(ValueError, match="easy, casual, normal, expert, not 'hard'"):
        make_bot("hard")


def test_making_a_bot_loads_no_strategy():
    code = (
        "import sys; from cribbage_tui.strategy.bots import make_bot; make_bot('expert');"
        "print([name for name in sys.modules if name.startswith('cribbage_tui.strategy.')])"
    )
    assert in_new_process(code) == "['cribbage_tui.strategy.levels', 'cribbage_tui.strategy.bots']"
