"""Scoring any hand that is typed, for people at a real table."""

from dataclasses import replace

from cribbage_tui.app.context.context import Context
from cribbage_tui.app.questions.fields import Field
from cribbage_tui.app.questions.question import Flow
from cribbage_tui.engine.cards import RANK_CODES, Cards
from cribbage_tui.engine.scoring import Score, one_suit, score_hand
from cribbage_tui.text.cards import Wording
from cribbage_tui.text.counts import named, points, shown_hand
from cribbage_tui.text.language import _, lines
from cribbage_tui.text.typed.cards import TypedCards, read_hand


def count_hands(context: Context) -> Flow[None]:
    context.outbox.say_privately(_("Type a hand, with the starting card last. Enter alone goes back."))
    while typed := (yield from Field(lambda: _("Cards:"), read_hand, optional=True)):
        context.outbox.say_and_keep(count_text(typed, typed.crib, context.wording))


def count_text(typed: TypedCards, crib: bool, wording: Wording) -> str:
    score = _score(typed, crib)
    wording = replace(wording, suits=typed.suited)
    *hand, starter = typed.cards
    worth = _("The crib is worth {points}.") if crib else _("The hand is worth {points}.")
    return lines(
        worth.format(points=points(score.total)),
        shown_hand(tuple(sorted(hand)), starter, crib, wording),
        *(named(each, wording) for each in score.combinations),
        _note_on_suits(typed, crib),
    )


def _note_on_suits(typed: TypedCards, crib: bool) -> str:
    if not typed.suited:
        return _("No suits were given, so a flush and nobs are not counted.")
    is_flush_but_for_starter = one_suit(typed.cards[:-1]) and not one_suit(typed.cards)
    if not is_flush_but_for_starter:
        return ""
    if crib:
        return _("There is no flush, as a crib needs the starting card to match too.")
    return _("In a crib, this flush would not count.")


def count_data(typed: TypedCards, crib: bool) -> dict[str, object]:
    score = _score(typed, crib)
    combinations = [
        {"kind": each.kind, "cards": codes(each.cards, typed.suited), "points": each.points}
        for each in score.combinations
    ]
    return {"total": score.total, "combinations": combinations, "suits": typed.suited}


def codes(cards: Cards, suited: bool) -> list[str]:
    """The cards as they are written in JSON: by rank alone, unless their suits were typed."""
    if suited:
        return [str(card) for card in cards]
    return [RANK_CODES[card.rank - 1] for card in cards]


def _score(typed: TypedCards, crib: bool) -> Score:
    """What the cards score, leaving out whatever depends on suits if none were typed."""
    score = score_hand(typed.cards[:-1], typed.cards[-1], crib)
    if typed.suited:
        return score
    return Score(tuple(each for each in score.combinations if each.kind not in ("flush", "nobs")))
