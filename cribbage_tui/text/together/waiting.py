"""What is said while other computers' players are awaited."""

from cribbage_tui.engine.views import View
from cribbage_tui.text.game import calls
from cribbage_tui.text.language import _
from cribbage_tui.text.people import People


def prompt(seen: View, people: People, playing: bool, awaits_clock: bool) -> str:
    """Between two players, each knows without being told that the other answers their card.

    A count that `awaits_clock` has not begun, and is announced when it does.
    """
    if seen.phase == "discarding" or awaits_clock:
        return for_people(seen, people)
    name = people.name(seen.waiting_for[0])
    if seen.phase == "counting":
        return _("{name} is counting.").format(name=name)
    if seen.phase == "calling":
        claim = calls.claim(seen, people) + " " if people.mover(seen.counting_seat) else ""
        return claim + _("{name} is checking the claim.").format(name=name)
    if not seen.pile:
        return _("{name} leads.").format(name=name)
    goes_without_saying = playing and seen.rules.players == 2 and seen.plays[-1].seat != seen.waiting_for[0]
    return "" if goes_without_saying and not people.wording.braille else _("{name}'s turn.").format(name=name)


def for_people(seen: View, people: People) -> str:
    return _("Waiting for {names}.").format(names=people.names(seen.waiting_for))


def for_answer() -> str:
    return _("Your move is on its way.")


def for_table() -> str:
    return _("Waiting for the table.")
