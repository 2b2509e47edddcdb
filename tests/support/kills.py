"""Killing the program at a random moment, while it plays and saves as fast as it can."""

import random
import re
import subprocess
import threading
import time

from cribbage_tui.engine.events import Counted, Played
from cribbage_tui.text.cards import Wording
from tests.support.games import saved_tables
from tests.support.sitter import Sitter
from tests.support.terminal import PROGRAM, environment, run

GAME = "--plain play --players North,bot:easy --score-limit 9999 --seed 7"


def script(home, lines=300):
    sitter, typed = Sitter(home, GAME), []
    for _ in range(lines):
        typed.append(sitter.next_move())
        sitter.move()
    return "\n".join(typed) + "\n"


def killed_output(command, typed, home, after_lines, delay):
    """What the program had said when it was killed."""
    env, pipe = environment(CRIBBAGE_HOME=str(home)), subprocess.PIPE
    with subprocess.Popen([*PROGRAM, *command.split()], stdin=pipe, stdout=pipe, env=env, encoding="utf-8") as child:
        child.stdin.write(typed)
        child.stdin.flush()
        said = [child.stdout.readline() for _ in range(after_lines)]
        reader = threading.Thread(target=lambda: said.append(child.stdout.read()))
        reader.start()
        time.sleep(delay)
        child.kill()
        reader.join()
    return "".join(said)


def kill_and_resume(home, typed, seed):
    """Gives the number of moves that were saved."""
    chance = random.Random(seed)
    said = killed_output(GAME, typed, home, chance.randint(1, 600), chance.uniform(0, 0.01))
    (table,) = saved_tables(home)
    events = table.events()
    announced = re.findall(r"plays (.*?)\. Count", said)
    assert [Wording().card(each.card) for each in events if isinstance(each, Played)][: len(announced)] == announced
    assert sum(isinstance(each, Counted) for each in events) >= len(
        re.findall(r"That is right|Ruby's (?:hand|crib) is", said)
    )
    resumed = run("resume", CRIBBAGE_HOME=str(home))
    assert resumed.returncode == 0
    assert re.search(r"North has \d+\.", resumed.stdout)
    assert resumed.stdout.endswith("The game is saved. Goodbye.\n")
    return len(table.moves)
