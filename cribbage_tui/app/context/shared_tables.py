"""How the app gets to a table across computers. The wiring supplies it, and loads it only when it is wanted."""

from typing import Protocol

from cribbage_tui.network.client.news import FoundTable, Reason, TableNews
from cribbage_tui.network.protocol.addresses import Address
from cribbage_tui.network.protocol.messages import Company, NewTable, Order
from cribbage_tui.storage.table_file import SavedTable
from cribbage_tui.table.link import Link
from cribbage_tui.table.messages import Seated


class SharedLink(Link, Protocol):
    """A link that also carries the table's life. It connects by itself, and mends by itself.

    `abandon` leaves the table for good, and `close` keeps the place for `rejoin`.
    """

    me: int  # our number among the company's people

    @property
    def company(self) -> Company | None:
        """Who is at the table, as last heard. It is None until all that was missed has come."""

    @property
    def ended(self) -> Reason | None:
        """Why the table will not be tried again, once that is so."""

    @property
    def code(self) -> str: ...

    @property
    def hosted_here(self) -> bool: ...

    @property
    def game_has_ended(self) -> bool:
        """Whether the latest game's last move has come, told or not."""

    @property
    def awaits_answer(self) -> bool:
        """Whether an order other than chat has been given, and the table has said nothing since."""

    def as_it_is_now(self, seated: Seated) -> Seated:
        """A game's start, with the names of those who have its seats now, or who finished it.

        Once somebody new has taken a seat, no earlier game counts with it.
        """

    def yet_to_hear_the_end(self) -> list[str]:
        """At a table that is hosted here, the players who have been away ever since its game ended."""

    def take_in(self) -> None:
        """Take what the network has brought. Nothing that the link gives changes between two of these calls."""

    def addresses(self) -> list[str]:
        """What a guest could type, the likeliest first."""

    def order(self, order: Order) -> None: ...

    def take_news(self) -> list[TableNews]:
        """All but the game's own updates, in order and once."""


class SharedTables(Protocol):
    """Opens links to tables. Each comes at once, before it has connected. Failure if it cannot even be tried."""

    def host(self, table: NewTable, server: Address | None, port: int | None, public: Address | None) -> SharedLink:
        """Open a new table: on a server, or else in this program. `public` is the address of a tunnel to the port."""

    def join(self, address: Address, code: str, names: tuple[str, ...], watch: bool) -> SharedLink:
        """Sit or watch at a table. The same code and names get the same seats again."""

    def rejoin(self, saved: SavedTable) -> SharedLink:
        """Go back to a table, and host it again if it was hosted here. Unreadable if the file will not do."""

    def look(self) -> list[FoundTable]:
        """The tables on this network. It takes a few seconds, so it is for the worker."""
