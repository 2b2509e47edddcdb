"""Score all 12,994,800 four-card hands, as hands and as cribs, and print how many make each total.

python -m tests.benchmarks.every_hand
"""

from collections import Counter
from itertools import combinations

from cribbage_tui.engine.cards import DECK
from cribbage_tui.engine.scoring import one_suit, score_hand

if __name__ == "__main__":
    hands, cribs = Counter(), Counter()
    for hand in combinations(DECK, 4):
        for starter in DECK:
            if starter not in hand:
                total = score_hand(hand, starter).total
                hands[total] += 1
                cribs[score_hand(hand, starter, crib=True).total if one_suit(hand) else total] += 1
    print("total", "hands", "cribs", sep="\t")
    for total in range(30):
        print(total, hands[total], cribs[total], sep="\t")
