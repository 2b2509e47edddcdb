"""Reading words and numbers as people type them."""

from cribbage_tui.spelling import is_control, plain_spelling
from cribbage_tui.text.language import _


class Mistyped(ValueError):
    """Its text is one sentence for the player, which names the cause."""


def read_number(text: str) -> int | None:
    digits = plain_spelling(text[:100])
    return int(digits) if digits.isdecimal() and len(text) <= 100 else None


def quoted(text: str, longest: int = 24) -> str:
    """What was typed, made short and harmless enough to be said back."""
    shown = "".join("?" if is_control(character) else character for character in text[:longest])
    return _('"{text}"').format(text=shown + "..." if len(text) > longest else shown)
