"""Questions that are lists: menus, a card to play, and cards for the crib."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from cribbage_tui.app.questions.question import (
    CHOOSING_KEYS,
    MOVING_KEYS,
    Answered,
    Changed,
    Outcome,
    Question,
    Refused,
    Said,
    Style,
    Words,
    worded,
)
from cribbage_tui.app.replies import Item, Screen
from cribbage_tui.engine.cards import Card, Cards, count_of, without
from cribbage_tui.engine.pegging import playable
from cribbage_tui.spelling import plain_spelling
from cribbage_tui.text.card_words import RANK_WORDS
from cribbage_tui.text.cards import rank_name
from cribbage_tui.text.language import _, lines, ngettext
from cribbage_tui.text.typed import Mistyped, read_number
from cribbage_tui.text.typed_cards import pick_cards

T = TypeVar("T")
Choices = Sequence[tuple[str, T]]


class ListQuestion(Question[T]):
    prompt: Words
    focus = 0

    def items(self, style: Style) -> tuple[Item, ...]:
        raise NotImplementedError

    def choose(self, style: Style) -> Outcome:
        raise NotImplementedError

    def screen(self, style: Style) -> Screen:
        items = self.items(style)
        self.focus = min(self.focus, len(items) - 1)
        first = next(place for place, item in enumerate(items) if not item.barred)
        whereabouts = _("You are on {item}.").format(item=items[self.focus].label.removesuffix("."))
        return Screen(worded(self.prompt), items, self.focus, whereabouts=whereabouts * (self.focus != first))

    def key(self, key: str, style: Style) -> Outcome | None:
        items = self.items(style)
        if key in CHOOSING_KEYS:
            return self.choose(style)
        if key in ("up", "down") and len(items) > 1:
            self.focus = (self.focus + (1 if key == "down" else -1)) % len(items)
            return Changed(items[self.focus].label, pointed=True)
        # After any other key a reader would say one letter of the item, or nothing, so the item is an answer.
        if key in MOVING_KEYS:
            self.focus = {"home": 0, "end": len(items) - 1}.get(key, self.focus)
            return Said(items[self.focus].label)
        return self.jump(key, items)

    def jump(self, key: str, items: tuple[Item, ...]) -> Outcome | None:
        """A rank's key goes to the next card of that rank; 0 is the ten."""
        rank = RANK_WORDS.get(plain_spelling(key)) if len(key) == 1 else None
        if rank is None:
            return None
        for step in range(1, len(items) + 1):
            place = (self.focus + step) % len(items)
            if (card := items[place].card) and card.rank == rank:
                self.focus = place
                return Said(items[place].label)
        return Refused(_("There is no {card} among these cards.").format(card=rank_name(rank)))


class Menu(ListQuestion[T | None]):
    """Unless it is `final`, it ends with Back, which like Escape answers None. Asked again, it changes in place."""

    def __init__(self, prompt: Words, choices: Choices[T] | Callable[[], Choices[T]], final: bool = False) -> None:
        self.prompt, self._choices, self.backs_out = prompt, choices, not final
        self.enter_takes_first = False  # in the plain view, where there is no focus to show what Enter would do

    def choices(self) -> Choices[T | None]:
        choices = self._choices() if callable(self._choices) else self._choices
        ends_itself = not self.backs_out or any(value is None for _label, value in choices)
        return choices if ends_itself else (*choices, (_("Back"), None))

    def items(self, style: Style) -> tuple[Item, ...]:
        return tuple(Item(label) for label, _value in self.choices())

    def screen(self, style: Style) -> Screen:
        if not style.plain:
            return super().screen(style)
        numbered = tuple(Item(f"{number}. {item.label}") for number, item in enumerate(self.items(style), 1))
        field = _("Type a number, or press Enter for 1:") if self.enter_takes_first else _("Type a number:")
        return Screen(worded(self.prompt), numbered, field=field)

    def help(self, style: Style) -> str:
        if style.plain:
            return _("Type the number of your choice, then press Enter.")
        return _("Up and Down move, a number jumps to that item, and Enter chooses.")

    def choose(self, style: Style) -> Outcome:
        return Answered(self.choices()[self.focus][1])

    def jump(self, key: str, items: tuple[Item, ...]) -> Outcome | None:
        if (number := read_number(key)) is None or not 1 <= number <= len(items):
            return None
        self.focus = number - 1
        return Said(items[self.focus].label)

    def line(self, text: str, style: Style) -> Outcome:
        labels = [plain_spelling(label) for label, _value in self.choices()]
        number = read_number(text.strip().removesuffix("."))
        if (word := plain_spelling(text[:200])) in labels:
            number = labels.index(word) + 1
        elif not word and self.enter_takes_first:
            number = 1
        if number is None or not 1 <= number <= len(labels):
            return Refused(_("The choices are numbered from 1 to {last}.").format(last=len(labels)))
        self.focus = number - 1
        return self.choose(style)


def value_menu(prompt: str, choices: Choices[T], current: T) -> Menu[T]:
    """It opens on the value in force, so that Enter alone changes nothing."""
    menu = Menu(prompt, choices)
    menu.focus = next((place for place, (_label, value) in enumerate(choices) if value == current), 0)
    return menu


