"""Kill a game at 200 random moments, and check that it resumes with every move that was announced.

python -m tests.benchmarks.killing
"""

import os
import tempfile
from pathlib import Path

from tests.support.kills import kill_and_resume, script

if __name__ == "__main__":
    with tempfile.TemporaryDirectory(dir=Path.home()) as folder:
        os.environ.update(CRIBBAGE_HOME=folder, LANGUAGE="en")
        typed = script(Path(folder, "script"))
        moves = [kill_and_resume(Path(folder, str(seed)), typed, seed) for seed in range(200)]
    print(f"{len(moves)} games resumed whole, killed at {len(set(moves))} different moves up to move {max(moves)}")
