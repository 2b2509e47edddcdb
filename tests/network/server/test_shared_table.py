"""One table, with no sockets."""

import json
import re
import secrets

import pytest

from cribbage_tui.engine.actions import Deal, Discard, Play
from cribbage_tui.network.protocol import messages as m
from cribbage_tui.network.server import limits
from cribbage_tui.network.server.shared_table import Sent
from cribbage_tui.table.messages import Act, ClockStarted, Moved, Ready, Refused
from cribbage_tui.table.referee.host import GRACE, Slept, Woken
from tests.network.server.wired import CODE, Follower, Wired
from tests.support.games import SHAPES


def may_know(table, seats, number, clock_started):
    """The cards that some seats may know after a move, worked out from the actions alone."""
    actions, rules = [move.action for move in table.moves[:number]], table.rules
    start = max(place for place, action in enumerate(actions) if isinstance(action, Deal))
    deal, *since = actions[start:]
    thrown = [card for action in since if isinstance(action, Discard) for card in action.cards]
    counts = sum(not isinstance(action, Discard | Play) for action in since)
    known = {action.card for action in since if isinstance(action, Play)}
    known |= {card for seat in seats for card in deal.hands[seat]}
    if len(thrown) + len(deal.crib) == rules.hand_size:
        known.add(deal.starter)
    dealer = (table.opening.dealer + sum(isinstance(action, Deal) for action in actions) - 1) % rules.players
    crib_is_out = clock_started or not rules.thinking_time or table.players[dealer].bot
    if counts > rules.players or (counts == rules.players and crib_is_out):
        known |= {*thrown, *deal.crib}
    return set(map(str, known))


@pytest.mark.parametrize(("players", "teams"), SHAPES)
@pytest.mark.slow
def test_through_drops_each_gets_every_move_once_and_no_byte_names_a_card_that_they_may_not_know(players, teams):
    ended_at = {}

    def note_the_end(follower, text):
        if "wired" in ended_at and ended_at["wired"].game.view().winners:
            ended_at.setdefault(follower, len(ended_at["wired"].frames[follower]) - 1)

    wired = Wired(players, players, on_frame=note_the_end, teams=teams, rounds=2, thinking_time=15 * (players % 2))
    ended_at["wired"] = wired
    wired.play(drops=0.1)
    for follower in list(wired.followers):  # as after a kill, with only the token left
        hello = follower.client.hello
        wired.drop(follower)
        wired.followers.append(wired.connect(Follower(m.Hello(hello.token, table=hello.table))))
    for follower in wired.followers:
        moves = [each.update.number for each in follower.told if isinstance(getattr(each, "update", None), Moved)]
        assert moves == list(range(1, len(wired.game.moves) + 1))
        for place, text in enumerate(wired.frames[follower]):
            frame, named = json.loads(text), set(re.findall(r"\b[A2-9TJQK][CDHS]\b", text))
            update = frame.get("update", {})
            if frame["type"] == "finished_game":
                assert follower.seats and place >= ended_at.get(follower, 0)
            elif update.get("update") == "seated":
                assert named == {str(card) for cut in wired.game.opening.cuts for _seat, card in cut}
            elif "number" in update:
                clock = update["update"] == "clock_started"
                assert named <= may_know(wired.game, follower.seats, update["number"], clock)
            else:
                assert not named
        assert "seed" not in "".join(wired.frames[follower])


def test_no_record_is_sent_before_the_end_even_to_one_who_rejoins():
    wired = Wired()
    wired.drop(wired.followers[0])
    wired.connect(wired.followers[0])
    assert not any(isinstance(each, m.FinishedGame) for follower in wired.followers for each in follower.told)


def test_a_connection_acts_only_for_its_own_seats_and_only_the_master_gives_orders():
    wired = Wired()
    _north, watcher, guest = wired.followers
    before, hand = wired.table.state, wired.game.view(0).hand
    for follower in (watcher, guest):
        wired.send(follower, m.InGame(1, Act(Discard(0, hand[:2]), 0)))
        assert follower.told[-1] == m.GameNews(Refused("seat"))
        for order in (m.Remove(1), m.StandIn(0), m.Reopen(), m.AddBot("Max", "easy")):
            wired.send(follower, order)
            assert follower.told[-1] == m.Declined("not_master")
    assert (wired.table.state, len(wired.game.moves)) == (before, 1)


def timed_count():
    wired = Wired(thinking_time=30)
    while wired.game.view().phase != "counting":
        follower = wired.chance.choice(wired.followers)
        wired.send(follower, follower.request(wired.chance))
    follower = next(each for each in wired.followers if each.seats == wired.game.view().waiting_for)
    wired.send(follower, m.InGame(1, Ready(follower.seats[0], follower.moves)))
    return wired, follower


def test_the_clock_has_its_grace_and_a_dropped_link_does_not_restart_it():
    wired, follower = timed_count()
    moves, wired.time = len(wired.game.moves), 20
    wired.drop(follower)
    clocks = [
        each.update for each in wired.connect(follower).told if isinstance(getattr(each, "update", 0), ClockStarted)
    ]
    assert [clock.seconds_left for clock in clocks] == [30, 10]
    wired.time = 30 + GRACE - 0.1
    assert (wired.handle(Woken()).wake_at, len(wired.game.moves)) == (30 + GRACE, moves)
    wired.time = 30 + GRACE
    assert wired.handle(Woken()).save.moves[0][2].action.seat == follower.seats[0]


def test_the_clock_starts_afresh_after_the_server_has_slept():
    wired, follower = timed_count()
    wired.time = 500
    assert wired.handle(Slept()).wake_at == 530 + GRACE
    assert follower.told[-1].update.seconds_left == 30


def test_the_master_s_role_passes_on_when_they_stay_away():
    wired = Wired()
    wired.drop(wired.followers[0])
    assert wired.table.state.master == 1
    wired.time = wired.handle(Woken()).wake_at
    wired.handle(Woken())
    assert (wired.time, wired.followers[2].told[-1].master) == (limits.FOR_MASTER, 3)


def test_chat_that_was_lost_with_a_link_is_said_once_and_chat_that_was_missed_is_heard():
    wired = Wired()
    north, _watcher, guest = wired.followers
    wired.send(north, m.Say("one"))
    wired.drop(guest)
    north.client.send(m.Say("two"))
    wired.drop(north)
    wired.send(wired.connect(north))
    wired.handle(Sent(wired.connections_of(north)[0], m.Say("two", 1)))
    assert [each.text for each in wired.connect(guest).told if isinstance(each, m.Chat)] == ["one", "two"]
    assert not any(isinstance(each, m.Chat) for each in wired.join("Late", watch=True).told)


def test_a_code_stops_admitting_players_once_play_starts_and_watchers_are_bounded():
    wired = Wired(watchers=limits.WATCHERS)
    assert wired.join("One more", watch=True).told == [m.Goodbye("closed")]
    wired.drop(wired.followers[1])
    assert isinstance(wired.join("One more", watch=True).told[0], m.Welcome)
    wired.drop(wired.followers[-1])
    assert wired.join("Guest 3").told == [m.Goodbye("started")]
    stranger = Follower(m.Hello(secrets.token_hex(16), CODE, ("Guest 3",), table=wired.table.state.table))
    assert wired.connect(stranger).told == [m.Goodbye("removed")]


@pytest.mark.parametrize(("fault", "told"), [("late", False), ("turn", True)])
def test_a_client_keeps_quiet_about_a_move_that_came_late_and_no_other_refusal(fault, told):
    assert Wired().followers[0].client.take(m.GameNews(Refused(fault))) == told
