"""The one forgiving parser for cards that people type: a hand of any cards, or a choice among cards that are held."""

from collections import Counter
from collections.abc import Callable, Container, Iterator
from dataclasses import dataclass, replace
from functools import partial
from typing import TypeVar

from cribbage_tui.engine.cards import SUITS, Card, Cards, without
from cribbage_tui.text.cards import Wording, rank_name
from cribbage_tui.text.language import _, ngettext
from cribbage_tui.text.typed.card_reading import Named, Reading, Readings, readings
from cribbage_tui.text.typed.mistakes import Mistyped

T = TypeVar("T")


@dataclass(frozen=True)
class TypedCards:
    """Cards that were typed. Those without suits are given suits as mixed as can be, which mean nothing."""

    cards: Cards
    suited: bool
    cut: bool  # the last card was marked as the starting card
    crib: bool  # they were called a crib


def read_cards(text: str, sizes: Container[int] = ()) -> TypedCards:
    """Any cards. Where the text can be read in two ways, one that gives a number of cards in `sizes` is preferred."""
    ways = readings(text)
    possible = list(_possible(ways, _checked))
    fitting = [typed for typed in possible if len(typed.cards) in sizes]
    if ways.even and len(fitting) > 1:
        first, second = (Wording(suits=typed.suited).cards(typed.cards) for typed in fitting[:2])
        sentence = _("That could be {first}, or else {second}. Type ranks alone, and an ace as the word ace.")
        if ways.lookalike:
            sentence = _word_or_card()
        raise Mistyped(sentence.format(first=first, second=second))
    return (fitting or possible)[0]


def read_hand(text: str) -> TypedCards:
    """A hand of four or five cards, and the starting card last."""
    typed = read_cards(text, sizes=(5, 6))
    if (given := len(typed.cards)) not in (5, 6):
        sentence = ngettext(
            "A hand with its starting card is 5 or 6 cards, and you gave {n} card.",
            "A hand with its starting card is 5 or 6 cards, and you gave {n} cards.",
            given,
        )
        raise Mistyped(sentence.format(n=given))
    return typed


def pick_cards(text: str, held: Cards, wording: Wording, any_suit: bool = False, most: int = 6) -> Cards:
    """Cards out of those held. A rank alone is enough where it leaves no choice, or where `any_suit` will do."""
    ways = readings(text)
    may_be_article = ways.even and not ways.lookalike
    if may_be_article and isinstance(first := ways.each[0], Reading) and len(first.cards) == 1:
        ways = Readings((first,), even=False)  # "a king" never takes an ace with it
    possible = list(_possible(ways, partial(_picked, held, wording, any_suit)))
    fitting = [cards for cards in possible if len(cards) <= most]
    if ways.even and len(set(map(frozenset, fitting))) > 1:
        sentence = _("That could be {first}, or else {second}. Name each card with its suit.")
        if ways.lookalike:
            sentence = _word_or_card()
        raise Mistyped(sentence.format(first=wording.cards(fitting[0]), second=wording.cards(fitting[1])))
    return (fitting or possible)[0]


def names_a_plural(text: str) -> bool:
    """Whether it asks for every card of a rank, as "the kings" does."""
    return any(each.every for way in readings(text).each if isinstance(way, Reading) for each in way.cards)


def _word_or_card() -> str:
    return _("That could be {first}, or else {second}. Type only the cards, and an ace as the word ace.")


def _possible(ways: Readings, make: Callable[[Reading], T]) -> Iterator[T]:
    """What each reading makes. If none makes anything, the refusal of the likelier."""
    refusals = []
    for way in ways.each:
        try:
            if isinstance(way, Mistyped):
                raise way
            yield make(way)
        except Mistyped as mistake:
            refusals.append(mistake)
    if len(refusals) == len(ways.each):
        raise refusals[0]


def _checked(reading: Reading) -> TypedCards:
    named = reading.cards
    if plural := [each for each in named if each.every]:
        raise Mistyped(_("Say how many cards of the rank {rank} there are.").format(rank=rank_name(plural[0].rank)))
    bare = [each.rank for each in named if each.suit is None]
    if bare and len(bare) < len(named):
        sentence = _("The {rank} has no suit; give suits for all the cards or for none.")
        raise Mistyped(sentence.format(rank=rank_name(bare[0])))
    _refuse_repeats(named)
    by_rank = sorted(range(len(named)), key=lambda place: named[place].rank)
    cards = (Card(each.rank, each.suit or SUITS[by_rank.index(place) % 4]) for place, each in enumerate(named))
    return TypedCards(tuple(cards), not bare, reading.cut, reading.crib)


def _refuse_repeats(named: tuple[Named, ...]) -> None:
    for (rank, suit), times in Counter((each.rank, each.suit) for each in named).items():
        if suit and times > 1:
            raise Mistyped(_("The {card} is given twice.").format(card=Wording().card(Card(rank, suit))))
        if times > len(SUITS):
            raise Mistyped(_("The {rank} is given more than four times.").format(rank=rank_name(rank)))


def _picked(held: Cards, wording: Wording, any_suit: bool, reading: Reading) -> Cards:
    named = tuple(
        replace(each, suit=None) if each.suit and each.borrowed and Card(each.rank, each.suit) not in held else each
        for each in reading.cards
    )
    _refuse_repeats(named)
    picked = tuple(Card(each.rank, each.suit) for each in named if each.suit)
    if missing := without(picked, held):
        raise Mistyped(_("There is no {card} among these cards.").format(card=wording.card(missing[0])))
    for each, wanted in Counter(each for each in named if not each.suit).items():
        of_rank = tuple(card for card in held if card.rank == each.rank)
        alike = without(of_rank, picked)
        wanted = max(len(alike), 1) if each.every else wanted
        if not of_rank:
            raise Mistyped(_("There is no {card} among these cards.").format(card=rank_name(each.rank)))
        if len(alike) < wanted:
            raise Mistyped(_("Of that rank there is only {cards}.").format(cards=wording.cards(of_rank)))
        if len(alike) > wanted and not any_suit:
            raise Mistyped(_("Give the suit too, as there are {cards}.").format(cards=wording.cards(alike)))
        picked += alike[:wanted]
    return picked
