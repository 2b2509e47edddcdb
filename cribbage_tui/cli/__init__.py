"""The command line: its arguments, the one-shot commands, and all the wiring."""

from cribbage_tui.cli.program import main

__all__ = ["main"]
