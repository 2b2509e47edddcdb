"""Refusing what was typed, and saying it back."""

from cribbage_tui.spelling import printable
from cribbage_tui.text.language import _


class Mistyped(ValueError):
    """Its text is one sentence for the player, which names the cause."""


def quoted(text: str, longest: int = 24) -> str:
    """What was typed, made short and harmless enough to be said back."""
    shown = printable(text[:longest])
    return _('"{text}"').format(text=shown + "..." if len(text) > longest else shown)
