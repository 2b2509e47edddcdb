"""The expert bot: it plays for its side's chance of winning. The view alone decides, so it needs no seed."""

from cribbage_tui.engine.cards import Card, Cards
from cribbage_tui.engine.pegging import playable
from cribbage_tui.engine.views import View
from cribbage_tui.strategy.expert import duel, rollouts
from cribbage_tui.strategy.expert.keep_chances import keep_chance
from cribbage_tui.strategy.expert.keeps import keeps
from cribbage_tui.strategy.expert.odds import POINT, rounds_after_this
from cribbage_tui.strategy.piles import moves, pile_of
from cribbage_tui.strategy.seats import acting_seat, least_need, need, of_rank

# Only keeps this close to the best on points are weighed for the win, until the game may end in this round.
CLOSE_POINTS, CLOSE_TO_OUT = 2.0, 35


def discard(view: View) -> Cards:
    options = keeps(view)
    may_end = not rounds_after_this(view) or least_need(view) <= CLOSE_TO_OUT
    close = [keep for keep in options if may_end or keep.points >= options[0].points - CLOSE_POINTS]
    if len(close) == 1:
        return close[0].value.discard
    chance = keep_chance(view)
    return max(close, key=lambda keep: chance(keep) + POINT * keep.points).value.discard


def play(view: View) -> Card:
    legal = playable(view.hand, view.pile)
    if len({card.rank for card in legal}) == 1:
        return legal[0]
    if winners := [card for card in legal if wins_now(view, card)]:
        return winners[0]
    chances = duel.play_chances(view) if view.rules.players == 2 else rollouts.play_chances(view)
    return of_rank(legal, max(chances, key=chances.__getitem__))


def wins_now(view: View, card: Card) -> bool:
    points, _ = moves(pile_of(played.rank for played in view.pile))[card.rank]
    return points >= need(view, view.rules.side_of(acting_seat(view)))
