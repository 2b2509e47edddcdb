"""Waiting at a shared table until its first game starts."""

from cribbage_tui.app.context.context import Context
from cribbage_tui.app.questions.lists import MenuWithDefault
from cribbage_tui.app.questions.question import Flow, WaitingForTable
from cribbage_tui.app.together.seat_menus import SeatMenus
from cribbage_tui.app.together.table_commands import TableCommands
from cribbage_tui.network.protocol.messages import Company, Start
from cribbage_tui.text.language import _
from cribbage_tui.text.together import seats, waiting


def wait_for_start(context: Context, handler: TableCommands) -> Flow[None]:
    """Wait to be let in, and then for the seats to fill. Where there are partners to settle, the master then starts."""
    link = handler.link
    yield from WaitingForTable(lambda: bool(link.company or link.ended), _("Connecting."))
    handler.tell_news()
    while (company := link.company) and not company.started:
        if not company.empty_seats and company.master == link.me:
            yield from _ask_master_to_start(context, handler, company)
        else:
            yield from _wait_while_it_is_as_said(handler, seats.before_first_game(company))
        handler.tell_news()


def _wait_while_it_is_as_said(handler: TableCommands, said: str) -> Flow[None]:
    def has_changed() -> bool:
        company = handler.link.company
        return company is None or company.started or seats.before_first_game(company) != said

    yield from WaitingForTable(has_changed, said, prompt=said, ends_under_menus=True)


def _ask_master_to_start(context: Context, handler: TableCommands, company: Company) -> Flow[None]:
    link = handler.link

    def seats_have_changed() -> bool:
        return link.company is None or link.company.started or link.company.seats != company.seats

    wish: str | None = "start"  # a script on a pipe expects a full table to start
    if context.terminal.interactive:
        choices = ((_("Start the game"), "start"), (_("Change seats and partners"), "seats"))
        wish = yield from MenuWithDefault(_("The table is full:"), choices, final=True, withdrawn=seats_have_changed)
    if wish == "start":
        link.order(Start())
    elif wish == "seats":
        yield from SeatMenus(context, link, company).choose()
    if link.awaits_answer:  # so that the news of an order comes before the question is put again
        yield from WaitingForTable(lambda: not link.awaits_answer, waiting.for_table(), ends_under_menus=True)
