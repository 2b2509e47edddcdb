"""The command line: its arguments, the one-shot commands, and all the wiring."""

import gc
from collections.abc import Sequence

# With Python's default, the collector runs again and again while the libraries load, and delays the first menu.
OBJECTS_BETWEEN_COLLECTIONS = 100_000


def main(words: Sequence[str] | None = None) -> int:
    """Run the program, and give its exit status."""
    gc.set_threshold(OBJECTS_BETWEEN_COLLECTIONS)
    from cribbage_tui.cli import program

    return program.main(words)
