"""An app's only way to a table."""

from dataclasses import dataclass
from typing import Protocol

from cribbage_tui.table.hot_seat import HotSeatMode
from cribbage_tui.table.messages import Request, Update


@dataclass(frozen=True)
class Bookmark:
    """Where the people at this computer are in a game.

    It is saved with the game, and is none of the host's business.
    """

    told: int = 0  # how many moves have been told
    heard: tuple[int, ...] = ()  # how many each of the link's seats has heard; empty, for a new game
    hint_at: int | None = None  # how many moves had been told when a hint was last taken
    hot_seat: HotSeatMode | None = None  # None until the game has chosen
    game: int = 0  # as in `Seated`


class Link(Protocol):
    """Carries requests to a host, and keeps its updates until the app asks for them. No call waits.

    When an update comes that no request has just brought, the app gets the input `Arrived`.
    """

    @property
    def bookmark(self) -> Bookmark: ...

    @property
    def saved(self) -> bool:
        """Whether the game could be resumed as it stands."""

    def send(self, request: Request) -> None: ...

    def receive(self) -> Update | None:
        """The next update, in order, or None if no more has come."""

    def save(self, bookmark: Bookmark) -> None: ...

    def abandon(self) -> bool:
        """Remove the saved game. False if that could not be done."""

    def close(self) -> None: ...
