"""Reading words and numbers as people type them."""

import unicodedata

from cribbage_tui.table.players import is_control
from cribbage_tui.text.language import _

_LETTER_FORMS = str.maketrans({"ٱ": "ا", "ة": "ه", "ى": "ي", "ی": "ي", "ک": "ك", "ـ": None})


class Mistyped(ValueError):
    """Its text is one sentence for the player, which names the cause."""


def plain_spelling(text: str) -> str:
    """Lower case and Western digits, with no vowel marks, hamza seats, emoji selectors or direction marks."""
    letters = (
        str(unicodedata.decimal(character, character))
        for character in unicodedata.normalize("NFKD", text).casefold()
        if unicodedata.category(character) not in ("Mn", "Cf")
    )
    return "".join(letters).translate(_LETTER_FORMS).strip()


def read_number(text: str) -> int | None:
    digits = plain_spelling(text[:100])
    return int(digits) if digits.isdecimal() and len(text) <= 100 else None


def quoted(text: str, longest: int = 24) -> str:
    """What was typed, made short and harmless enough to be said back."""
    shown = "".join("?" if is_control(character) else character for character in text[:longest])
    return _('"{text}"').format(text=shown + "..." * (len(text) > longest))
