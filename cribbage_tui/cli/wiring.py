"""Putting the app together with the hosts, which it cannot reach by itself."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from cribbage_tui.app.context.context import Context
from cribbage_tui.app.context.terminal import Terminal
from cribbage_tui.links.schedule import Schedule
from cribbage_tui.storage.writer import Writer

if TYPE_CHECKING:
    from cribbage_tui.app.context.shared_tables import SharedTables
    from cribbage_tui.app.context.tables import Tables


def new_context(
    home: Path, now: Callable[[], float], terminal: Terminal, language: str | None, schedule: Schedule
) -> Context:
    def open_tables(writer: Writer) -> "Tables":
        from cribbage_tui.links.local.tables import LocalTables  # not needed before the first menu

        return LocalTables(home, writer, schedule, now)

    def open_shared_tables(writer: Writer) -> "SharedTables":
        from cribbage_tui.links.remote.tables import RemoteTables

        return RemoteTables(home, writer, schedule)

    return Context(home, now, terminal, language, open_tables, open_shared_tables)
