"""The expert bot: it plays for its side's chance of winning. The view alone decides, so it needs no seed."""

from cribbage_tui.engine.cards import Card, Cards
from cribbage_tui.engine.pegging import playable
from cribbage_tui.engine.views import View
from cribbage_tui.strategy.expert import duel, rollouts
from cribbage_tui.strategy.expert.keeps import best_keep, keeps
from cribbage_tui.strategy.expert.odds import need
from cribbage_tui.strategy.piles import moves, pile_of
from cribbage_tui.strategy.seats import acting_seat, of_rank


def discard(view: View) -> Cards:
    return best_keep(view, keeps(view)).value.discard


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
