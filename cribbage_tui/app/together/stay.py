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
from cribbage_tui.text.together import waiting
from cribbage_tui.text.together.network_faults import why_not


def stay_at_table(
    context: Context, open_link: Callable[[], SharedLink], mode: HotSeatMode | None = None
) -> Flow[Reason | None]:
    """Gives the reason, which has been said, if the table was never entered."""
    try:
        link = open_link()
    except Failure as failure:
        context.outbox.say_and_keep(why_not(failure.why))
        return failure.why
    except Unreadable as fault:
        context.outbox.say_and_keep(unreadable(fault))
        return "cannot_save"
    table = TableCommands(context, link)
    with contextlib.suppress(Leave), contextlib.closing(link), context.handled_by(table):
        try:
            yield from _wait_for_start(table)
            yield from play_games(context, SharedVenue(table), mode or "headphones")
        except (Leave, Quit):
            raise
        except Exception as fault:
            table.survives(fault)
    return None if table.has_entered else table.ended


def _wait_for_start(table: TableCommands) -> Flow[None]:
    link = table.link
    yield from WaitingForTable(lambda: bool(link.company or link.ended), _("Connecting."))
    table.tell_news()
    while (empty := _empty_seats(link)) is not None:
        words = waiting.for_players(empty)
        yield from WaitingForTable(lambda: _empty_seats(link) != empty, words, prompt=words, ends_under_menus=True)
        table.tell_news()


def _empty_seats(link: SharedLink) -> int | None:
    """None once the game has started."""
    company = link.company
    return None if company is None or company.started else company.empty_seats
