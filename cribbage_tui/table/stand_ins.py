"""Finding, in a game that is already played, the moves at a person's seat that were not theirs.

They are a bot's that stood in, or those of someone who had the seat before. Both are marked automatic, but so are a
last card that plays itself and a count under "Count for me", which are the player's own.
"""

from collections.abc import Collection, Sequence
from itertools import pairwise

from cribbage_tui.engine.views import COUNTING_PHASES, View
from cribbage_tui.table.messages import Moved
from cribbage_tui.table.players import humans
from cribbage_tui.table.setup import Setup


def may_count_unasked(setup: Setup, mine: Collection[int]) -> bool:
    """Whether "Count for me" can have been at work. Against people at other computers it needs hints to be on."""
    everyone_is_here = len(mine) == len(humans(setup.players))
    return setup.hints or everyone_is_here


def moves_not_own(moves: Sequence[Moved], seat: int, counts_unasked: bool) -> frozenset[int]:
    """The numbers of the seat's moves that were made for its player.

    One that their own program could have made is taken as theirs, unless the seat's move before it was not.
    """
    numbers = set()
    is_stood_in = False
    for before, move in pairwise(moves):
        if move.seat != seat:
            continue
        seen = next(each for each in before.views if each.seat == seat)
        if not move.automatic:
            is_stood_in = False
        elif not _can_be_made_unasked(seen, counts_unasked):
            is_stood_in = True
        if is_stood_in:
            numbers.add(move.number)
    return frozenset(numbers)


def _can_be_made_unasked(seen: View, counts_unasked: bool) -> bool:
    if seen.phase in COUNTING_PHASES:
        return counts_unasked
    return seen.phase == "pegging" and len(seen.hand) == 1
