"""Telling a game's moves, in words and sounds."""

from cribbage_tui.app.context.context import Context
from cribbage_tui.app.play.game_so_far import GameSoFar
from cribbage_tui.engine.cards import Cards
from cribbage_tui.engine.events import Awarded, Counted, Event, GameEnded
from cribbage_tui.text.narration import narrate
from cribbage_tui.text.people import People


class Narrator:
    """Announces each move once, and keeps it in the history. Where several people play, it names no private card."""

    def __init__(self, context: Context, game: GameSoFar) -> None:
        self._context, self._game = context, game
        self.announced = game.told

    @property
    def people(self) -> People:
        setup = self._game.setup
        return People(setup.players, setup.rules, self._context.wording)

    def announce(self, listener: int | None, asked: Cards = (), counts: bool = True) -> None:
        """Announce what is new.

        `asked` is a hand that has just been counted here; without `counts`, so has its verdict.
        """
        game = self._game
        events = game.events(listener if len(game.mine) == 1 else None, self.announced)
        for message in narrate(
            (each for each in events if counts or not isinstance(each, Counted)), self.people, asked
        ):
            self._context.outbox.say_and_keep(message)
        if listener is not None:
            self._sound(events, listener)
        self.announced = game.told

    def repeat(self, start: int) -> None:
        """Say again what was announced after a move."""
        for message in narrate(self._game.events(None, start, self.announced), self.people):
            self._context.outbox.say(message)

    def _sound(self, events: tuple[Event, ...], listener: int) -> None:
        rules, outbox = self._game.setup.rules, self._context.outbox
        for event in events:
            if isinstance(event, Awarded):
                outbox.cue("points_for" if event.side == rules.side_of(listener) else "points_against")
            elif isinstance(event, GameEnded) and event.winners in [(rules.side_of(seat),) for seat in self._game.mine]:
                outbox.cue("win")
