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

# The opponent plays the first of its cards that it can, and discards the last two.
DEALS = tuple(
    Deal((parse_cards(learner), parse_cards(opponent)), (), *parse_cards(starter))
    for learner, opponent, starter in (
        ("5H QD KS KC 8D 9C", "TC 9H 4S 6D 6S QH", "4D"),
        ("4C 4H AS QD 9D KH", "4S 9C 6D KC TS 6H", "2S"),
        ("6C 7D 8S 2H QC KD", "7H 9S 5C JH 5D AS", "TH"),
    )
)
LEARNER, OPPONENT = 0, 1


def setup_for(learner: Player, opponent: str) -> Setup:
    return Setup(Rules(rounds=len(DEALS)), (learner, Player(opponent, "easy")))


def fits(setup: Setup) -> bool:
    return setup == setup_for(Player(setup.players[LEARNER].name), setup.players[OPPONENT].name)


def scripted(view: View) -> Discard | Play:
    cards = DEALS[view.round - 1].hands[OPPONENT]
    if view.phase == "discarding":
        return Discard(OPPONENT, cards[view.rules.hand_size :])
    return Play(OPPONENT, next(card for card in cards if card in playable(view.hand, view.pile)))
