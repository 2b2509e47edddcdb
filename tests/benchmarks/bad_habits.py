"""Give a simulated learner each bad habit of discarding or pegging, and see whether the drills name it.

    python -m tests.benchmarks.bad_habits

A run counts only if the habit is the first thing to be named, within 40 questions. The waits are from an answer to the
next question, for a learner who chooses at random, and so leaves the coach nothing that it has already worked out.
"""

import os
import random
import tempfile
from pathlib import Path
from statistics import median
from time import perf_counter

from cribbage_tui.engine.pegging import playable
from cribbage_tui.text.learn.skills import skill_name
from tests.support.learners import MISTAKES, decision_trial
from tests.support.sitter import Sitter

SEEDS, QUESTIONS = range(100, 120), 300


def waits(home, mode):
    sitter, chance, found = Sitter(home, f"--plain practice --mode {mode} --seed 100"), random.Random(0), []
    for _ in range(QUESTIONS):
        seen, longest = sitter.context.handler.position, 0.0
        cards = chance.sample(seen.hand, 2) if mode == "discards" else [chance.choice(playable(seen.hand, seen.pile))]
        answer = " ".join(map(str, cards))
        while answer or not sitter.context.handler.question:
            began = perf_counter()
            sitter.type(answer)
            answer, longest = "", max(longest, perf_counter() - began)
        found.append(1000 * longest)
    return sorted(found)


if __name__ == "__main__":
    os.environ["LANGUAGE"] = "en"
    with tempfile.TemporaryDirectory() as folder:
        for mode in ("discards", "plays"):
            times = waits(Path(folder, mode), mode)
            print(
                f"{mode}: median {median(times):.0f} ms, 99% {times[len(times) * 99 // 100]:.0f}, most {times[-1]:.0f}"
            )
        for mistake in MISTAKES:
            runs = [decision_trial(Path(folder, f"{mistake}{seed}"), mistake, seed) for seed in SEEDS]
            named = [asked for name, asked in runs if name == skill_name(mistake)]
            print(
                f"{mistake}: named in {len(named)} of {len(runs)} runs, after {median(named or [0])} questions",
                flush=True,
            )
