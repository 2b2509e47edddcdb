"""Weighing every discard of a typed hand."""

from dataclasses import replace

from cribbage_tui.app.learn.hand_calculator import codes
from cribbage_tui.engine.rules import Rules
from cribbage_tui.strategy.discards import DiscardValue, rank_discards
from cribbage_tui.text.cards import Wording
from cribbage_tui.text.language import _, decimal, lines, ngettext
from cribbage_tui.text.typed import Mistyped
from cribbage_tui.text.typed_cards import TypedCards


def ranked(typed: TypedCards, my_crib: bool, rules: Rules) -> tuple[DiscardValue, ...]:
    if typed.cut:
        raise Mistyped(_("There is no starting card yet when you discard."))
    due, given = rules.dealt(1, dealer=0), len(typed.cards)
    if given != due:
        sentence = ngettext(
            "At this table you discard from {due} cards, and you gave {n} card.",
            "At this table you discard from {due} cards, and you gave {n} cards.",
            given,
        )
        raise Mistyped(sentence.format(due=due, n=given))
    return rank_discards(typed.cards, my_crib=my_crib, seats=rules.players)


def discard_text(values: tuple[DiscardValue, ...], my_crib: bool, suited: bool, wording: Wording) -> str:
    cards = replace(wording, suits=suited).cards
    if my_crib:
        sentence = _("Discard {cards}: hand {hand}, your crib {crib}.")
    else:
        sentence = _("Discard {cards}: hand {hand}, their crib {crib}.")
    told: dict[str, str] = {}
    for value in values:  # without suits, two discards can be one and the same
        line = sentence.format(cards=cards(value.discard), hand=decimal(value.hand), crib=decimal(value.crib))
        told.setdefault(cards(value.discard), line)
    note = "" if suited else _("No suits were given, so the hand is taken to have no flush.")
    return lines(_("Best first, in points on average:"), *told.values(), note)


def discard_data(values: tuple[DiscardValue, ...], suited: bool) -> list[dict[str, object]]:
    return [{"discard": codes(value.discard, suited), "hand": value.hand, "crib": value.crib} for value in values]
