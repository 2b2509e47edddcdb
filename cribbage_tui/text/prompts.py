"""The questions of a game, in words."""

from cribbage_tui.engine.views import View
from cribbage_tui.text.cards import Wording
from cribbage_tui.text.language import _, ngettext
from cribbage_tui.text.people import People


def discard(seen: View, people: People) -> str:
    assert seen.seat is not None
    due = seen.rules.discards(seen.seat, seen.dealer)
    if people.wording.brief:
        prompt = _("Discard {n}:")
    else:
        prompt = ngettext("Choose {n} card to put in the crib:", "Choose {n} cards to put in the crib:", due)
    return prompt.format(n=due)


def play(seen: View, people: People) -> str:
    prompt = _("Play on {count}:") if people.wording.brief else _("Your turn. Count {count}.")
    return prompt.format(count=seen.count)


def ready(seen: View, people: People) -> str:
    seconds = seen.rules.thinking_time
    if seen.counting_crib:
        prompt = ngettext(
            "Press Enter to hear your crib. You will have {n} second.",
            "Press Enter to hear your crib. You will have {n} seconds.",
            seconds,
        )
    else:
        prompt = ngettext(
            "Press Enter to hear your hand. You will have {n} second.",
            "Press Enter to hear your hand. You will have {n} seconds.",
            seconds,
        )
    return prompt.format(n=seconds)


def count(seen: View, people: People) -> str:
    if seen.waiting_for != (seen.seat,):
        prompt = (
            _("Count {name}'s crib, for practice:") if seen.counting_crib else _("Count {name}'s hand, for practice:")
        )
        return prompt.format(name=people.name(seen.waiting_for[0]))
    if people.wording.brief:
        prompt = _("Your crib:") if seen.counting_crib else _("Your hand:")
    else:
        prompt = (
            _("Count your crib, and type its points:")
            if seen.counting_crib
            else _("Count your hand, and type its points:")
        )
    return prompt


def claim(wording: Wording, crib: bool) -> str:
    if wording.brief:
        return _("Points:")
    if crib:
        return _("Enter the number of points obtained for this crib:")
    return _("Enter the number of points obtained for this hand:")


def offer_explanation(plain: bool) -> str:
    return _("Type E to hear each combination.") if plain else _("Press E to hear each combination.")


def go_on(plain: bool, round_over: bool, miscounted: bool, private: bool = False) -> str:
    prompt = _("Press Enter for the next round.") if round_over else _("Press Enter to go on.")
    if round_over and private:  # the next hand may be shown with no hand-over, just when all are listening
        prompt = _("Press Enter for the next round. Its cards are private.")
    return f"{offer_explanation(plain)} {prompt}" if miscounted else prompt
