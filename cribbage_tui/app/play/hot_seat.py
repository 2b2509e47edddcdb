"""Who is at the keyboard, what each player has heard, and the hand-over that keeps cards private.

A solo game is hot-seat with one seat, so every game goes through here. `seat` is the player whose cards may be shown,
and queries answer from that seat's view. Before another player is asked anything, `turn_of` sets it to None, wipes all
that was private, and waits for Enter. The new player is then told what was announced while the headphones were
elsewhere. With open hands nothing is wiped, and everyone is taken to hear everything.
"""

from collections.abc import Iterable

from cribbage_tui.app.context.context import Context
from cribbage_tui.app.play.game_so_far import GameSoFar
from cribbage_tui.app.play.narrator import Narrator
from cribbage_tui.app.questions.question import Flow, HandOver
from cribbage_tui.engine.cards import Cards
from cribbage_tui.text.language import _
from cribbage_tui.text.message import Message


class HotSeat:
    """Shares one keyboard and one voice among the link's seats."""

    def __init__(self, context: Context, game: GameSoFar, narrator: Narrator) -> None:
        self._context, self._game, self._narrator = context, game, narrator
        self.seat = game.mine[0] if len(game.mine) == 1 else None
        # How many moves each seat has heard.
        self.heard = dict(zip(game.mine, game.link.bookmark.heard or [0] * len(game.mine), strict=True))
        self._introduction: tuple[Message, ...] = ()
        self._not_introduced: set[int] = set()
        self._holding_back = False
        self._warned = False

    @property
    def private(self) -> bool:
        return len(self._game.mine) > 1 and not self._context.settings.open_hands

    def introduce(self, messages: Iterable[Message]) -> None:
        """Introduce the table.

        With headphones each player hears it at their first turn, and a new game waits for one.
        """
        self._introduction = tuple(messages)
        self._not_introduced = set(self._game.mine) if self.private else set()
        self._holding_back = self.private and not self._game.told
        for message in self._introduction:
            if not self._holding_back:
                self._context.outbox.say_and_keep(message)
            elif message.text:
                self._context.outbox.history.add(message)

    def tell(self, asked: Cards = (), counts: bool = True) -> None:
        """Have what is new announced to whoever is listening."""
        if self._holding_back:
            return
        self._narrator.announce(self.seat, asked, counts)
        for seat in self.heard:
            if seat == self.seat or not self.private:
                self.heard[seat] = self._narrator.announced

    def turn_of(self, seat: int) -> Flow[None]:
        """Bring a player to the keyboard."""
        if seat == self.seat:
            return
        context, name = self._context, self._narrator.people.name(seat)
        preferences = context.preferences
        if self.private:
            self.seat = None
            context.outbox.wipe()
            self._warn_once()
            # Both players need the hand-over, so it is not drawn as a board unless both use one.
            if preferences.frontend == "board":
                preferences.own_frontend = preferences.frontend_of(name)
            yield from HandOver(lambda: _("Pass to {name}, then press Enter.").format(name=name))
        else:
            context.outbox.history.drop_private()
            context.outbox.say_privately(_("It is {name}'s turn.").format(name=name))
        self.seat, preferences.own_frontend, self._holding_back = seat, preferences.frontend_of(name), False
        self.catch_up(seat)
        self.tell()

    def behind(self) -> list[int]:
        return [seat for seat, heard in self.heard.items() if heard < self._narrator.announced]

    def catch_up(self, seat: int) -> None:
        """Tell a player what happened while the headphones were elsewhere."""
        if seat in self._not_introduced:
            self._not_introduced.remove(seat)
            for message in self._introduction:
                self._context.outbox.say(message)
        self._narrator.repeat(self.heard[seat])
        self.heard[seat] = self._narrator.announced

    def leave(self) -> None:
        if self.private and self.seat is not None and not self._game.view().winners:
            self._context.outbox.wipe()
        self._context.preferences.own_frontend = None

    def _warn_once(self) -> None:
        outbox = self._context.outbox
        if not self._warned:
            self._warned = True
            outbox.say_and_keep(_("Cards are private, so use headphones and pass them with the keyboard."))
            if not self._context.terminal.draws:
                outbox.say_and_keep(
                    _("This terminal cannot be erased, so do not read back over another player's turn.")
                )
