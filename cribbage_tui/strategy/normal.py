"""The normal bot: it weighs the crib, and looks one reply ahead."""

from math import comb
from random import Random

from cribbage_tui.engine.cards import Card, Cards
from cribbage_tui.engine.pegging import playable
from cribbage_tui.engine.views import View
from cribbage_tui.strategy.discards import rank_discards
from cribbage_tui.strategy.piles import Pile, moves, pile_of
from cribbage_tui.strategy.seats import cards_left, is_ours, next_holder, seen_cards
from cribbage_tui.strategy.totals import unseen_by_rank

# Cards whose worth differs by less than this are chosen between by chance, so that the bot is harder to read.
WHIM = 0.05


def discard(view: View, chance: Random) -> Cards:
    rules = view.rules
    return rank_discards(
        view.hand,
        my_crib=is_ours(view, view.dealer),
        seats=rules.players,
        four_card_crib_flush=rules.four_card_crib_flush,
    )[0].discard


def play(view: View, chance: Random) -> Card:
    options = moves(pile_of(card.rank for card in view.pile))
    unseen, replier = unseen_by_rank(card.rank for card in seen_cards(view)), next_holder(view)
    assert view.seat is not None
    needed = view.rules.score_limit - view.scores[view.rules.side_of(view.seat)]

    def worth(card: Card) -> tuple[bool, float]:
        points, pile = options[card.rank]
        reply = 0.0
        if replier is not None:
            reply = _mean_reply(pile, unseen, cards_left(view, replier)) * (1 if is_ours(view, replier) else -1)
        return 0 < needed <= points, points + reply + WHIM * chance.random()

    return max(playable(view.hand, view.pile), key=worth)


def _mean_reply(pile: Pile, unseen: list[int], held: int) -> float:
    """The mean of the best reply from this many unseen cards."""
    replies = sorted(((points, rank) for rank, (points, _) in moves(pile).items() if points), reverse=True)
    rest = sum(unseen)
    hands, total = comb(rest, held), 0
    for points, rank in replies:
        total += points * (comb(rest, held) - comb(rest - unseen[rank], held))
        rest -= unseen[rank]
    return total / hands
