"""A game's moves, written for a braille display."""

from collections.abc import Sequence
from dataclasses import replace

from cribbage_tui.engine import events as ev
from cribbage_tui.engine.cards import Card, Cards
from cribbage_tui.engine.scoring import Score
from cribbage_tui.text.cards import Wording, in_a_row
from cribbage_tui.text.counts import combination_name, reasons
from cribbage_tui.text.game.calls import verdict_with_call
from cribbage_tui.text.language import _, lines
from cribbage_tui.text.people import People

_SHORTEST = Wording(brief=True, short_cards=True)


def in_braille(events: Sequence[ev.Event], people: People, asked: Cards, own: int | None, heard: Cards) -> str | None:
    """The events of one message, or None if its spoken words will do. A reader's `own` move shows only if it scores."""
    people = replace(people, wording=_SHORTEST)
    awards = [event for event in events if isinstance(event, ev.Awarded)]
    match events[0]:
        case ev.Played(seat) if seat == own and seat not in people.stand_ins and not awards:
            return ""
        case ev.Played() as played:
            return _play(played, awards[0] if awards else None, people)
        case ev.PutInCrib(seat) if seat not in people.stand_ins:
            return ""
        case ev.StarterTurned(card):
            told = _SHORTEST.starter(card)
        case ev.SaidGo():
            seats = [each.seat for each in events if isinstance(each, ev.SaidGo)]
            told = lines(*(people.of_move(seat, _("You: go."), _("{name}: go.")) for seat in seats))
        case ev.Counted(seat, cards, starter, crib) as counted:
            hand = "" if cards in (asked, heard) else shown_in_braille(seat, cards, starter, crib, people)
            told = lines(hand, verdict_with_call(counted, people, asked=cards == asked))
        case _other:
            return None
    return lines(told, *(_award(award, people) for award in awards))


def shown_in_braille(seat: int, cards: Cards, starter: Card, crib: bool, people: People) -> str:
    """A hand or crib that is shown for counting."""
    return lines(_hand(seat, cards, crib, people), _SHORTEST.starter(starter))


def _play(played: ev.Played, award: ev.Awarded | None, people: People) -> str:
    values = {"card": _SHORTEST.card(played.card), "count": played.count}
    if award and [each.kind for each in award.combinations] in (["fifteen"], ["thirty_one"]):
        you, other = _("You {card}, {count} for {points}."), _("{name} {card}, {count} for {points}.")
        return people.of_move(played.seat, you, other, points=award.points, **values)
    card = people.of_move(played.seat, _("You {card}, {count}."), _("{name} {card}, {count}."), **values)
    return lines(card, reasons(Score(award.combinations)) if award else "")


def _hand(seat: int, cards: Cards, crib: bool, people: People) -> str:
    if crib:
        return people.of_seat(seat, _("Your crib: {cards}."), _("{name}'s crib: {cards}."), cards=in_a_row(cards))
    return people.of_seat(seat, _("Your hand: {cards}."), _("{name}'s hand: {cards}."), cards=in_a_row(cards))


def _award(award: ev.Awarded, people: People) -> str:
    if award.reason in ("count", "mugging", "time_up"):
        return people.scored(award)
    you, other = _("You {points} for {reason}."), _("{name} {points} for {reason}.")
    return people.of_move(award.seat, you, other, points=award.points, reason=combination_name(award.combinations[0]))
