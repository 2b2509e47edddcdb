"""Telling an ordinary word from the card that is spelled like it.

"As" is also the ace of spades, "at" an ace and a ten, and "one" an ace. The words round each decide which is meant.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto
from itertools import dropwhile, pairwise

from cribbage_tui.spelling import plain_spelling
from cribbage_tui.text.typed import card_words as known
from cribbage_tui.text.typed.card_words import CUT_WORDS, HAND_WORDS, RANK_WORDS, SUIT_WORDS

_CODE = re.compile(r"(10|[0-9ajqkt])[cdhs]|[cdhs](10|[0-9ajqkt])")
_ROW_OF_LETTERS = re.compile(r"[ajqkt]+|([ajqkt][cdhs])+|([cdhs][ajqkt])+")
_ORDINAL = re.compile(r"\d+(st|th)")
_DETERMINERS = ("the", "a", "my", "your", "our")
_ROLES = {*CUT_WORDS, *HAND_WORDS} - {"|"}
_EXCLAMATIONS = ("ah", "ha", "ta")
_SENTENCE_OPENERS = ("i", "i'm", "i'll", "my", "your", "our", "please", "play", "discard", "throw", "put")
# These split evenly into codes, as "cast" does into the ace of clubs and the ten of spades.
_WORDS_OF_CODES = ("acts", "aka", "asks", "cast", "dada", "haha", "hast", "tat")


class Sense(Enum):
    """What is meant by something that was typed."""

    AS_SPELLED = auto()
    WORD = auto()  # it names no card, though it is spelled like one
    EITHER = auto()


@dataclass(frozen=True)
class _Surroundings:
    """One unbroken stretch of typing, and those round it in their plain spelling."""

    typed: str
    earlier: tuple[str, ...]  # the nearest first
    following: tuple[str, ...]

    @property
    def spelling(self) -> str:
        return _spelling(self.typed)

    @property
    def before(self) -> str:
        return _first(self.earlier)

    @property
    def two_before(self) -> str:
        return _first(self.earlier[1:])

    @property
    def after(self) -> str:
        return _first(self.following)


def senses(chunks: Sequence[str]) -> list[Sense]:
    """The sense of each unbroken stretch of a line."""
    spellings = [_spelling(chunk) for chunk in chunks]
    found = []
    for place, chunk in enumerate(chunks):
        earlier = tuple(reversed(spellings[:place]))
        following = tuple(spellings[place + 1 :])
        found.append(_sense(_Surroundings(chunk, earlier, following), chunks))
    return found


def spells_a_word(chunk: str, parts: Sequence[str]) -> bool:
    """Whether a stretch that splits into ranks and suits does so by accident, as "that", "tent" and "5th" do."""
    spelling = "".join(parts)
    if _ORDINAL.fullmatch(spelling):
        return True
    if len(parts) == 1 or not spelling.isalpha():
        return False
    if not spelling.isascii():
        return _joins_arabic_names(parts)
    if spelling in _WORDS_OF_CODES:
        return not chunk.isupper()
    has_lone_letter = any(len(part) == 1 for part in parts)
    ends_in_suit_name = len(parts[-1]) > 1 and parts[-1] in SUIT_WORDS
    return has_lone_letter and not ends_in_suit_name and not _ROW_OF_LETTERS.fullmatch(spelling)


def _joins_arabic_names(parts: Sequence[str]) -> bool:
    """Arabic joins only "and" to a name, so "أساس" is not two aces, nor "بخمسة" the five of spades."""
    for first, second in pairwise(parts):
        both_ranks = first in RANK_WORDS and second in RANK_WORDS
        has_suit_letter = any(len(part) == 1 and part in SUIT_WORDS for part in (first, second))
        if both_ranks or has_suit_letter:
            return True
    return False


def _sense(here: _Surroundings, chunks: Sequence[str]) -> Sense:
    if here.spelling in RANK_WORDS and here.after in known.CARDS_WORDS:
        return Sense.WORD  # "my four cards are"
    if here.spelling in ("as", "at"):
        return _sense_of_preposition(here, chunks)
    if here.spelling in _EXCLAMATIONS:
        return _sense_of_exclamation(here, chunks)
    if here.spelling == "ad":
        return _sense_of_ad(here, chunks)
    if here.spelling == "a":
        return _sense_of_article(here)
    if here.spelling == "one":
        return _sense_of_one(here)
    if here.spelling == "واحد":
        return _sense_of_arabic_one(here)
    return Sense.AS_SPELLED


def _sense_of_preposition(here: _Surroundings, chunks: Sequence[str]) -> Sense:
    """It is a word where it gives cards their role, as in "5H as the cut" and "as my crib"."""
    has_determiner = here.after in _DETERMINERS
    phrase = tuple(dropwhile(lambda word: word in _DETERMINERS, here.following))
    role = _first(phrase)
    if role not in _ROLES:
        return Sense.AS_SPELLED
    after_role = _first(tuple(dropwhile(lambda word: word in _ROLES or word == "card", phrase)))
    if after_role in ("is", "was"):  # "AS, the cut is 4H"
        return Sense.AS_SPELLED
    role_has_its_own_card = role in CUT_WORDS and _names_a_card(after_role)
    if role_has_its_own_card or _capitals_mark_a_code(here, chunks):
        return Sense.EITHER if has_determiner else Sense.AS_SPELLED
    has_something_to_describe = role in HAND_WORDS or _names_a_card(here.before)
    reads_as_sentence = has_determiner or here.two_before == "with" or _small_letters_mark_a_word(here, chunks)
    if has_something_to_describe and reads_as_sentence:
        return Sense.WORD
    return Sense.EITHER


def _sense_of_exclamation(here: _Surroundings, chunks: Sequence[str]) -> Sense:
    """It is a word where it opens a sentence, as in "Ah, I have"."""
    if here.before or _capitals_mark_a_code(here, chunks):
        return Sense.AS_SPELLED
    next_word = _first([word for word in here.following if word != ","])
    if next_word in _SENTENCE_OPENERS:
        return Sense.WORD
    speech_follows = next_word in _DETERMINERS or (len(next_word) > 2 and next_word in RANK_WORDS)
    is_set_apart = here.after == "," and _small_letters_mark_a_word(here, chunks)
    if speech_follows or is_set_apart:
        return Sense.EITHER
    return Sense.AS_SPELLED


def _sense_of_ad(here: _Surroundings, chunks: Sequence[str]) -> Sense:
    """It may be a slip for "and" or "add", as in "6H ad the 5H"."""
    brings_in_a_card = here.after in _DETERMINERS and _names_a_card(_first(here.following[1:]))
    if brings_in_a_card and not _capitals_mark_a_code(here, chunks):
        return Sense.EITHER
    return Sense.AS_SPELLED


def _sense_of_article(here: _Surroundings) -> Sense:
    """For the "a" of "as a crib" and "with a cut 5". One that comes before a rank is judged with the plurals."""
    if here.after not in _ROLES:
        return Sense.AS_SPELLED
    if here.before in ("as", "in"):
        return Sense.WORD
    if _names_a_card(here.before):
        return Sense.AS_SPELLED
    return Sense.EITHER


def _sense_of_one(here: _Surroundings) -> Sense:
    """It may be a number of cards, as in "one jack", though not in "one two three"."""
    if here.after == "card":
        return Sense.WORD
    if RANK_WORDS.get(here.after, 0) > 2 or here.after == "ace":
        return Sense.EITHER
    return Sense.AS_SPELLED


def _sense_of_arabic_one(here: _Surroundings) -> Sense:
    """It may count the masculine noun before it: "ملك واحد" is one king, or a king and an ace."""
    noun = here.before
    if noun not in RANK_WORDS:
        noun = noun.removeprefix("و")
    has_own_suit = here.after in SUIT_WORDS or here.after in known.OF_WORDS
    if noun == "كرت":
        return Sense.WORD
    is_masculine_card = noun != "واحد" and noun.isalpha() and RANK_WORDS.get(noun) in (1, 11, 13)
    if is_masculine_card and not has_own_suit:
        return Sense.EITHER
    return Sense.AS_SPELLED


def _capitals_mark_a_code(here: _Surroundings, chunks: Sequence[str]) -> bool:
    return here.typed.isupper() and any(chunk.islower() for chunk in chunks)


def _small_letters_mark_a_word(here: _Surroundings, chunks: Sequence[str]) -> bool:
    has_code_in_capitals = any(chunk.isupper() and _CODE.fullmatch(chunk.lower()) for chunk in chunks)
    return has_code_in_capitals and not here.typed.isupper()


def _names_a_card(spelling: str) -> bool:
    return spelling in RANK_WORDS or spelling in SUIT_WORDS or bool(_CODE.fullmatch(spelling))


def _spelling(chunk: str) -> str:
    return plain_spelling(chunk).replace("’", "'")


def _first(words: Sequence[str]) -> str:
    return words[0] if words else ""
