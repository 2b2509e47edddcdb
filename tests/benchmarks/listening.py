"""How much there is to hear in a first round, in the plain view, with right claims and full wording.

    python -m tests.benchmarks.listening

To measure an older version, run this file by its path from that version's folder. It then passes over the table that
such a version cannot set up.
"""

import json
import os
import sys
import tempfile
from pathlib import Path
from statistics import fmean

sys.path.insert(0, os.getcwd())

from cribbage_tui.text.typed.mistakes import Mistyped
from tests.support.games import NAMES, SHAPES
from tests.support.sitter import Sitter

SEEDS = range(1, 11)
FOUR = "--players North,East,South,West --teams 2"
TABLES = {
    "Four people in teams, aloud": (f"{FOUR} --hot-seat aloud", {}),
    "The same, with headphones, last cards playing themselves": (FOUR, {"play_last_card": True}),
    "One person and one bot": ("--players you,bot", {}),
    "One person and five bots": ("--players you,bot,bot,bot,bot,bot", {}),
}


def first_round(table, settings, seed):
    """The words that each Enter brings, the hand-overs to a person, and the changes to the speakers."""
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        Path(folder, "settings.json").write_text(json.dumps({"language": "en", **settings}))
        sitter, stretches, prompts = Sitter(Path(folder), f"--plain play {table} --seed {seed}"), [], []
        while True:
            stretches.append(len(" ".join(sitter.transcript).split()) - sum(stretches))
            prompts.append(sitter.screen.prompt)
            if "for the next round" in sitter.screen.prompt:
                return (
                    stretches,
                    sum("Pass to" in each for each in prompts),
                    sum("speakers" in each for each in prompts),
                )
            sitter.move()


def rounds_of(table, settings):
    try:
        return [first_round(table, settings, seed) for seed in SEEDS]
    except Mistyped:
        return []


def every_table():
    for players, teams in SHAPES:
        for people in sorted({1, 2, players}):
            seats = ",".join([*(NAMES[:people] if people > 1 else ["you"]), *["bot"] * (players - people)])
            for mode in ("", "--hot-seat aloud", "--hot-seat open")[: 3 if people > 1 else 1]:
                yield f"--players {seats} --teams {teams} {mode}"


def main():
    for name, (table, settings) in TABLES.items():
        if rounds := rounds_of(table, settings):
            stretches, hand_overs, to_speakers = zip(*rounds, strict=True)
            print(
                f"{name}: {fmean(map(sum, stretches)):.0f} words, {fmean(hand_overs):.1f} hand-overs"
                f" ({max(hand_overs)} at most), {fmean(to_speakers):.1f} changes to the speakers,"
                f" {fmean(map(len, stretches)):.0f} Enters"
            )
    longest = max(max(stretches) for table in every_table() for stretches, *_others in rounds_of(table, {}))
    print(f"The longest speech without a stop, at any table: {longest} words")


if __name__ == "__main__":
    main()
