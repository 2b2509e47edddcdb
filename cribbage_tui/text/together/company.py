"""Who is at a table across computers, and who comes and goes."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from cribbage_tui.network.protocol.messages import Company, Person
from cribbage_tui.text.language import _, lines, listed, ngettext


def greeting(company: Company, me: int, invitation: str) -> str:
    """On first reaching the table. Its master is told how others join, while any still can."""
    hints = _("Hints are allowed at this table.") if company.hints else _("Hints are off at this table.")
    return lines(
        invitation if not company.started else "",
        who_is_here(company, me) if len(company.people) > 1 or company.started else "",
        hints,
        _("M chats, and N opens the table's menu."),
    )


def how_to_join(code: str, addresses: Sequence[str]) -> str:
    grouped = " ".join(code[start : start + 3] for start in range(0, len(code), 3))
    if not addresses:
        where = _("This computer is not on a network, so connect it to the Wi-Fi.")
    else:
        where = _("Its address is {address}.").format(address=addresses[0])
    others = (
        _("It may also be reached at {addresses}.").format(addresses=listed(addresses[1:])) if addresses[1:] else ""
    )
    return lines(_("The table's code is {code}.").format(code=grouped), where, others)


def if_nobody_can_join() -> str:
    return lines(
        _("Everyone must be on the same Wi-Fi, and not on one for visitors, which keeps computers apart."),
        _("If the table is not in their list, they can type its address, which D tells."),
        _("On Windows, open Allow an app through Windows Firewall from the Start menu, and tick Python."),
    )


def who_is_here(company: Company, me: int) -> str:
    others = [person for person in company.people if person.number != me]
    playing = [name for each in others if each.here and each.seats for name in each.names]
    watching = [each.names[0] for each in others if each.here and not each.seats]
    away = [seat.name for place, seat in enumerate(company.seats) if _is_away(company, place)]
    stood_in = [seat.name for seat in company.seats if seat.stand_in]
    groups = (
        (_("Playing with you: {names}.") if _person(company, me).seats else _("Playing: {names}."), playing),
        (_("Watching: {names}."), watching),
        (_("Away: {names}."), away),
        (_("A bot stands in for {names}."), stood_in),
    )
    told = lines(*(sentence.format(names=listed(names)) for sentence, names in groups if names))
    return lines(told or _("Nobody else is here."), "" if company.master == me else _master(company, me))


def yet_to_agree(company: Company, me: int) -> str:
    """To another game, once someone has asked for one."""
    others = (each for each in company.people if each.number != me and not each.wants_rematch)
    seats = (company.seats[seat] for each in others for seat in each.seats)
    names = [seat.name for seat in seats if not seat.stand_in]
    asked = any(each.wants_rematch for each in company.people)
    return _("Waiting for {names}.").format(names=listed(names)) if asked and names else ""


def comings_and_goings(before: Company, after: Company, me: int) -> str:
    told = []
    for person in before.people:
        if not after.person(person.number):
            told.append(_of(person, ngettext("{names} has left.", "{names} have left.", len(person.names))))
            told.append(_offer_bot(after, person, me))
    for person in after.people:
        if not before.person(person.number):
            joined = ngettext("{names} has joined.", "{names} have joined.", len(person.names))
            told.append(_of(person, joined if person.seats else _("{names} is watching.")))
    return lines(*told)


def changes(before: Company, after: Company, me: int, match_goes_on: bool) -> str:
    return lines(*_changes(before, after, me, match_goes_on))


def _changes(before: Company, after: Company, me: int, match_goes_on: bool) -> Iterator[str]:
    come_back: set[int] = set()
    for person in after.people:
        earlier, many = before.person(person.number), len(person.names)
        if not earlier:  # their coming has been told
            come_back |= set(person.seats)
            earlier = replace(person, here=True)
        if person.number == me:
            continue
        if person.here and not earlier.here:
            come_back |= set(person.seats)
            yield _of(person, ngettext("{names} is back.", "{names} are back.", many))
        elif earlier.here and not person.here and not (after.at_home and person.number == after.master):
            yield _of(person, ngettext("{names} is away.", "{names} are away.", many))
            yield _offer_bot(after, person, me)
        elif person.wants_rematch and not earlier.wants_rematch:
            ready = ngettext("{names} is ready for the next game.", "{names} are ready for the next game.", many)
            rematch = ngettext("{names} wants a rematch.", "{names} want a rematch.", many)
            yield _of(person, ready if match_goes_on else rematch)
    mine = _person(after, me).seats
    for place, (old, new) in enumerate(zip(before.seats, after.seats, strict=False)):
        if new.bot and not old.bot and not after.started:
            yield _("{name}, a bot, has joined.").format(name=new.name)
        elif new.stand_in and not old.stand_in:
            other = _("A bot stands in for {names}.").format(names=new.name)
            yield _("A bot stands in for you.") if (place,) == mine else other
            yield _("N opens the menu where you can take your seat back.") if place in mine else ""
        elif old.stand_in and not new.stand_in and place not in come_back:
            yield (
                _("You have your seat back.") if place in mine else _("{name} is playing again.").format(name=new.name)
            )
    if after.master != before.master:
        yield _master(after, me)
    if after.started and after.admits == "everyone" != before.admits:
        yield _("The code admits players again.")


def _offer_bot(company: Company, person: Person, me: int) -> str:
    needed = company.started and any(not company.seats[seat].stand_in for seat in person.seats)
    return _("N opens the menu where you can put a bot in.") if needed and company.master == me else ""


def _master(company: Company, me: int) -> str:
    if company.master == me:
        return _("You are the table's master.")
    return _("{name} is the table's master.").format(name=_person(company, company.master).names[0])


def _is_away(company: Company, place: int) -> bool:
    seat, holder = company.seats[place], company.holder(place)
    return bool(seat.name) and not seat.bot and not (holder and holder.here)


def _person(company: Company, number: int) -> Person:
    person = company.person(number)
    assert person
    return person


def _of(person: Person, sentence: str) -> str:
    return sentence.format(names=listed(person.names))
