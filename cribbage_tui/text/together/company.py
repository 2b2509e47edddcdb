"""Who is at a table across computers, and who comes and goes."""

from collections.abc import Iterator
from dataclasses import replace

from cribbage_tui.network.protocol.messages import Company, Person
from cribbage_tui.text.language import _, lines, listed, ngettext


def greeting(company: Company, me: int, invitation: str) -> str:
    """What is said on first reaching the table. Its master is told how others join, while any still can."""
    sentences = []
    if not company.started:
        sentences.append(invitation)
    if company.started or len(company.people) > 1:
        sentences.append(who_is_here(company, me))
    if company.hints:
        sentences.append(_("Hints are allowed at this table."))
    else:
        sentences.append(_("Hints are off at this table."))
    sentences.append(_("M chats, and N opens the table's menu."))
    return lines(*sentences)


def who_is_here(company: Company, me: int) -> str:
    others_here = [person for person in company.people if person.here and person.number != me]
    playing = [name for person in others_here if person.seats for name in person.names]
    watching = [person.names[0] for person in others_here if not person.seats]
    away = [seat.name for place, seat in enumerate(company.seats) if _is_away(company, place)]
    stood_in_for = [seat.name for seat in company.seats if seat.stand_in]

    i_am_playing = bool(_person(company, me).seats)
    groups = (
        (_("Playing with you: {names}.") if i_am_playing else _("Playing: {names}."), playing),
        (_("Watching: {names}."), watching),
        (_("Away: {names}."), away),
        (_("A bot stands in for {names}."), stood_in_for),
    )
    sentences = [sentence.format(names=listed(names)) for sentence, names in groups if names]
    if not sentences:
        sentences.append(_("Nobody else is here."))
    if company.master != me:
        sentences.append(_who_is_master(company, me))
    return lines(*sentences)


def yet_to_agree(company: Company, me: int) -> str:
    """Who has not yet agreed to another game. It is empty until someone has asked for one."""
    someone_has_asked = any(person.wants_rematch for person in company.people)
    undecided = [person for person in company.people if person.number != me and not person.wants_rematch]
    their_seats = [company.seats[place] for person in undecided for place in person.seats]
    names = [seat.name for seat in their_seats if not seat.stand_in]
    if someone_has_asked and names:
        return _("Waiting for {names}.").format(names=listed(names))
    return ""


def comings_and_goings(before: Company, after: Company, me: int) -> str:
    """Who has left the table for good, and who is new to it."""
    leavers = [person for person in before.people if not after.person(person.number)]
    newcomers = [person for person in after.people if not before.person(person.number)]
    sentences = []
    for person in leavers:
        sentences.append(_about(person, ngettext("{names} has left.", "{names} have left.", len(person.names))))
        sentences.append(_offer_of_bot(after, person, me))
    for person in newcomers:
        if person.seats:
            sentence = ngettext("{names} has joined.", "{names} have joined.", len(person.names))
        else:
            sentence = _("{names} is watching.")
        sentences.append(_about(person, sentence))
    return lines(*sentences)


def changes(before: Company, after: Company, me: int, match_goes_on: bool) -> str:
    """What has changed among the people, the seats and the table itself, apart from `comings_and_goings`."""
    others = [person for person in after.people if person.number != me]
    return lines(
        *(_change_of_person(before, after, person, me, match_goes_on) for person in others),
        *_changes_of_seats(before, after, me),
        *_changes_of_table(before, after, me),
    )


