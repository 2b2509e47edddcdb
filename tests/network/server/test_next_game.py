"""Nothing that was asked for in one game is done in the next."""

from cribbage_tui.engine.actions import Discard
from cribbage_tui.network.protocol import messages as m
from cribbage_tui.table.messages import Act, Rematch
from tests.network.server.wired import Wired


def table_in_its_second_game():
    wired = Wired(watchers=0, rounds=1).play()
    for seat, player in enumerate(wired.followers):
        wired.send(player, m.InGame(1, Rematch(seat)))
    assert [player.game for player in wired.followers] == [2, 2]
    return wired


def test_a_table_passes_over_a_request_for_an_old_game_though_it_would_be_legal_in_this_one():
    wired = table_in_its_second_game()
    north = wired.followers[0]
    dealt = north.view.hand
    discard = Act(Discard(0, dealt[:2]), 0)

    wired.send(north, m.InGame(1, discard))
    assert north.view.hand == dealt

    wired.send(north, m.InGame(2, discard))
    assert set(north.view.hand) == set(dealt[2:])


def test_a_client_that_rejoins_sends_again_only_the_requests_of_this_game():
    wired = table_in_its_second_game()
    north = wired.followers[0]
    discard = m.InGame(2, Act(Discard(0, north.view.hand[:2]), 0))

    wired.drop(north)
    north.client.send(discard)
    wired.connect(north)

    assert north.client.outgoing == [discard]
