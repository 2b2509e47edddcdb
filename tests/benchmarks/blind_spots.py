"""Plant each blind spot in a simulated learner, and see whether practice finds it and works on it.

python -m tests.benchmarks.blind_spots
"""

import os
import tempfile
from pathlib import Path

from cribbage_tui.practice.skills import HAND_SKILLS
from cribbage_tui.text.learn.skills import skill_name
from tests.support.learners import trial

SEEDS = range(100, 130)


def share(skill, runs):
    dealt = [drill for _named, drills in runs for drill in drills]
    return sum(skill in drill.skills for drill in dealt) / len(dealt)


if __name__ == "__main__":
    os.environ["LANGUAGE"] = "en"
    with tempfile.TemporaryDirectory() as folder:
        without = [trial(Path(folder, f"none{seed}"), None, seed) for seed in SEEDS]
        for skill in HAND_SKILLS:
            asked = []
            runs = [trial(Path(folder, f"{skill}{seed}"), skill, seed, follow_ups=asked) for seed in SEEDS]
            named = sum(name == skill_name(skill) for name, _drills in runs)
            times = share(skill, runs) / share(skill, without)
            print(f"{skill}: named in {named} of {len(runs)} runs, then met {times:.1f} times as often;", end=" ")
            print(f"{sum(asked) / len(asked):.2f} questions a wrong total", flush=True)
