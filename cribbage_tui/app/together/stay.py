"""A stay at a table across computers: reaching it, waiting for its players, and then its games."""

import contextlib
from collections.abc import Callable

from cribbage_tui.app.context.command_handler import Leave, Quit
from cribbage_tui.app.context.context import Context
from cribbage_tui.app.context.shared_tables import SharedLink
from cribbage_tui.app.play.games import play_games
from cribbage_tui.app.questions.question import Flow, WaitingForTable
from cribbage_tui.app.together.shared_venue import SharedVenue
from cribbage_tui.app.together.table_commands import TableCommands
from cribbage_tui.network.client.news import Failure, Reason
from cribbage_tui.storage.faults import Unreadable
from cribbage_tui.table.hot_seat import HotSeatMode
from cribbage_tui.text.language import _
from cribbage_tui.text.program.file_faults import unreadable
from cribbage_tui.text.together import company as company_words
from cribbage_tui.text.together.network_faults import why_not


def stay_at_table(
    context: Context, open_link: Callable[[], SharedLink], mode: HotSeatMode | None = None
) -> Flow[Reason | None]:
    """Reach a table and play at it until it is left. If it was never entered, give the reason, which has been said."""
    try:
        link = open_link()
    except Failure as failure:
        context.outbox.say_and_keep(why_not(failure.why))
        return failure.why
    except Unreadable as fault:
        context.outbox.say_and_keep(unreadable(fault))
        return "cannot_save"

    handler = TableCommands(context, link)
    with contextlib.suppress(Leave), contextlib.closing(link), context.handled_by(handler):
        try:
            yield from _wait_for_start(handler)
            yield from play_games(context, SharedVenue(handler), mode or "headphones")
        except (Leave, Quit):
            raise
        except Exception as fault:
            handler.survives(fault)
    if handler.has_entered:
        return None
    return handler.ended


def _wait_for_start(handler: TableCommands) -> Flow[None]:
    """Wait to be let in, and then for the seats to fill. The prompt is made afresh whenever their number changes."""
    link = handler.link
    yield from WaitingForTable(lambda: bool(link.company or link.ended), _("Connecting."))
    handler.tell_news()
    while (empty := _empty_seats(link)) is not None:
        words = company_words.for_players(empty)
        yield from WaitingForTable(lambda: _empty_seats(link) != empty, words, prompt=words, ends_under_menus=True)
        handler.tell_news()


def _empty_seats(link: SharedLink) -> int | None:
    """How many seats are still to be filled, or None once the game has started."""
    company = link.company
    if company is None or company.started:
        return None
    return company.empty_seats
