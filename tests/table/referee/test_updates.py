"""What each link is told of a move."""

import pytest

from cribbage_tui.engine.actions import Discard
from cribbage_tui.table.messages import Act, Moved, Ready
from cribbage_tui.table.players import Player
from cribbage_tui.table.referee.game import Game, cut_for_opening
from cribbage_tui.table.referee.host import Host, Joined, Requested
from cribbage_tui.table.setup import Setup


def last_move_told(link, output):
    moves = [update for to, update in output.updates if to == link and isinstance(update, Moved)]
    return moves[-1]


@pytest.mark.parametrize(
    ("seats", "learns_of_the_hint"),
    [((0,), True), ((1,), False), ((), False)],
    ids=["the player", "the opponent", "a watcher"],
)
def test_only_the_player_who_took_a_hint_is_told_so_at_the_time_or_on_catching_up(seats, learns_of_the_hint):
    setup = Setup.of((Player("North"), Player("South")), {})
    host = Host(Game(cut_for_opening(setup, 1)))
    host.handle(Joined("players", (0, 1)), 0)
    host.handle(Joined("present", seats), 0)
    host.handle(Requested("players", Ready(0, 0)), 0)
    host.handle(Requested("players", Ready(1, 0)), 0)
    discard = Discard(0, host.game.view(0).hand[:2])

    at_the_time = host.handle(Requested("players", Act(discard, 0, aid="hinted")), 0)
    on_catching_up = host.handle(Joined("late", seats), 0)

    for move in (last_move_told("present", at_the_time), last_move_told("late", on_catching_up)):
        assert move.seat == 0
        assert move.hinted == learns_of_the_hint
