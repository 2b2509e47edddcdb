"""Whole games against a host alone, with every message passed through the codec."""

import json
import random
import re
from dataclasses import replace

import pytest

from cribbage_tui import Claim, Deal, Discard, Play
from cribbage_tui.engine.events import Counted, Played
from cribbage_tui.engine.pegging import playable
from cribbage_tui.table.codec.messages import REQUEST, UPDATE
from cribbage_tui.table.messages import Act, ClockStarted, Moved, Ready, Refused, Rematch, Seated, Undo
from cribbage_tui.table.players import Player
from cribbage_tui.table.record import Move
from cribbage_tui.table.referee.game import Game, cut_for_opening
from cribbage_tui.table.referee.host import BotChose, Host, Joined, Left, Requested, Woken
from cribbage_tui.table.setup import Setup
from tests.support.games import SHAPES, named

SEED = 8_765_432_109_876
WATCHER = "watcher"


class Hosted:
    """A host, a link for each person and one for a watcher. Each byte sent is checked for secrets as it goes."""

    def __init__(self, players, seed=SEED, **options):
        self.host = Host(Game(cut_for_opening(Setup.of(players, options), seed)))
        self.time, self.jobs, self.wake_at, self.record = 0.0, [], None, None
        self.seats = {seat: (seat,) for seat, player in enumerate(players) if not player.bot} | {WATCHER: ()}
        self.got = {link: [] for link in self.seats}
        for link, seats in self.seats.items():
            self.handle(Joined(link, seats))

    def handle(self, given):
        output = self.host.handle(given, self.time)
        self.record, self.wake_at = output.save or self.record, output.wake_at
        self.jobs += output.jobs
        for link, update in output.updates:
            sent = json.dumps(UPDATE.write(update))
            assert UPDATE.read(json.loads(sent)) == update
            self.check_secrets(link, update, sent)
            self.got[link].append(update)
        return [update for _link, update in output.updates]

    def send(self, request, link=None):
        arrived = REQUEST.read(json.loads(json.dumps(REQUEST.write(request))))
        assert arrived == request
        return self.handle(Requested(request.seat if link is None else link, arrived))

    def view(self, link):
        return next(update for update in reversed(self.got[link]) if not isinstance(update, Refused)).views[0]

    def moves(self, link=WATCHER):
        return [update for update in self.got[link] if isinstance(update, Moved)]

    def act(self, choice):
        return Act(choice, sum(move.seat == choice.seat for move in self.moves(choice.seat)))

    def possible(self, chance):
        """One thing that could happen next, for each link or bot that could do anything."""
        for job in self.jobs:
            yield BotChose(job, job.run())
        for seat in self.seats.keys() - {WATCHER}:
            seen = self.view(seat)
            due = seat in seen.waiting_for
            if seen.phase == "deal" or (due and seen.phase == "counting" and not seen.counting):
                yield Ready(seat, len(self.moves(seat)))
            elif due and seen.phase == "discarding":
                yield self.act(Discard(seat, chance.sample(seen.hand, seen.rules.discards(seat, seen.dealer))))
            elif due and seen.phase == "pegging":
                yield self.act(Play(seat, chance.choice(playable(seen.hand, seen.pile))))
            elif due:
                yield Woken() if self.wake_at and chance.random() < 0.3 else self.act(Claim(seat, chance.randrange(12)))

    def play(self, until=lambda seen: seen.winners, seed=0):
        """In any order that the rules allow, and with old requests sent again at any later time."""
        chance, sent = random.Random(seed), []
        while not until(self.view(WATCHER)):
            step = chance.choice(list(self.possible(chance)))
            if isinstance(step, BotChose):
                self.jobs.remove(step.job)
                self.handle(step)
                assert self.handle(step) == []
            elif isinstance(step, Woken):
                self.time = self.wake_at
                assert self.handle(step)
            else:
                assert not any(isinstance(update, Refused) for update in self.send(step))
                sent.append(step)
                assert self.send(step) == self.send(chance.choice(sent)) == []
        return self

    def check_secrets(self, link, update, sent):
        """What may be known is worked out from the record, and not from any view."""
        assert str(SEED) not in sent
        assert "seed" not in sent
        named_cards = set(re.findall(r"\b[A2-9TJQK][CDHS]\b", sent))
        if isinstance(update, Seated | Refused):
            assert named_cards == {str(card) for cut in getattr(update, "cuts", ()) for _seat, card in cut}
            return
        actions = [move.action for move in self.record.moves[: update.number]]
        start = max(place for place, action in enumerate(actions) if isinstance(action, Deal))
        deal, *since = actions[start:]
        rules = self.record.opening.setup.rules
        thrown = [card for action in since if isinstance(action, Discard) for card in action.cards]
        played = [action.card for action in since if isinstance(action, Play)]
        counts = sum(not isinstance(action, Discard | Play) for action in since)
        known = {*played, *(card for seat in self.seats[link] for card in deal.hands[seat])}
        if len(thrown) + len(deal.crib) == rules.hand_size:
            known.add(deal.starter)
        dealer = self.record.opening.setup.players[update.views[0].dealer]
        crib_out = isinstance(update, ClockStarted) or dealer.bot or not rules.thinking_time
        if counts > rules.players or (counts == rules.players and crib_out):
            known |= {*thrown, *deal.crib}
        assert named_cards <= set(map(str, known))


def with_a_bot(players):
    return tuple(replace(each, bot="easy") if seat == 1 else each for seat, each in enumerate(named(players)))


