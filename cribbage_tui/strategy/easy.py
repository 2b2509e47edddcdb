"""The easy bot: it keeps the points that it can see, and takes the points that it can reach."""

from itertools import combinations
from random import Random

from cribbage_tui.engine.cards import Card, Cards, without
from cribbage_tui.engine.pegging import playable
from cribbage_tui.engine.scoring import score_play
from cribbage_tui.engine.views import View
from cribbage_tui.strategy.totals import hand_mean

# Hands this close to the best look alike to a beginner.
CLOSE_ENOUGH = 1.0


def discard(view: View, chance: Random) -> Cards:
    means = {keep: hand_mean(keep, view.hand) for keep in combinations(view.hand, view.rules.hand_size)}
    enough = max(means.values()) - CLOSE_ENOUGH
    return without(view.hand, chance.choice([keep for keep, mean in means.items() if mean >= enough]))


def play(view: View, chance: Random) -> Card:
    points = {card: score_play((*view.pile, card)).total for card in playable(view.hand, view.pile)}
    most = max(points.values())
    return chance.choice([card for card in points if points[card] == most])
