"""How many keys of the readers' script are heard well.

python -m tests.benchmarks.readers nvda nvda-console fenrir tdsr orca
"""

import os
import sys
import tempfile
from functools import partial
from pathlib import Path

from tests.readers import in_terminal, nvda, on_desktop, script

READERS = {
    "nvda": nvda.nvda_model,
    "nvda-console": partial(nvda.nvda_model, old_console=True),
    "fenrir": in_terminal.fenrir,
    "tdsr": in_terminal.tdsr,
    "orca": on_desktop.orca,
}

if __name__ == "__main__":
    for name in sys.argv[1:]:
        with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
            os.environ["CRIBBAGE_HOME"] = f"{folder}/home"
            steps = script.steps(Path(folder, "twin"))
            with READERS[name](Path(folder), script.GAME) as hear:
                bad = script.badly_heard(steps, hear)
        print(f"{name}: {len(steps) - len(bad)} of {len(steps)} heard well")
        for key, said, wanted in bad:
            print(f"  {key}: {' | '.join(' '.join(text.split()) for text in said)}\n    in place of: {wanted!r}")
