import re

import pytest

from cribbage_tui.storage.progress import Progress
from tests.support.kills import kill_and_resume, killed_output, script

pytestmark = pytest.mark.slow


def test_a_killed_game_resumes_with_every_move_that_was_announced(home):
    typed = script(home / "script")
    assert len({kill_and_resume(home / str(seed), typed, seed) for seed in range(5)}) > 1


@pytest.mark.parametrize("lines", [20, 150])
def test_killed_practice_keeps_every_answer_that_got_its_verdict(home, lines):
    said = killed_output("practice --mode hands", "1\n\n\n" * 300, home, lines, delay=0.003)
    verdicts = said.count("That is right.") + len(re.findall(r"is worth \d+, not 1\.", said))
    assert sum(entry.kind == "answer" for entry in Progress(home, "").whole() if entry) >= verdicts > 0
