"""People and watchers join, leave, sleep, return, vote and give orders at random, at every stage of a game or match."""

import random
import re
from collections import Counter, defaultdict

import pytest

from cribbage_tui.app.inputs import Key, Line
from cribbage_tui.engine.actions import Discard, Play
from cribbage_tui.network.server.shared_table import Sent
from cribbage_tui.table.messages import Act
from cribbage_tui.text.cards import Wording

TABLES = [
    ("North,guest", "--rounds 1"),
    ("North,guest", "--rounds 1 --best-of 3 --called-muggins"),
    ("North,guest,guest", "--score-limit 15 --games 2"),
    ("North,guest,guest,guest", "--rounds 1 --teams 2"),
]
KEYS = ("c", "v", "b", "f", "s", "t", "w", "d", "n", "n", "n", "m", "enter", "escape", "escape")
LINES = ("c", "s", "t", "w", "d", "table", "table", "table", "menu", "say hello", "")
SETTINGS = ("Settings", "Options", "Rules", "Review")  # they have tests of their own, and would take most of the steps
PARTINGS = ("Leave", "Save and", "Abandon", "Remove", "Yes")
CARD = r"(?:\w+ of (?:clubs|diamonds|hearts|spades))"


class Party:
    """A table at which everyone acts at random, with its own account of what each has really done."""

    def __init__(self, room, seed):
        self.room = room
        self.chance = random.Random(seed)
        self.events = Counter()
        self.ever_came = []
        self.own_cards = defaultdict(set)  # by name: those that they have themselves chosen to discard or play
        self.own_wins = defaultdict(set)  # by name: the scores with which they have won while they played their seat
        self.has_left = set()
        self._members = set()
        self._game = self._finished = 0
        room.on_output = self._watch_table
        players, options = TABLES[seed % len(TABLES)]
        self.ever_came.append(room.host(options, players))

    # What the table does

    def _watch_table(self, given, _output):
        state = self.room.table.state
        members = {name for member in state.members for name in member.names}
        self.has_left |= self._members - members
        self.has_left -= members
        self._members = members
        if isinstance(given, Sent) and isinstance(getattr(given.message, "request", None), Act):
            self._note_choice(given)
        if state.game > self._game:
            self._game = state.game
            self._check_deal()
        if state.game > self._finished and self.room.table.games[state.game].view().winners:
            self._finished = state.game
            self._note_winners()

    def _note_choice(self, sent):
        name = next(line.owner.name for line in self.room.lines if line.connection is sent.connection)
        match sent.message.request.choice:
            case Discard(cards=cards):
                self.own_cards[name].update(map(Wording().card, cards))
            case Play(card=card):
                self.own_cards[name].add(Wording().card(card))

    def _check_deal(self):
        self.events["games"] += 1
        people = {player.name for player in self.room.table.games[self._game].players if not player.bot}
        assert not people & self.has_left, "a game was dealt to someone who has left for good"

    def _note_winners(self):
        state = self.room.table.state
        seen = self.room.table.games[state.game].view()
        for place, seat in enumerate(state.seats):
            if not seat.stand_in and state.rules.side_of(place) in seen.winners:
                self.own_wins[seat.name].add(max(seen.scores))

    # What the people do

    def step(self):
        room = self.room
        name = self.chance.choice(list(room.people) or [None])
        person = room.people.get(name)
        roll = self.chance.random()
        if roll < 0.03 or person is None:
            self._arrive()
        elif person.reply.done or room.line_of(person) is None:
            del room.people[name]
        elif room.line_of(person).is_asleep and roll < 0.2:
            self.events["wakings"] += 1
            room.wake(person)
        elif roll < 0.045 and room.line_of(person).connection:
            room.sleep(person)
        elif roll < 0.05 and room.line_of(person).connection:
            room.kill(person)
        else:
            self._use_keys(person)

    def _arrive(self):
        room = self.room
        absent = sorted({each.home.name for each in self.ever_came} - set(room.people) - self.has_left)
        if absent and self.chance.random() < 0.7:
            self.events["returns"] += 1
            person = room.start(self.chance.choice(absent), "resume")
        elif len(room.people) < 6:
            view = self.chance.choice(("--menu", "--board", "--plain"))
            role = self.chance.choice(("", "", "--watch"))
            person = room.join(f"Guest{len(self.ever_came)}", f"{view} {role}")
        else:
            return
        self.ever_came.append(person)

    def _use_keys(self, person):
        is_menu = person.asked and person.labels and not person.screen.items[0].card
        if is_menu:
            action = self._choose
        elif person.asked and self.chance.random() < 0.8:
            action = self._move
        elif person.asked or self.chance.random() < 0.25:
            action = self._press
        else:
            return
        lines_before = len(person.transcript)
        screen_before = person.screen
        done = action(person)
        self.room.settle()
        if not (person.asked or person.reply.done):
            person.wait(1)  # a wait says why once it has lasted a moment
        has_heard = any(each and each != done for each in person.transcript[lines_before:])
        has_changed_the_question = person.asked and person.screen != screen_before  # which is then read out
        assert has_heard or has_changed_the_question, (
            f"{person.home.name} met silence after {done!r}:\n{person.heard[-700:]}"
        )

    def _choose(self, person):
        labels = [re.sub(r"^\d+\. ", "", label) for label in person.labels]
        shunned = SETTINGS if self.chance.random() < 0.15 else SETTINGS + PARTINGS
        label = self.chance.choice([each for each in labels if not each.startswith(shunned)] or labels)
        self.events[label.split()[0]] += 1
        person.choose(label)
        return label

    def _move(self, person):
        if person.screen.prompt.startswith("Chat"):
            person.type("hello")
        else:
            person.move(claim=self.chance.randrange(9))
        return "a move"

    def _press(self, person):
        is_plain = person.context.preferences.frontend == "plain"
        typed = self.chance.choice(LINES if is_plain else KEYS)
        person.send(Line(typed) if is_plain else Key(typed))
        return typed

    # What the people were told

    def check_what_was_told(self):
        for person in self.ever_came:
            name = person.home.name
            for cards in re.findall(rf"^You (?:discard|play) ({CARD}(?: and {CARD})?)", person.heard, re.MULTILINE):
                assert set(cards.split(" and ")) <= self.own_cards[name], f"{name} was told of a move as theirs"
                self.events["own moves"] += 1
            for score in re.findall(r"^You win, (\d+)", person.heard, re.MULTILINE):
                assert int(score) in self.own_wins[name], f"{name} was told of a win as theirs"
            assert "makes no sense" not in person.heard


def hold_party(room, seed, steps):
    party = Party(room, seed)
    for _ in range(steps):
        if room.table.state.ended:
            break
        party.step()
    party.check_what_was_told()
    return party.events


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(8))
def test_no_key_meets_silence_no_game_is_dealt_to_a_leaver_and_no_move_is_told_as_another_s(room, seed):
    events = hold_party(room, seed, steps=700)

    assert events["games"] and events["own moves"]