@pytest.mark.parametrize(("players", "teams"), SHAPES)
@pytest.mark.parametrize(("seated", "thinking_time"), [(named, 0), (with_a_bot, 15)])
@pytest.mark.slow
def test_every_link_gets_each_move_once_in_order_and_no_secret(players, teams, seated, thinking_time):
    table = Hosted(seated(players), teams=teams, thinking_time=thinking_time, score_limit=61).play(seed=players)
    assert max(table.record.result.scores) >= 61
    for link in table.seats:
        assert [move.number for move in table.moves(link)] == list(range(1, len(table.record.moves) + 1))
    before = table.moves(0)
    table.handle(Left(0))
    table.got[0] = []
    table.handle(Joined(0, (0,)))
    assert table.moves(0) == before


def test_discards_are_taken_in_any_order():
    orders = set()
    for seed in range(30):
        table = Hosted(named(3)).play(lambda seen: seen.phase == "pegging", seed)
        orders.add(tuple(move.seat for move in table.moves()[1:]))
    assert len(orders) == 6


def test_the_deal_waits_for_every_person():
    table = Hosted(named(2))
    assert table.send(Ready(0, 0)) == []
    assert [update.number for update in table.send(Ready(1, 0))] == [1, 1, 1]


def test_a_request_that_does_nothing_is_refused_to_its_own_link_alone():
    table = Hosted(named(2)).play(lambda seen: seen.phase == "pegging")
    seat = table.view(WATCHER).waiting_for[0]
    mine, theirs = table.view(seat).hand, table.view(1 - seat).hand
    for request, link, fault in [
        (Act(Play(seat, mine[0]), 1), 1 - seat, "seat"),
        (Act(Play(seat, mine[0]), 1), WATCHER, "seat"),
        (Act(Play(seat, mine[0]), 0), seat, "late"),
        (Act(Play(seat, mine[0]), 2), seat, "early"),
        (Act(Play(seat, theirs[0]), 1), seat, "not_held"),
        (Act(Play(1 - seat, theirs[0]), 1), 1 - seat, "turn"),
        (Ready(seat, 3), seat, "phase"),
        (Ready(seat, 4), seat, "early"),
        (Rematch(seat), seat, "phase"),
    ]:
        assert table.send(request, link) == [Refused(fault)] == table.got[link][-1:]
    assert len(table.record.moves) == 3


def test_a_timed_hand_is_released_at_ready_and_only_the_host_calls_time():
    table = Hosted(named(2), thinking_time=30).play(lambda seen: seen.phase == "counting")
    seat = table.view(WATCHER).waiting_for[0]
    claim = table.act(Claim(seat, 2))
    assert (table.view(seat).counting, table.view(seat).hand, table.wake_at) == ((), (), None)
    assert table.send(claim) == [Refused("early")]
    table.time = 100
    table.send(Ready(seat, len(table.moves())))
    assert (len(table.view(seat).counting), table.wake_at) == (4, 130)
    table.time = 120
    assert table.handle(Woken()) == table.send(Ready(seat, len(table.moves()))) == []
    assert table.handle(Joined(seat, (seat,)))[-1].seconds_left == 10
    table.time = 130
    assert table.send(claim)[-1] == Refused("late")
    assert [event.claim for event in table.moves()[-1].events if isinstance(event, Counted)] == [None]


def test_a_rematch_needs_every_person_and_has_new_cards():
    table = Hosted(named(2), rounds=1).play()
    first = table.record
    assert table.send(Rematch(0)) == table.send(Rematch(0)) == []
    assert [type(update) for update in table.send(Rematch(1))] == [Seated] * 3
    assert table.send(Rematch(1)) == []
    table.got = {link: got[-1:] for link, got in table.got.items()}
    assert table.play().record.moves[0] != first.moves[0]


def test_bots_alone_need_no_link_to_be_ready_and_without_a_seed_no_two_games_are_alike():
    bots = (Player("Ruby", "easy"), Player("Max", "easy"))
    games = [Hosted(bots, seed, rounds=2).play().moves() for seed in (1, 1, None, None)]
    cards = [[event.card for move in moves for event in move.events if isinstance(event, Played)] for moves in games]
    assert cards[0] == cards[1] != cards[2] != cards[3]


@pytest.mark.parametrize(
    ("game", "people", "hints", "number", "granted"),
    [(0, 1, True, 0, True), (1, 1, True, 0, False), (0, 2, True, 0, False), (0, 1, False, 0, False)]
    + [(0, 1, True, number, False) for number in (-9, -2, -1, 1, 99)],
)
def test_only_a_local_host_takes_back_a_lone_player_s_own_move(game, people, hints, number, granted):
    players = (*named(people), Player("Ruby", "easy"))[:2]
    table = Game(cut_for_opening(Setup.of(players, {"hints": hints}), SEED))
    table.make(Move(table.next_deal()))
    for seat in (1, 0):
        table.make(Move(Discard(seat, table.view(seat).hand[:2]), aid="unaided"))
    host = Host(table, is_shared=bool(game), game_number=game)
    host.handle(Joined("link", (0,)), 0)
    output = host.handle(Requested("link", Undo(0, 3 + number)), 0)
    assert (len(host.game.moves), host.game.take_backs) == ((2, 1) if granted else (3, 0))
    assert isinstance(output.updates[0][1], Seated) if granted else output.updates == [("link", Refused("undo"))]
