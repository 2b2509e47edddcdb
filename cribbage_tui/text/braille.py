"""Text for a braille display: how many cells it takes, and making it shorter."""

import re
from collections.abc import Iterator
from dataclasses import replace
from functools import cache

from cribbage_tui.engine.cards import DECK
from cribbage_tui.text.cards import Wording
from cribbage_tui.text.language import english_cards, language
from cribbage_tui.text.message import Message

MORE = "..."
_SPOKEN_CODE = re.compile(r"(?<!\d)(\d) (\d) (\d)[,،] (\d) (\d) (\d)[,،] (\d) (\d) (\d)(?!\d)")


def cells(text: str) -> int:
    """As in literary braille, where a capital and a number each take a sign of their own."""
    return len(text) + len(re.findall(r"[A-Z]|\d+", text))


def with_more(line: str) -> str:
    return line.removesuffix(MORE).removesuffix(".") + MORE


def fits(line: str, room: int) -> bool:
    """Even if it must end with dots."""
    return cells(with_more(line)) <= room


def shortened(text: str) -> str:
    """With each card by its code, and a table's code in its three groups."""
    text = _SPOKEN_CODE.sub(r"\1\2\3 \4\5\6 \7\8\9", text)
    names, codes = _card_codes(language(), english_cards())
    return names.sub(lambda name: codes[name[0].lower()], text)


def in_pieces(message: Message, room: int) -> Iterator[Message]:
    """Each sentence, and each part of one that is too long. Speech goes with the first piece of what it says."""
    if message.braille is None:
        sentences = [(sentence, sentence) for sentence in _sentences(message.text)]
    else:
        first, *others = _sentences(message.braille) or [""]
        sentences = [(message.text, first), *(("", sentence) for sentence in others)]
    for spoken, sentence in sentences:
        for number, part in enumerate(_wrapped(shortened(sentence), room)):
            yield replace(message, text="" if number else spoken, braille=part)


def _sentences(text: str) -> list[str]:
    return [sentence for sentence in re.split(r"\n|(?<=[.?!؟]) ", text) if sentence]


def _wrapped(sentence: str, room: int) -> list[str]:
    parts = [""]
    for word in sentence.split():
        if fits(longer := f"{parts[-1]} {word}".strip(), room):
            parts[-1] = longer
            continue
        parts += [""] if parts[-1] else []
        for letter in word:
            if not fits(parts[-1] + letter, room):
                parts.append("")
            parts[-1] += letter
    return parts


@cache
def _card_codes(_language: str, _english_cards: bool) -> tuple[re.Pattern[str], dict[str, str]]:
    codes = {Wording().card(card).lower(): Wording(short_cards=True).card(card) for card in DECK}
    return re.compile(r"(?<!\d)(?:{})".format("|".join(map(re.escape, codes))), re.IGNORECASE | re.ASCII), codes
