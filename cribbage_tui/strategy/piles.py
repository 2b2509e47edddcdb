"""Fast pegging. A pile is cut down to its count and the last ranks that can still score, packed in one integer."""

from collections.abc import Iterable
from functools import lru_cache

from cribbage_tui.engine.cards import RANKS
from cribbage_tui.engine.scoring import MAX_COUNT
from cribbage_tui.strategy.totals import VALUE

# The low five bits are the count. Above them, each four bits are a rank, the latest lowest.
Pile = int
EMPTY: Pile = 0
COUNT_BITS = 31

# About half of all piles. Only a very long game meets more, and its memory must stay bounded.
PILES_KEPT = 24_000

# The highest rank that may be played, by the count.
HIGHEST = tuple(RANKS[-1] if count <= MAX_COUNT - 10 else MAX_COUNT - count for count in range(MAX_COUNT + 1))


def pile_of(ranks: Iterable[int]) -> Pile:
    """The pile after these ranks in turn. One that has reached 31 is empty again."""
    pile = EMPTY
    for rank in ranks:
        pile = moves(pile)[rank][1]
    return pile


@lru_cache(maxsize=PILES_KEPT)
def moves(pile: Pile) -> dict[int, tuple[int, Pile]]:
    """For each rank that may be played: its points, a go aside, and the next pile."""
    count, tail = pile & COUNT_BITS, pile >> 5 << 4
    found = {}
    for rank in range(1, HIGHEST[count] + 1):
        points, endings = _ending(tail | rank)
        total = count + VALUE[rank]
        if total == MAX_COUNT:
            found[rank] = points + 2, EMPTY
            continue
        for most, live in endings:
            if total <= most:
                found[rank] = points + 2 if total == 15 else points, live | total
                break
    return found


@lru_cache(maxsize=PILES_KEPT)
def _ending(tail: int) -> tuple[int, tuple[tuple[int, int], ...]]:
    """The pair or run that these ranks end in, and each ending that might score again, the longest first.

    An ending comes with the highest count that leaves room for the cards that it needs.
    """
    last = low = high = tail & 15
    value, size = VALUE[last], 1
    while tail >> 4 * size & 15 == last:
        size += 1
    points = size * (size - 1)
    alone = min(value, VALUE[last - 1] + VALUE[last - 2]) if last > 2 else value
    endings = [(MAX_COUNT, 0), (MAX_COUNT - alone, last << 5)]
    if size > 1:
        endings.append((MAX_COUNT - value, (tail & 16**size - 1) << 5))
        return points, tuple(reversed(endings))
    seen = 1 << last
    while (rank := tail >> 4 * size & 15) and not seen >> rank & 1:
        seen |= 1 << rank
        size += 1
        value += VALUE[rank]
        if rank < low:
            low = rank
        elif rank > high:
            high = rank
        needed = sum(VALUE[low : high + 1]) - value
        if not needed:
            points = size if size >= 3 else 0
            needed = VALUE[low - 1] or VALUE[high + 1]
        if needed + value <= MAX_COUNT:
            endings.append((MAX_COUNT - needed, (tail & 16**size - 1) << 5))
    return points, tuple(reversed(endings))
