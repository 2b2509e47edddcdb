"""Answers about a game: pure functions from a view to words. Each one answers in every phase."""

from cribbage_tui.engine.events import Counted
from cribbage_tui.engine.views import COUNTING_PHASES, View
from cribbage_tui.text.counts import in_full, refused_flush
from cribbage_tui.text.game import calls
from cribbage_tui.text.game.narration import round_heading
from cribbage_tui.text.language import _, lines, listed, ngettext
from cribbage_tui.text.people import People


def count(seen: View, people: People) -> str:
    if seen.counting:
        shown = people.hand(seen.counting_seat, seen.counting, seen.counting_crib)
        return lines(shown, starter(seen, people), "" if seen.claim is None else calls.claim(seen, people))
    if seen.phase == "pegging":
        return _("Count {count}.").format(count=seen.count)
    return _("The game is over.") if seen.phase == "over" else _("There is no count until pegging begins.")


def pile(seen: View, people: People) -> str:
    if seen.phase != "pegging":
        return _("Nobody is pegging now.")
    if not seen.pile:
        return _("No card has been played in this count.")
    return _("In this count: {cards}.").format(cards=people.wording.cards(seen.pile))


def crib(seen: View, people: People) -> str:
    if seen.phase == "deal":
        return people.of_seat(seen.dealer, _("You have the next crib."), _("{name} has the next crib."))
    return people.has_crib(seen.dealer)


def starter(seen: View, people: People) -> str:
    return people.wording.starter(seen.starter) if seen.starter else _("No starting card yet.")


def scores(seen: View, people: People) -> str:
    return people.scores(seen.scores, members=True)


def turn(seen: View, people: People) -> str:
    if seen.phase == "over":
        return _("The game is over.")
    if seen.phase == "deal":
        return _("The next round has not been dealt yet.")
    if seen.phase == "discarding":
        return lines(_yet_to_discard(seen, people), _have_discarded(seen, people))
    seat = seen.waiting_for[0]
    if seen.phase == "pegging":
        return people.of_seat(seat, _("It is your turn."), _("It is {name}'s turn."))
    if seen.phase == "calling":
        return people.of_seat(seat, _("It is your turn to call."), _("It is {name}'s turn to call."))
    if seen.counting_crib:
        return people.of_seat(
            seat, _("It is your turn to count the crib."), _("It is {name}'s turn to count the crib.")
        )
    return people.of_seat(seat, _("It is your turn to count."), _("It is {name}'s turn to count."))


def hand(seen: View, people: People) -> str:
    if seen.seat is None:
        return _("Nobody's cards are shown now.")
    if not seen.hand:
        return _("You hold no cards.")
    return _("You hold {cards}.").format(cards=people.wording.cards(seen.hand))


def played(seen: View, people: People) -> str:
    if not seen.plays:
        return _("No card has been played in this round.")
    return lines(*(_played_by(seat, seen, people) for seat in seen.rules.seats_after(seen.dealer)))


def recap(seen: View, people: People, with_cards: bool = True) -> str:
    """Where a resumed game stands."""
    if seen.phase == "deal":
        return lines(_("End of round {round}.").format(round=seen.round), scores(seen, people))
    pegged = pile(seen, people) if seen.pile and with_cards else ""
    turned = starter(seen, people) if seen.phase == "pegging" and with_cards else ""
    return lines(round_heading(seen.round, seen.dealer, people), scores(seen, people), turned, pegged)


def explanation(counted: Counted, people: People) -> str:
    return lines(
        people.hand(counted.seat, counted.cards, counted.crib),
        people.wording.starter(counted.starter),
        in_full(counted.score, people.wording),
        refused_flush(counted.cards, counted.score),
    )


def _yet_to_discard(seen: View, people: People) -> str:
    sentences = []
    if any(people.is_you(seat) for seat in seen.waiting_for):
        sentences.append(_("You have yet to discard."))
    others = [seat for seat in seen.waiting_for if not people.is_you(seat)]
    if others:
        sentences.append(_("Still to discard: {names}.").format(names=people.names(others)))
    return lines(*sentences)


def _have_discarded(seen: View, people: People) -> str:
    """Who has put cards in the crib. A dealer with nothing to discard is not among them."""
    discarders = [seat for seat in range(seen.rules.players) if seen.rules.discards(seat, seen.dealer)]
    done = [seat for seat in discarders if seat not in seen.waiting_for]
    if not done:
        return ""
    others = [seat for seat in done if people.mover(seat)]
    if not others:
        return _("You have discarded.")
    you_have_too = len(others) < len(done)
    if you_have_too:
        sentence = ngettext(
            "You have discarded, and so has {names}.", "You have discarded, and so have {names}.", len(others)
        )
    else:
        sentence = ngettext("{names} has discarded.", "{names} have discarded.", len(others))
    return sentence.format(names=listed(map(people.mover, others)))


def _played_by(seat: int, seen: View, people: People) -> str:
    cards = seen.played_by(seat)
    if seen.phase in COUNTING_PHASES:
        return people.hand(seat, tuple(sorted(cards)))
    if not cards:
        return people.of_seat(seat, _("You have played nothing."), _("{name} has played nothing."))
    return people.of_move(
        seat, _("You have played {cards}."), _("{name} has played {cards}."), cards=people.wording.cards(cards)
    )
