"""Hints on a discard or a card."""

from cribbage_tui.app.coach import thinking
from cribbage_tui.app.context.context import Context
from cribbage_tui.app.questions.question import Flow
from cribbage_tui.engine.actions import Discard, Play
from cribbage_tui.engine.cards import Cards
from cribbage_tui.engine.pegging import playable
from cribbage_tui.engine.views import View
from cribbage_tui.text.coach import advice as words
from cribbage_tui.text.language import _
from cribbage_tui.text.typed.cards import pick_cards
from cribbage_tui.text.typed.mistakes import Mistyped


def hint(context: Context, seen: View, again: int, selected: Cards = ()) -> Flow[None]:
    """First the cards that are selected, if any are; then the best move, and each next best in turn."""
    if selected and not again:
        yield from _about(context, seen, selected)
    elif not (place := again - 1 if selected else again):
        context.outbox.say_privately(words.hint((yield from thinking.advice(seen)), context.wording))
    elif rest := (yield from thinking.choices(seen))[place:]:
        context.outbox.say_privately(words.next_best(*rest[0], context.wording))
    else:
        context.outbox.say_privately(_("There is no other choice."))


def hint_about(context: Context, seen: View, typed: str) -> Flow[None]:
    """For cards that are named after the word for a hint."""
    try:
        cards = pick_cards(typed, seen.hand, context.wording, any_suit=seen.phase == "pegging", most=_due(seen))
    except Mistyped as mistake:
        context.outbox.say_privately(str(mistake))
    else:
        yield from _about(context, seen, cards)


def _about(context: Context, seen: View, cards: Cards) -> Flow[None]:
    assert seen.seat is not None
    if not 0 < len(cards) <= _due(seen):
        context.outbox.say_privately(_("The coach weighs only as many cards as you must choose."))
        return
    if seen.phase == "pegging" and not playable(cards, seen.pile):
        context.outbox.say_privately(_("That card would take the count past 31."))
        return
    action: Discard | Play = Play(seen.seat, cards[0]) if seen.phase == "pegging" else Discard(seen.seat, cards)
    if len(cards) < _due(seen):
        action = yield from thinking.best_discard_with(seen, cards[0])
    judgement = yield from thinking.judgement(seen, action)
    if isinstance(action, Discard) and len(cards) < _due(seen) and judgement.action != judgement.best.action:
        other = context.wording.cards(card for card in action.cards if card not in cards)
        context.outbox.say_privately(_("The best card to go with it is {card}.").format(card=other))
    context.outbox.say_privately(words.on_choice(judgement, context.wording))


def _due(seen: View) -> int:
    assert seen.seat is not None
    return seen.rules.discards(seen.seat, seen.dealer) if seen.phase == "discarding" else 1
