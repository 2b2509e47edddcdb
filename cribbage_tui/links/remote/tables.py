"""Hosting, joining and rejoining tables across computers."""

import asyncio
import secrets
from dataclasses import replace
from pathlib import Path

from cribbage_tui.links.remote.link import RemoteLink
from cribbage_tui.links.remote.network_thread import HomeServer
from cribbage_tui.links.schedule import Schedule
from cribbage_tui.network.client.news import Failure, FoundTable
from cribbage_tui.network.protocol.addresses import USUAL_PORT, Address, random_digits, read_address
from cribbage_tui.network.protocol.messages import ROUTING_DIGITS, NewTable
from cribbage_tui.storage import files
from cribbage_tui.storage.faults import Unreadable
from cribbage_tui.storage.games import TABLE_SUFFIX, Games, new_name
from cribbage_tui.storage.table_file import Place, SavedTable
from cribbage_tui.storage.writer import Writer
from cribbage_tui.table.players import name_key


class RemoteLinks:
    """The app's `SharedTables` says what each method does."""

    def __init__(self, home: Path, writer: Writer, schedule: Schedule) -> None:
        self._games, self._writer, self._schedule = Games(home), writer, schedule

    def host(self, table: NewTable, server: Address | None, port: int | None) -> RemoteLink:
        names = tuple(player.name for player in table.players if player.name and not player.bot)
        start = random_digits(ROUTING_DIGITS)
        path, place = self._new_path(), Place(secrets.token_hex(16), str(server or ""), start, names=names)
        where = server or HomeServer(self._database(path), USUAL_PORT if port is None else port, port is not None)
        return self._link(path, place, where, table)

    def join(self, address: Address, code: str, names: tuple[str, ...], watch: bool) -> RemoteLink:
        for saved in self._games.tables():
            place = saved.place
            same_people = list(map(name_key, place.names)) == list(map(name_key, names))
            if same_people and (place.code, place.watch, place.port) == (code, watch, None):
                return self._link(saved.path, replace(place, address=str(address)), address, None)
        place = Place(secrets.token_hex(16), str(address), code, names=names, watch=watch)
        return self._link(self._new_path(), place, address, None)

    def rejoin(self, saved: SavedTable) -> RemoteLink:
        place = saved.place
        where = (
            read_address(place.address) if place.port is None else HomeServer(self._database(saved.path), place.port)
        )
        if where is None or not place.names:
            raise Unreadable(saved.path, "damaged")
        if isinstance(where, HomeServer) and not where.database.exists():
            raise Unreadable(where.database, "access")
        return self._link(saved.path, place, where, None)

    def look(self) -> list[FoundTable]:
        from cribbage_tui.network.client.finding import look_for_tables

        return asyncio.run(look_for_tables())

    def _link(self, path: Path, place: Place, where: Address | HomeServer, table: NewTable | None) -> RemoteLink:
        lock = None
        if isinstance(where, HomeServer):
            try:
                lock = files.lock(where.database, patience=0)
            except TimeoutError:
                raise Failure("in_use") from None
            except OSError:
                raise Failure("cannot_save") from None
        return RemoteLink(path, place, where, table, self._games, self._writer, self._schedule, lock)

    def _new_path(self) -> Path:
        return self._games.unfinished_folder / new_name(TABLE_SUFFIX)

    def _database(self, path: Path) -> Path:
        return self._games.hosted_folder / path.with_suffix(".sqlite3").name
