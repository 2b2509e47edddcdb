"""The first game with a teacher: three fixed deals, and an opponent who plays by a script.

The learner has seat 0, and deals first. With good play the first round brings a fifteen and a go, the second a pair and
31, and the third a run.
"""

from cribbage_tui.engine.actions import Deal, Discard, Play
from cribbage_tui.engine.cards import parse_cards
from cribbage_tui.engine.pegging import playable
from cribbage_tui.engine.rules import Rules
from cribbage_tui.engine.views import View
from cribbage_tui.table.players import Player
from cribbage_tui.table.setup import Setup

LEARNER = 0
OPPONENT = 1


def _deal(learner: str, opponent: str, starter: str) -> Deal:
    hands = (parse_cards(learner), parse_cards(opponent))
    return Deal(hands, crib=(), starter=parse_cards(starter)[0])


DEALS = (
    _deal(learner="5H QD KS KC 8D 9C", opponent="TC 9H 4S 6D 6S QH", starter="4D"),
    _deal(learner="4C 4H AS QD 9D KH", opponent="4S 9C 6D KC TS 6H", starter="2S"),
    _deal(learner="6C 7D 8S 2H QC KD", opponent="7H 9S 5C JH 5D AS", starter="TH"),
)


def setup_for(learner: Player, opponent: str) -> Setup:
    return Setup(Rules(rounds=len(DEALS)), (learner, Player(opponent, "easy")))


def fits(setup: Setup) -> bool:
    """Whether it is the setup of the first game, whatever the players are called."""
    learner = Player(setup.players[LEARNER].name)
    return setup == setup_for(learner, setup.players[OPPONENT].name)


def scripted(view: View) -> Discard | Play:
    """The opponent's move: it discards the last two of its cards in `DEALS`, and plays the first that it can."""
    cards = DEALS[view.round - 1].hands[OPPONENT]
    if view.phase == "discarding":
        return Discard(OPPONENT, cards[view.rules.hand_size :])
    allowed = playable(view.hand, view.pile)
    return Play(OPPONENT, next(card for card in cards if card in allowed))
