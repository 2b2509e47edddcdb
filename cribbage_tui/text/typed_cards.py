"""The one forgiving parser for cards that people type."""

import re
from collections import Counter
from collections.abc import Container
from dataclasses import dataclass
from itertools import pairwise

from cribbage_tui.engine.cards import SUITS, Card, Cards
from cribbage_tui.spelling import plain_spelling
from cribbage_tui.text.card_words import AND_WORDS, CUT_WORDS, OF_WORDS, RANK_WORDS, SUIT_WORDS
from cribbage_tui.text.cards import Wording, rank_name
from cribbage_tui.text.language import _, ngettext
from cribbage_tui.text.typed import Mistyped, quoted

LONGEST_INPUT = 400

_BETWEEN = re.compile(r"[\s,;،؛.\-‐-―−]+")
_WORDS = sorted((*RANK_WORDS, *SUIT_WORDS, *OF_WORDS, *AND_WORDS, *CUT_WORDS), key=len, reverse=True)
_WORD = re.compile("|".join(map(re.escape, _WORDS)))
_TEEN = re.compile(r"(?<!\d)1[1-9](?!\d)")


@dataclass(frozen=True)
class TypedCards:
    """Cards typed without suits are given suits as mixed as can be, which mean nothing."""

    cards: Cards
    suited: bool
    cut: bool  # the last card was marked as the starting card


@dataclass(frozen=True)
class _Word:
    """A known word, and where it was typed."""

    text: str
    chunk: str  # the unbroken stretch of typing that it is in
    place: int  # of that chunk
    alone: bool  # it is all of that chunk


def read_cards(text: str) -> TypedCards:
    if len(text) > LONGEST_INPUT:
        raise Mistyped(_("That is far too long to be a hand of cards."))
    words = _words(text)
    named: list[tuple[int, str | None]] = []
    cuts = []
    while words:
        word = words.pop(0)
        if word.text in CUT_WORDS:
            cuts.append(len(named))
        elif word.text not in AND_WORDS:
            named.append(_card(word, words))
    if cuts == [0] and named:
        named.append(named.pop(0))
    elif cuts and cuts != [len(named) - 1]:
        raise Mistyped(_("It is not clear which is the starting card; put it last."))
    return _checked(named, bool(cuts))


def read_hand(text: str) -> TypedCards:
    """A hand of four or five cards, and the starting card last."""
    typed = read_cards(text)
    if (given := len(typed.cards)) not in (5, 6):
        sentence = ngettext(
            "A hand with its starting card is 5 or 6 cards, and you gave {n} card.",
            "A hand with its starting card is 5 or 6 cards, and you gave {n} cards.",
            given,
        )
        raise Mistyped(sentence.format(n=given))
    return typed


def pick_cards(text: str, held: Cards, wording: Wording, any_suit: bool = False) -> Cards:
    """Cards out of those held. A rank alone is enough where it leaves no choice."""
    typed = read_cards(text)
    if typed.suited:
        if missing := [card for card in typed.cards if card not in held]:
            raise Mistyped(_("There is no {card} among these cards.").format(card=wording.card(missing[0])))
        return typed.cards
    picked: Cards = ()
    for rank, wanted in Counter(card.rank for card in typed.cards).items():
        alike = tuple(card for card in held if card.rank == rank)
        if not alike:
            raise Mistyped(_("There is no {card} among these cards.").format(card=rank_name(rank)))
        if len(alike) < wanted:
            raise Mistyped(_("Of that rank there is only {cards}.").format(cards=wording.cards(alike)))
        if len(alike) > wanted and not any_suit:
            raise Mistyped(_("Give the suit too, as there are {cards}.").format(cards=wording.cards(alike)))
        picked += alike[:wanted]
    return picked


def _words(text: str) -> list[_Word]:
    words = []
    for place, chunk in enumerate(filter(None, _BETWEEN.split(text.replace("|", " | ")))):
        spelling = plain_spelling(chunk)
        found = _WORD.findall(spelling)
        if "".join(found) != spelling:
            raise _unknown(chunk)
        if teen := _TEEN.search(spelling):
            sentence = _("{typed} could be one card or two; name an ace, jack, queen or king by word or letter.")
            raise Mistyped(sentence.format(typed=quoted(teen[0])))
        if any(_spells_a_word(*neighbours) for neighbours in pairwise(found)):
            raise _unknown(chunk)
        alone = sum(word not in AND_WORDS for word in found) == 1
        words += [_Word(word, chunk, place, alone) for word in found]
    return words


def _spells_a_word(first: str, second: str) -> bool:
    """A suit's letter next to a rank's name: "done" is not the ace of diamonds, nor "kings" the king of spades."""
    letter, word = sorted((first, second), key=len)
    return len(letter) == 1 < len(word) and (letter + word).isalpha() and letter in SUIT_WORDS and word in RANK_WORDS


def _card(first: _Word, rest: list[_Word]) -> tuple[int, str | None]:
    """Make a card of a word, taking the rest of its name from the words that follow."""

    def follows(vocabulary: Container[str]) -> bool:
        # "5 hearts" is one card, but the 4 of "4 H5" does not take the suit of the 5.
        return (
            bool(rest) and rest[0].text in vocabulary and (rest[0].place == first.place or first.alone & rest[0].alone)
        )

    if first.text in SUIT_WORDS and follows(RANK_WORDS):
        return RANK_WORDS[rest.pop(0).text], SUIT_WORDS[first.text]
    if first.text not in RANK_WORDS:
        raise _unknown(first.chunk)
    if len(rest) > 1 and rest[0].text in OF_WORDS and rest[1].text in SUIT_WORDS:
        del rest[0]
    elif not follows(SUIT_WORDS):
        return RANK_WORDS[first.text], None
    return RANK_WORDS[first.text], SUIT_WORDS[rest.pop(0).text]


def _checked(named: list[tuple[int, str | None]], cut: bool) -> TypedCards:
    bare = [rank for rank, suit in named if suit is None]
    if bare and len(bare) < len(named):
        sentence = _("The {rank} has no suit; give suits for all the cards or for none.")
        raise Mistyped(sentence.format(rank=rank_name(bare[0])))
    for (rank, suit), times in Counter(named).items():
        if suit and times > 1:
            raise Mistyped(_("The {card} is given twice.").format(card=Wording().card(Card(rank, suit))))
        if times > len(SUITS):
            raise Mistyped(_("The {rank} is given more than four times.").format(rank=rank_name(rank)))
    by_rank = sorted(range(len(named)), key=lambda place: named[place][0])
    cards = (Card(rank, suit or SUITS[by_rank.index(place) % 4]) for place, (rank, suit) in enumerate(named))
    return TypedCards(tuple(cards), not bare, cut)


def _unknown(chunk: str) -> Mistyped:
    return Mistyped(_("{typed} is not a card.").format(typed=quoted(chunk)))