def _change_of_person(before: Company, after: Company, person: Person, me: int, match_goes_on: bool) -> str:
    # A newcomer's arrival has been announced, so they count as having been here.
    earlier = before.person(person.number) or replace(person, here=True)
    is_back = person.here and not earlier.here
    has_gone_away = earlier.here and not person.here
    keeps_the_table = after.at_home and person.number == after.master  # then it is the table that has gone away
    asks_for_next_game = person.wants_rematch and not earlier.wants_rematch

    many = len(person.names)
    if is_back:
        return _about(person, ngettext("{names} is back.", "{names} are back.", many))
    if has_gone_away and not keeps_the_table:
        away = _about(person, ngettext("{names} is away.", "{names} are away.", many))
        return lines(away, _offer_of_bot(after, person, me))
    if asks_for_next_game and match_goes_on:
        ready = ngettext("{names} is ready for the next game.", "{names} are ready for the next game.", many)
        return _about(person, ready)
    if asks_for_next_game:
        return _about(person, ngettext("{names} wants a rematch.", "{names} want a rematch.", many))
    return ""


def _changes_of_seats(before: Company, after: Company, me: int) -> Iterator[str]:
    """The bots that have joined, and those that have started or stopped standing in."""
    my_seats = _person(after, me).seats
    just_arrived = _seats_of_arrivals(before, after, me)
    for place, (old, new) in enumerate(zip(before.seats, after.seats, strict=False)):
        bot_has_joined = new.bot and not old.bot and not after.started
        stand_in_has_come = new.stand_in and not old.stand_in
        stand_in_has_gone = old.stand_in and not new.stand_in
        if bot_has_joined:
            yield _("{name}, a bot, has joined.").format(name=new.name)
        elif stand_in_has_come:
            if my_seats == (place,):
                yield _("A bot stands in for you.")
            else:
                yield _("A bot stands in for {names}.").format(names=new.name)
            if place in my_seats:
                yield _("N opens the menu where you can take your seat back.")
        elif stand_in_has_gone and place not in just_arrived:  # the news of an arrival says enough
            if place in my_seats:
                yield _("You have your seat back.")
            else:
                yield _("{name} is playing again.").format(name=new.name)


def _seats_of_arrivals(before: Company, after: Company, me: int) -> set[int]:
    """The seats of those who are announced as having joined, or as being back."""
    seats: set[int] = set()
    for person in after.people:
        earlier = before.person(person.number)
        is_new = earlier is None
        is_back = earlier is not None and person.here and not earlier.here
        if is_new or (is_back and person.number != me):
            seats.update(person.seats)
    return seats


def _changes_of_table(before: Company, after: Company, me: int) -> Iterator[str]:
    if after.master != before.master:
        yield _who_is_master(after, me)
    is_reopened = after.admits == "everyone" and before.admits != "everyone"
    if after.started and is_reopened:
        yield _("The code admits players again.")
    elif me == after.master and after.shut_out < before.shut_out:
        yield _("Nobody is shut out now.")
    if me == after.master and after.shut_out > before.shut_out:
        yield _("Nobody new can come from that address until you reopen the code.")


def _offer_of_bot(company: Company, absent: Person, me: int) -> str:
    """For the master, when someone's absence holds up the game."""
    holds_up_game = company.started and any(not company.seats[place].stand_in for place in absent.seats)
    if holds_up_game and company.master == me:
        return _("N opens the menu where you can put a bot in.")
    return ""


def _who_is_master(company: Company, me: int) -> str:
    if company.master == me:
        return _("You are the table's master.")
    master = _person(company, company.master)
    return _("{name} is the table's master.").format(name=master.names[0])


def _is_away(company: Company, place: int) -> bool:
    seat = company.seats[place]
    holder = company.holder(place)
    belongs_to_a_person = bool(seat.name) and not seat.bot
    holder_is_here = holder is not None and holder.here
    return belongs_to_a_person and not holder_is_here


def _person(company: Company, number: int) -> Person:
    person = company.person(number)
    assert person
    return person


def _about(person: Person, sentence: str) -> str:
    return sentence.format(names=listed(person.names))


def for_rematch(match_goes_on: bool) -> str:
    if match_goes_on:
        return _("Waiting until every player is ready for the next game.")
    return _("Waiting for every player to agree to a rematch.")


def for_players(empty_seats: int) -> str:
    return ngettext("Waiting for {n} more player.", "Waiting for {n} more players.", empty_seats).format(n=empty_seats)
