"""What the terminal can do."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Terminal:
    """The facts about standard input and output that change what the app does."""

    interactive: bool = True  # a person types at it, rather than a pipe
    draws: bool = True  # it can move its cursor and erase
    encoding: str = "utf-8"
    on_windows: bool = False

    def shows(self, text: str) -> bool:
        return text.encode(self.encoding, "ignore").decode(self.encoding) == text
