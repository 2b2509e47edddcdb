"""Tables of every shape, and legal but careless play."""

import random

from cribbage_tui import Call, Claim, Deal, Discard, Play, Rules, TimeUp, apply, new_game, parse_cards, view
from cribbage_tui.engine.cards import DECK
from cribbage_tui.engine.pegging import playable
from cribbage_tui.storage.games import load
from cribbage_tui.table.players import Player, humans
from cribbage_tui.table.record import Move
from cribbage_tui.table.referee.game import Game, cut_for_opening
from cribbage_tui.table.setup import Setup

SHAPES = [(2, 0), (3, 0), (4, 0), (4, 2), (5, 0), (6, 0), (6, 2), (6, 3)]
NAMES = ("North", "South", "East", "West", "Up", "Down")


def card(code):
    return parse_cards(code)[0]


def named(count):
    return tuple(map(Player, NAMES[:count]))


def new_table(players=2, seed=1, **options):
    return Game(cut_for_opening(Setup.of(named(players), options), seed))


class Replay(Game):
    """A table that keeps its events, for a test to check against."""

    def __init__(self, opening, moves=()):
        self._events, self.humans = [], humans(opening.setup.players)
        super().__init__(opening, moves)

    def make(self, move):
        super().make(move)
        self._events += self.latest

    def events(self):
        return [event for event in self._events if event.audience is None]

    def next_seat(self):
        seen = self.view()
        return next(seat for seat in self.rules.seats_after(seen.dealer) if seat in seen.waiting_for)


def saved_tables(home, folder="unfinished"):
    paths = sorted((home / "games" / folder).glob("*.json"))
    return [Replay((game := load(path).table).opening, game.moves) for path in paths]


def careless_move(table, chance):
    if table.view().phase == "deal":
        return Move(table.next_deal())
    seat = chance.choice(table.view().waiting_for)
    seen = table.view(seat)
    if seen.phase == "discarding":
        return Move(Discard(seat, chance.sample(seen.hand, seen.rules.discards(seat, seen.dealer))))
    if seen.phase == "pegging":
        return Move(Play(seat, chance.choice(playable(seen.hand, seen.pile))))
    late = seen.rules.thinking_time and chance.random() < 0.2
    points = chance.choice((0, 2, 4, 6, 8, 12, 19, 29))
    action = TimeUp(seat) if late else (Call if seen.phase == "calling" else Claim)(seat, points)
    return Move(action, chance.randrange(600) / 10, chance.choice(("unaided", "hinted", "automatic")))


def moves_of(table, seed=0):
    """Play to the end, stopping after each move."""
    chance = random.Random(seed)
    while not table.view().winners:
        table.make(careless_move(table, chance))
        yield table.moves[-1]


def pegging(*kept, starter="KC", crib="", dealer=None, **options):
    """The game as pegging begins, with these hands kept. Unless a dealer is given, seat 0 leads."""
    rules = Rules(players=len(kept), **options)
    dealer = len(kept) - 1 if dealer is None else dealer
    hands = [parse_cards(codes) for codes in kept]
    used = {card(starter), *parse_cards(crib), *(each for hand in hands for each in hand)}
    spare = iter([*parse_cards(crib), *(each for each in DECK if each not in used)])
    thrown = [tuple(next(spare) for _ in range(rules.discards(seat, dealer))) for seat in range(len(kept))]
    from_deck = tuple(next(spare) for _ in range(rules.crib_from_deck))
    dealt = Deal([hand + extra for hand, extra in zip(hands, thrown, strict=True)], from_deck, card(starter))
    state, events = apply(new_game(rules, dealer=dealer), dealt)
    for seat, cards in enumerate(thrown):
        if cards:
            state, events = apply(state, Discard(seat, cards))
    return state, events


def peg(state, codes):
    """Play cards in order, each by the seat whose turn it is. The events are those of the last."""
    events = ()
    for each in parse_cards(codes):
        state, events = apply(state, Play(view(state, 0).waiting_for[0], each))
    return state, events


def counting(*kept, **options):
    """The game as counting begins."""
    state, _ = pegging(*kept, **options)
    while (seen := view(state, view(state, 0).waiting_for[0])).phase == "pegging":
        state, _ = apply(state, Play(seen.seat, playable(seen.hand, seen.pile)[0]))
    return state
