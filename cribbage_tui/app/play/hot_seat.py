"""Who is at the keyboard, what each player has heard, and the hand-over that keeps cards private."""

from collections.abc import Iterable

from cribbage_tui.app.context.context import Context
from cribbage_tui.app.questions.question import Flow, HandOver
from cribbage_tui.engine.cards import Cards
from cribbage_tui.engine.events import Awarded, Counted, Event, GameEnded
from cribbage_tui.table.table import Table
from cribbage_tui.text.language import _
from cribbage_tui.text.message import Message
from cribbage_tui.text.narration import narrate
from cribbage_tui.text.people import People


class Audience:
    def __init__(self, context: Context, table: Table) -> None:
        self._context, self._table = context, table
        self.seat = table.humans[0] if len(table.humans) == 1 else None  # whose cards may be shown
        self._told = table.event_count  # how far anyone has been told, and so the history goes
        self._heard = dict.fromkeys(table.humans, self._told)
        self._welcome: tuple[Message, ...] = ()
        self._unwelcomed: set[int] = set()
        self._holding_back = False
        self._warned = False

    @property
    def people(self) -> People:
        return People(self._table.players, self._table.rules, self._context.wording)

    @property
    def private(self) -> bool:
        return len(self._table.humans) > 1 and not self._context.settings.open_hands

    def welcome(self, messages: Iterable[Message]) -> None:
        """With headphones each player hears this at their first turn, and a new game starts at the first of those."""
        self._welcome = tuple(messages)
        self._unwelcomed = set(self._table.humans) if self.private else set()
        self._holding_back = self.private and not self._table.moves
        for message in self._welcome:
            if self._holding_back:
                self._context.outbox.history.add(message)
            else:
                self._context.outbox.say_and_keep(message)

    def tell(self, asked: Cards = (), counts: bool = True) -> None:
        """Announce what is new. Where several people play, no announcement holds a private card."""
        if self._holding_back:
            return
        table = self._table
        events = table.events(self.seat if len(table.humans) == 1 else None, self._told)
        for message in narrate(
            (each for each in events if counts or not isinstance(each, Counted)), self.people, asked
        ):
            self._context.outbox.say_and_keep(message)
        self._cue(events)
        self._told = table.event_count
        for seat in self._heard:
            if seat == self.seat or not self.private:
                self._heard[seat] = self._told

    def turn_of(self, seat: int) -> Flow[None]:
        if seat == self.seat:
            return
        context, name = self._context, self._table.players[seat].name
        if self.private:
            self.seat = None
            context.outbox.wipe()
            self._warn_once()
            # Both players need the hand-over, so it is not drawn as a board unless both use one.
            if context.preferences.frontend == "board":
                context.preferences.own_frontend = context.preferences.frontend_of(name)
            changes_frontend = (
                context.preferences.frontend != (context.preferences.frontend_of(name) or context.settings.view)
                and context.terminal.draws
            )
            yield from HandOver(lambda: _("Pass to {name}, then press Enter.").format(name=name), changes_frontend)
        else:
            context.outbox.history.drop_private()
            context.outbox.say_privately(_("It is {name}'s turn.").format(name=name))
        self.seat, context.preferences.own_frontend, self._holding_back = (
            seat,
            context.preferences.frontend_of(name),
            False,
        )
        self.catch_up(seat)
        self.tell()

    def behind(self) -> list[int]:
        return [seat for seat, heard in self._heard.items() if heard < self._told]

    def catch_up(self, seat: int) -> None:
        """Tell a player what happened while the headphones were elsewhere."""
        welcome = self._welcome if seat in self._unwelcomed else ()
        self._unwelcomed.discard(seat)
        for message in (*welcome, *narrate(self._table.events(None, self._heard[seat], self._told), self.people)):
            self._context.outbox.say(message)
        self._heard[seat] = self._told

    def leave(self) -> None:
        if self.private and self.seat is not None and not self._table.view().winners:
            self._context.outbox.wipe()
        self._context.preferences.own_frontend = None

    def _warn_once(self) -> None:
        if not self._warned:
            self._warned = True
            self._context.outbox.say_and_keep(
                _("Cards are private, so use headphones and pass them with the keyboard.")
            )
            if not self._context.terminal.draws:
                self._context.outbox.say_and_keep(
                    _("This terminal cannot be erased, so do not read back over another player's turn.")
                )

    def _cue(self, events: tuple[Event, ...]) -> None:
        if self.seat is None:
            return
        rules = self._table.rules
        for event in events:
            if isinstance(event, Awarded):
                self._context.outbox.cue("points_for" if event.side == rules.side_of(self.seat) else "points_against")
            elif isinstance(event, GameEnded) and event.winners in [(rules.side_of(s),) for s in self._table.humans]:
                self._context.outbox.cue("win")
