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
        self._context = context
        self._game = game
        self.announced = game.told  # the number of the last move that has been announced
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
        """The seat whose private events may be told: a lone player's, or none."""
        if len(self._game.mine) == 1:
            return self._game.mine[0]
        return None

    def unannounced(self, stop: int | None = None) -> tuple[Event, ...]:
        return self._game.events(self._own_seat, self.announced, stop)

    def words_up_to(self, move: int) -> int:
        """How many words it would take to announce everything up to this move."""
        messages = narrate(self.unannounced(move), self.people)
        return words_in(*(message.text for message in messages))

    def announce(self, listeners: Iterable[int], asked: Cards = (), without: tuple[type, ...] = ()) -> None:
        """Announce what is new, `without` some kinds of event.

        The sounds take the side of the `listeners`. `asked` is a hand that has just been counted here.
        """
        events = self.unannounced()
        counted_here = asked or self._claimed
        awaits_call = any(isinstance(event, Claimed) for event in events)
        self._claimed = counted_here if awaits_call else ()

        to_say = [event for event in events if not isinstance(event, without)]
        for message in narrate(to_say, self.people, counted_here, self._own_seat):
            self._context.outbox.say_and_keep(message)
        self._sound(events, listeners)
        self.announced = self._game.told
        self._note_count(events)

    def catch_up(self, start: int, with_cards: bool = False) -> None:
        """Tell in short what was announced after a move. `with_cards` names the cards on the table, news or not."""
        game = self._game
        missed = [event for event in game.events(None, start, self.announced) if not isinstance(event, Discarded)]
        cards_missed = sum(isinstance(event, Played) for event in missed)
        if cards_missed <= 1 and not with_cards:  # one card is best told as it was played
            messages = narrate(missed, self.people)
            self._context.outbox.say(lines(*(message.text for message in messages)))
            self._note_count(missed)
        else:
            seen = game.moves[self.announced].views[0]
            self._context.outbox.say(catch_up(missed, seen, self.people, with_cards))
            self._count_said_at = None

    def _note_count(self, events: Iterable[Event]) -> None:
        """Remember whether these events have said the count, so that the next prompt need not."""
        seats_that_played = {event.seat for event in events if isinstance(event, Played)}
        if self._context.wording.braille and self._own_seat is not None:  # a player's own card is not shown there
            seats_that_played.discard(self._own_seat)
        self._count_said_at = self.announced if seats_that_played else None

    def _sound(self, events: tuple[Event, ...], listeners: Iterable[int]) -> None:
        rules = self._game.setup.rules
        listening_sides = {rules.side_of(seat) for seat in listeners}
        if not listening_sides:  # a watcher is on no side
            return
        for event in events:
            if isinstance(event, Awarded):
                self._context.outbox.cue("points_for" if event.side in listening_sides else "points_against")
            elif isinstance(event, GameEnded) and self._is_won_here(event):
                self._context.outbox.cue("win")

    def _is_won_here(self, ended: GameEnded) -> bool:
        """Whether someone at this keyboard has won outright."""
        rules = self._game.setup.rules
        return any(ended.winners == (rules.side_of(seat),) for seat in self._game.mine)
