"""A link to a table across computers."""

import contextlib
from collections import deque
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from cribbage_tui.engine.actions import IllegalAction
from cribbage_tui.links.remote.network_thread import HomeServer, NetworkThread
from cribbage_tui.links.schedule import Schedule
from cribbage_tui.network.client.news import LinkEnded, Reason, TableNews
from cribbage_tui.network.protocol import messages as m
from cribbage_tui.network.protocol.addresses import USUAL_PORT, Address
from cribbage_tui.storage import files
from cribbage_tui.storage.game_file import GameFile
from cribbage_tui.storage.games import Games
from cribbage_tui.storage.table_file import Place, remove_place, write_place
from cribbage_tui.storage.writer import Writer
from cribbage_tui.table.link import Bookmark
from cribbage_tui.table.match import Match
from cribbage_tui.table.messages import Moved, Request, Seated, Update
from cribbage_tui.table.players import humans
from cribbage_tui.table.record import Result
from cribbage_tui.table.referee.game import Game

if TYPE_CHECKING:
    from filelock import BaseFileLock


class RemoteLink:
    """Sorts what the network thread has brought, and keeps this computer's place and its finished games on disk.

    The app's `SharedLink` says what each method does. `lock` is held for a table that is hosted here.
    """

    def __init__(
        self,
        path: Path,
        place: Place,
        where: Address | HomeServer,
        new_table: m.NewTable | None,
        games: Games,
        writer: Writer,
        schedule: Schedule,
        lock: "BaseFileLock | None" = None,
    ) -> None:
        self._path, self.place, self._where, self._lock = path, place, where, lock
        self._games, self._writer, self._schedule = games, writer, schedule
        self._updates: deque[Update] = deque()
        self._news: list[TableNews] = []
        self._company: m.Company | None = None
        self._ended: Reason | None = None
        self.me = self._came_at = 0
        self._game_given = 0  # to the app
        self._latest: tuple[int, int] = (0, 0)  # the game and the move that came last
        self._seated: Seated | None = None
        self._match_goes_on = False
        self._woken = self._closed = False
        if not (place.table or new_table):
            self._write()  # the token, before it can have been given a seat
        hello = m.Hello(place.token, place.code, place.names, place.watch, place.table, new_table, place.bookmark.game)
        self._thread = NetworkThread(where, replace(hello, chat_heard=place.chat_heard), place.at_home, self._wake)

    @property
    def bookmark(self) -> Bookmark:
        return self.place.bookmark

    @property
    def saved(self) -> bool:
        return "game" not in self._writer.unsaved

    @property
    def company(self) -> m.Company | None:
        return self._company

    @property
    def ended(self) -> Reason | None:
        return self._ended

    @property
    def code(self) -> str:
        return self.place.code

    @property
    def hosted_here(self) -> bool:
        return isinstance(self._where, HomeServer)

    def addresses(self) -> list[str]:
        if not self.hosted_here:
            return [self.place.address]
        from cribbage_tui.network.client.finding import own_addresses

        port = self._thread.port
        return [str(Address(number, None if port == USUAL_PORT else port)) for number in own_addresses()]

    def send(self, request: Request) -> None:
        self._thread.send(m.InGame(self._game_given, request))

    def order(self, order: m.Order) -> None:
        self._thread.send(order)

    def receive(self) -> Update | None:
        update = self._updates.popleft() if self._updates else None
        if isinstance(update, Seated):
            self._game_given = update.game
        return update

    def take_news(self) -> list[TableNews]:
        news, self._news = self._news, []
        if chat := [each.number for each in news if isinstance(each, m.Chat)]:
            self._keep(replace(self.place, chat_heard=chat[-1]))
        return news

    def save(self, bookmark: Bookmark) -> None:
        self._keep(replace(self.place, bookmark=bookmark))

    def abandon(self) -> bool:
        return self._close(for_good=True)

    def close(self) -> None:
        """The place is kept, unless there is nothing to come back for."""
        with contextlib.suppress(Exception):  # a record may just have come, and a fault no longer matters
            self.take_in()
        place = self.place
        heard_the_end = place.game_stored == place.bookmark.game and self._latest == (
            place.game_stored,
            place.bookmark.told,
        )
        over = self._ended in ("ended", "removed") or (self._ended and not place.table)
        self._close(
            for_good=bool(over or place.watch or (heard_the_end and place.game_stored and not self._match_goes_on))
        )

    def _close(self, for_good: bool) -> bool:
        if self._closed:
            return True
        self._closed = True
        self._thread.stop(for_good)
        if self._lock:
            self._lock.release()
        if for_good or (self.hosted_here and not self.place.table):
            self._writer.cancel(self._write_place)
            try:
                remove_place(self._path)
                self._games.forget_played(self._path)
                self._remove_database()
            except OSError:
                return False
        return True

    def _remove_database(self) -> None:
        if isinstance(self._where, HomeServer):
            database = self._where.database
            for path in (*database.parent.glob(f"{database.name}*"), files.lock_path(database)):
                path.unlink(missing_ok=True)

    def _wake(self) -> None:
        if not self._woken:
            self._woken = True
            self._schedule.wake_app()

    def take_in(self) -> None:
        self._woken = False
        for _ in range(len(self._thread.inbox)):
            match received := self._thread.inbox.popleft():
                case Exception():
                    raise received
                case m.Welcome(table, code, person, _chats_sent, came_at):
                    self.me, self._came_at = person, came_at
                    address = self.place.address if self.hosted_here else str(self._thread.address)
                    port = self._thread.port or None
                    self._keep(replace(self.place, table=table, code=code, address=address, port=port))
                case m.GameNews(update):
                    self._take_update(update)
                case m.FinishedGame():
                    self._store(received)
                case m.Goodbye():
                    pass
                case _:
                    self._take_news(received)

    def _take_update(self, update: Update) -> None:
        self._updates.append(update)
        if isinstance(update, Moved):
            self._latest = self._latest[0], update.number
            if self._seated and (result := Result.of(update.views[0])):
                self._match_goes_on = Match.so_far(self._seated.setup, self._seated.earlier, result).goes_on
        elif isinstance(update, Seated):
            if not self._latest[0] and not self.bookmark.game and self._came_at:  # they start from where things stand
                self.save(Bookmark(self._came_at, (self._came_at,) * len(update.seats), game=update.game))
            self._latest, self._seated = (update.game, 0), update

    def _take_news(self, news: TableNews) -> None:
        self._news.append(news)
        if isinstance(news, LinkEnded):
            self._ended = news.why
        elif isinstance(news, m.Company):
            self._company = news
            players = tuple(seat.name for seat in news.seats if seat.name)
            self._keep(replace(self.place, players=players, at_home=news.at_home))

    def _store(self, finished: m.FinishedGame) -> None:
        """A record that does not play out to an end is passed over, as it would only be refused later."""
        seats = self._seated.seats if self._seated else ()
        if finished.game <= self.place.game_stored or finished.game != self._latest[0] or not seats:
            return
        with contextlib.suppress(IllegalAction):
            record = Game(finished.opening, finished.moves).record()
            if record.result and set(seats) <= set(humans(record.opening.setup.players)):
                file = GameFile(self._games, record, tuple(sorted(seats)), holds_match=False)
                file.bookmark = Bookmark(len(record.moves))
                file.close()
                self._writer.write("game", file.save)
                self._keep(replace(self.place, game_stored=finished.game))

    def _keep(self, place: Place) -> None:
        if place != self.place:
            self.place = place
            self._write()

    def _write(self) -> None:
        if not self._closed:
            self._writer.write("game", self._write_place)

    def _write_place(self) -> None:
        write_place(self._path, self.place)
        self._games.note_played(self._path)
