"""The table's menu: what everyone can do there, and what only its master can."""

from collections.abc import Callable
from functools import partial

from cribbage_tui.app.context.context import Context
from cribbage_tui.app.context.shared_tables import SharedLink
from cribbage_tui.app.questions.lists import Choices, Menu, value_menu
from cribbage_tui.app.questions.question import Flow
from cribbage_tui.app.together.chat import TableChat
from cribbage_tui.network.protocol.messages import AddBot, Company, Order, ReclaimSeats, Remove, Reopen, StandIn
from cribbage_tui.strategy.levels import LEVELS
from cribbage_tui.text.language import _, listed
from cribbage_tui.text.levels import level_name
from cribbage_tui.text.options import labelled, on_or_off
from cribbage_tui.text.people import bot_names
from cribbage_tui.text.together import company as words

MenuAction = Callable[[], Flow[None]]


def table_menu(
    context: Context, link: SharedLink, company: Company, chat: TableChat, leave: MenuAction | None
) -> Flow[None]:
    """Its items stay as they were when it opened, so that news cannot move one under the player's Enter."""

    def saying(text: str) -> Flow[None]:
        context.outbox.say_and_keep(text)
        yield from ()

    def mute() -> Flow[None]:
        chat.switch_muting()
        yield from saying(labelled(_("Hear chat"), on_or_off(not chat.muted)) + ".")

    me = company.person(link.me)
    stood_in = me is not None and any(company.seats[seat].stand_in for seat in me.seats)
    items: list[tuple[str, MenuAction | None]] = [
        (_("Take your seat back"), partial(_order, link, ReclaimSeats()) if stood_in else None),
        (_("Who is here"), lambda: saying(words.who_is_here(link.company or company, link.me))),
        (_("Chat"), chat.ask),
        (_("Chat history"), chat.history),
        (labelled(_("Hear chat"), on_or_off(not chat.muted)), mute),
        *(_masters_items(context, link, company) if link.me == company.master else ()),
        (_("Code and address"), lambda: saying(words.how_to_join(link.code, link.addresses()))),
        (_("Help, if nobody can join"), partial(saying, words.if_nobody_can_join()) if link.hosted_here else None),
        (_("Leave the table"), leave),
    ]
    if chosen := (yield from Menu(_("The table:"), [(label, action) for label, action in items if action])):
        yield from chosen()


def _masters_items(context: Context, link: SharedLink, company: Company) -> list[tuple[str, MenuAction | None]]:
    others = [person for person in company.people if person.number != link.me]
    holders = {seat: company.holder(seat) for seat, each in enumerate(company.seats) if not (each.bot or each.stand_in)}
    # Those who have gone come first.
    seats = sorted(
        (seat for seat, holder in holders.items() if not holder or holder in others),
        key=lambda seat: bool((holder := holders[seat]) and holder.here),
    )
    stand_ins = [(company.seats[seat].name, StandIn(seat)) for seat in seats if company.started]
    removals = [(listed(person.names), Remove(person.number)) for person in others]
    empty = company.empty_seats
    return [
        (_("Start now, with bots in the empty seats"), partial(_add_bots, context, link, empty) if empty else None),
        (_("Add a bot"), partial(_add_bots, context, link, 1) if empty > 1 else None),
        (_("Put a bot in for someone"), partial(_choose, link, _("For whom?"), stand_ins) if stand_ins else None),
        (_("Remove someone"), partial(_choose, link, _("Remove whom?"), removals) if removals else None),
        (_("Reopen the code"), partial(_order, link, Reopen()) if company.admits != "everyone" else None),
    ]


def _order(link: SharedLink, order: Order) -> Flow[None]:
    link.order(order)
    yield from ()


def _choose(link: SharedLink, prompt: str, orders: Choices[Order]) -> Flow[None]:
    if order := (yield from Menu(prompt, orders)):
        link.order(order)


def _add_bots(context: Context, link: SharedLink, most: int) -> Flow[None]:
    level = yield from value_menu(_("Level:"), [(level_name(each), each) for each in LEVELS], context.settings.opponent)
    if level and (company := link.company):
        taken = [name for person in company.people for name in person.names]
        taken += (seat.name for seat in company.seats if seat.bot)
        number = min(most, company.empty_seats)
        for name in bot_names(taken)[:number]:
            link.order(AddBot(name, level))
