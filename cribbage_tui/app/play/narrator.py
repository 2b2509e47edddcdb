"""Telling a game's moves, in words and sounds."""

from collections.abc import Iterable

from cribbage_tui.app.context.context import Context
from cribbage_tui.app.play.game_so_far import GameSoFar
from cribbage_tui.engine.cards import Cards
from cribbage_tui.engine.events import Awarded, Claimed, Discarded, Event, GameEnded, Played
from cribbage_tui.text.game.catch_up import catch_up
from cribbage_tui.text.game.narration import narrate
from cribbage_tui.text.language import lines, words_in
from cribbage_tui.text.people import People


class Narrator:
    """Announces each move once, and keeps it in the history. Where several people play, it names no private card."""

    def __init__(self, context: Context, game: GameSoFar) -> None:
        self._context, self._game = context, game
        self.announced = game.told
        self._count_said_at: int | None = None  # the move after which the count was last said
        self._claimed: Cards = ()  # a hand that has been counted here, and waits for its call

    @property
    def people(self) -> People:
        setup = self._game.setup
        return People(setup.players, setup.rules, self._context.wording)

    @property
    def count_just_said(self) -> bool:
        return self._count_said_at == self._game.told and bool(self._context.outbox.words_said)

    @property
    def _own_seat(self) -> int | None:
        return self._game.mine[0] if len(self._game.mine) == 1 else None

    def unannounced(self, stop: int | None = None) -> tuple[Event, ...]:
        return self._game.events(self._own_seat, self.announced, stop)

    def words_up_to(self, move: int) -> int:
        return words_in(*(message.text for message in narrate(self.unannounced(move), self.people)))

    def announce(self, listeners: Iterable[int], asked: Cards = (), without: tuple[type, ...] = ()) -> None:
        """Announce what is new, `without` some kinds of event. `asked` is a hand that has just been counted here."""
        events, asked = self.unannounced(), asked or self._claimed
        self._claimed = asked if any(isinstance(event, Claimed) for event in events) else ()
        told = (each for each in events if not isinstance(each, without))
        for message in narrate(told, self.people, asked, self._own_seat):
            self._context.outbox.say_and_keep(message)
        self._sound(events, {self._game.setup.rules.side_of(seat) for seat in listeners})
        self.announced = self._game.told
        self._note_count(events)

    def catch_up(self, start: int, with_cards: bool = False) -> None:
        """Tell in short what was announced after a move. `with_cards` names the cards on the table, news or not."""
        game = self._game
        missed = [event for event in game.events(None, start, self.announced) if not isinstance(event, Discarded)]
        in_full = lines(*(message.text for message in narrate(missed, self.people)))
        in_short = catch_up(missed, game.moves[self.announced].views[0], self.people, with_cards)
        if (
            not with_cards and sum(isinstance(event, Played) for event in missed) <= 1
        ):  # one card is best told as it was played
            self._context.outbox.say(in_full)
            self._note_count(missed)
        else:
            self._context.outbox.say(in_short)
            self._count_said_at = None

    def _note_count(self, events: Iterable[Event]) -> None:
        unshown = self._own_seat if self._context.wording.braille else None
        said = any(isinstance(event, Played) and event.seat != unshown for event in events)
        self._count_said_at = self.announced if said else None

    def _sound(self, events: tuple[Event, ...], sides: set[int]) -> None:
        rules, outbox = self._game.setup.rules, self._context.outbox
        for event in events if sides else ():
            if isinstance(event, Awarded):
                outbox.cue("points_for" if event.side in sides else "points_against")
            elif isinstance(event, GameEnded) and event.winners in [(rules.side_of(seat),) for seat in self._game.mine]:
                outbox.cue("win")
