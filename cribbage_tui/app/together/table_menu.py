"""The table's menu: what everyone can do there, and what only its master can."""

from collections.abc import Callable
from functools import partial

from cribbage_tui.app.context.context import Context
from cribbage_tui.app.context.shared_tables import SharedLink
from cribbage_tui.app.questions.lists import Choices, Menu, value_menu
from cribbage_tui.app.questions.question import Flow
from cribbage_tui.app.together import inviting
from cribbage_tui.app.together.chat import TableChat
from cribbage_tui.network.protocol.messages import AddBot, Company, Order, ReclaimSeats, Remove, Reopen, StandIn
from cribbage_tui.strategy.levels import LEVELS
from cribbage_tui.text.language import _, listed
from cribbage_tui.text.levels import level_name
from cribbage_tui.text.options import labelled, on_or_off
from cribbage_tui.text.people import bot_names
from cribbage_tui.text.together import company as words

MenuAction = Callable[[], Flow[None]]
MenuItems = list[tuple[str, MenuAction]]


def table_menu(
    context: Context, link: SharedLink, company: Company, chat: TableChat, leave: MenuAction | None
) -> Flow[None]:
    """Offer what can be done at the table now, and do what is chosen.

    The items stay as they were when the menu opened, so that news cannot move one under the player's Enter.
    """

    def who_is_here() -> Flow[None]:
        return _say(context, words.who_is_here(link.company or company, link.me))

    def switch_muting() -> Flow[None]:
        chat.switch_muting()
        yield from _say(context, _muting_label(chat) + ".")

    me = company.person(link.me)
    has_stand_in = me is not None and any(company.seats[seat].stand_in for seat in me.seats)

    items: MenuItems = []
    if has_stand_in:
        items.append((_("Take your seat back"), partial(_order, link, ReclaimSeats())))
    items += [
        (_("Who is here"), who_is_here),
        (_("Chat"), chat.ask),
        (_("Chat history"), chat.history),
        (_muting_label(chat), switch_muting),
    ]
    if link.me == company.master:
        items += _masters_items(context, link, company)
    items += inviting.menu_items(context, link)
    if leave:
        items.append((_("Leave the table"), leave))

    action = yield from Menu(_("The table:"), items)
    if action:
        yield from action()


def _muting_label(chat: TableChat) -> str:
    return labelled(_("Hear chat"), on_or_off(not chat.muted))


def _masters_items(context: Context, link: SharedLink, company: Company) -> MenuItems:
    empty_seats = company.empty_seats
    stand_ins = [(company.seats[seat].name, StandIn(seat)) for seat in _seats_a_bot_could_take(company, link.me)]
    others = [(listed(person.names), person.number) for person in company.people if person.number != link.me]
    removals = [(names, Remove(number)) for names, number in others]
    shuttings_out = [(names, Remove(number, shut_out=True)) for names, number in others]

    items: MenuItems = []
    if empty_seats:
        items.append((_("Start now, with bots in the empty seats"), partial(_add_bots, context, link, empty_seats)))
    if empty_seats > 1:
        items.append((_("Add a bot"), partial(_add_bots, context, link, 1)))
    if company.started and stand_ins:
        items.append((_("Put a bot in for someone"), partial(_choose_order, link, _("For whom?"), stand_ins)))
    if removals:
        items.append((_("Remove someone"), partial(_choose_order, link, _("Remove whom?"), removals)))
        items.append((_("Shut someone out"), partial(_choose_order, link, _("Shut out whom?"), shuttings_out)))
    if company.admits != "everyone" or company.shut_out:
        items.append((_("Reopen the code"), partial(_order, link, Reopen())))
    return items


def _seats_a_bot_could_take(company: Company, me: int) -> list[int]:
    """Other people's seats that no bot plays yet. Those of people who have gone come first."""
    of_the_absent = []
    of_the_present = []
    for place, seat in enumerate(company.seats):
        holder = company.holder(place)
        is_mine = holder is not None and holder.number == me
        if seat.bot or seat.stand_in or is_mine:
            continue
        if holder and holder.here:
            of_the_present.append(place)
        else:
            of_the_absent.append(place)
    return of_the_absent + of_the_present


def _say(context: Context, text: str) -> Flow[None]:
    context.outbox.say_and_keep(text)
    yield from ()  # it asks nothing, but every item's action is a flow


def _order(link: SharedLink, order: Order) -> Flow[None]:
    link.order(order)
    yield from ()  # it asks nothing, but every item's action is a flow


def _choose_order(link: SharedLink, prompt: str, orders: Choices[Order]) -> Flow[None]:
    order = yield from Menu(prompt, orders)
    if order:
        link.order(order)


def _add_bots(context: Context, link: SharedLink, most: int) -> Flow[None]:
    levels = [(level_name(level), level) for level in LEVELS]
    level = yield from value_menu(_("Level:"), levels, context.settings.opponent)
    company = link.company  # as it is now, since people may have joined while the menu was open
    if not level or not company:
        return
    taken = [name for person in company.people for name in person.names]
    taken += [seat.name for seat in company.seats if seat.bot]
    number = min(most, company.empty_seats)
    for name in bot_names(taken)[:number]:
        link.order(AddBot(name, level))