def start_menu(prompt: Words, choices: Choices[T] | Callable[[], Choices[T]], final: bool = False) -> Menu[T]:
    """A menu whose first item is what most players want, and harmless."""
    menu = Menu(prompt, choices, final)
    menu.enter_takes_first = True
    return menu


class CardToPlay(ListQuestion[Card]):
    def __init__(self, prompt: Words, hand: Cards, pile: Cards) -> None:
        self.prompt, self.hand, self.pile = prompt, hand, pile
        self.playable = playable(hand, pile)
        self.focus = hand.index(self.playable[0])

    def items(self, style: Style) -> tuple[Item, ...]:
        return tuple(
            Item(style.wording.item(card), card)
            if card in self.playable
            else Item(_("{card}, too high").format(card=style.wording.card(card)), card, barred=True)
            for card in self.hand
        )

    def screen(self, style: Style) -> Screen:
        if not style.plain:
            return super().screen(style)
        barred = without(self.hand, self.playable)
        cards = lines(
            _("You can play {cards}.").format(cards=style.wording.cards(self.playable)),
            _("Too high: {cards}.").format(cards=style.wording.cards(barred)) if barred else "",
        )
        return Screen(lines(worded(self.prompt), cards), field=_("Card to play:"))

    def help(self, style: Style) -> str:
        if style.plain:
            return _("Type a card, such as 5h, 10 or jack, then press Enter.")
        return _("Up and Down move, a rank's key jumps to it, and Enter plays the card.")

    def choose(self, style: Style) -> Outcome:
        return self._play(self.hand[self.focus], style)

    def line(self, text: str, style: Style) -> Outcome:
        try:
            cards = pick_cards(text, self.hand, style.wording, any_suit=True)  # suits score nothing in pegging
        except Mistyped as mistake:
            return Refused(str(mistake))
        return self._play(cards[0], style) if len(cards) == 1 else Refused(_("Name one card to play."))

    def _play(self, card: Card, style: Style) -> Outcome:
        if card in self.playable:
            return Answered(card)
        sentence = _("The {card} would make {count}, and the count may not pass 31.")
        return Refused(sentence.format(card=style.wording.card(card), count=count_of((*self.pile, card))))


class CardsForCrib(ListQuestion[Cards]):
    def __init__(self, prompt: Words, hand: Cards, due: int) -> None:
        self.prompt, self.hand, self.due = prompt, hand, due
        self.selected: Cards = ()

    def items(self, style: Style) -> tuple[Item, ...]:
        cards = (
            Item(_("{card}, selected").format(card=style.wording.item(card)), card, selected=True)
            if card in self.selected
            else Item(style.wording.item(card), card)
            for card in self.hand
        )
        return (*cards, Item(_("Done")))

    def screen(self, style: Style) -> Screen:
        if not style.plain:
            return super().screen(style)
        held = _("You hold {cards}.").format(cards=style.wording.cards(self.hand))
        if not self.selected:
            return Screen("", field=worded(self.prompt), preamble=held)
        chosen = _("You have chosen {cards}; name one more card:").format(cards=style.wording.cards(self.selected))
        return Screen("", field=chosen, preamble=held)

    def help(self, style: Style) -> str:
        if style.plain:
            return _("Type cards such as 5h, 10 or jack. Type a chosen card again to take it back.")
        return _("Up and Down move, Enter or Space selects a card, and Done confirms.")

    def choose(self, style: Style) -> Outcome:
        if self.focus == len(self.hand):
            return Answered(self.selected) if len(self.selected) == self.due else self._wrong_number(len(self.selected))
        card = self.hand[self.focus]
        if card in self.selected:
            return self._unselect(card, style)
        self.selected += (card,)
        return Changed(self.items(style)[self.focus].label)

    def line(self, text: str, style: Style) -> Outcome:
        try:
            cards = self._named(text, style)
        except Mistyped as mistake:
            return Refused(str(mistake))
        if len(cards) == self.due:
            return Answered(cards)
        if len(cards) != 1:
            return self._wrong_number(len(cards) or len(self.selected))
        if cards[0] in self.selected:
            return self._unselect(cards[0], style)
        self.selected += cards
        return Answered(self.selected) if len(self.selected) == self.due else Changed("")

    def _named(self, text: str, style: Style) -> Cards:
        """With one 5 chosen, "5" means the other."""
        if plain_spelling(text[:100]) == plain_spelling(_("Done")):
            return ()
        try:
            return pick_cards(text, without(self.hand, self.selected), style.wording)
        except Mistyped:
            return pick_cards(text, self.hand, style.wording)

    def _unselect(self, card: Card, style: Style) -> Outcome:
        self.selected = without(self.selected, (card,))
        return Said(_("{card}, unselected").format(card=style.wording.card(card)))

    def _wrong_number(self, chosen: int) -> Outcome:
        sentence = ngettext(
            "The crib takes {n} card from you, and you have chosen {chosen}.",
            "The crib takes {n} cards from you, and you have chosen {chosen}.",
            self.due,
        )
        return Refused(sentence.format(n=self.due, chosen=chosen))
