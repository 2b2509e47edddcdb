"""How fast a terminal may be written to, if a screen reader is to read all of it, and once."""

from collections.abc import Iterator, Sequence

AFTER_NEWLINE = 0.03  # without it, Orca reads the line before again; 0.02 did not always do
AFTER_WIPE = 0.25  # NVDA reads only how the text differs, so it must see the blank screen or it says "Sou" for "South"
FOR_STATUS = 0.2  # for a terminal to answer a request for its status
AFTER_BURST = 0.15  # Orca reads new text only as far as the cursor; on a busy machine 0.08 lost the end of a list


def screenfuls(rows: Sequence[str], height: int) -> Iterator[Sequence[str]]:
    """Split rows into parts that each fit the window.

    A reader sees only the window, so rows that scroll through it in one write are never read. The last part is the full
    one, so that a question and its list stay together.
    """
    size = max(height - 2, 1)
    ends_from_the_last = range(len(rows), 0, -size)
    for end in reversed(ends_from_the_last):
        start = max(end - size, 0)
        yield rows[start:end]
