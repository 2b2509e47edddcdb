"""Who is listening, what each player has heard, and the hand-over that keeps cards private.

A solo game is hot-seat with one seat, so every game goes through here. At any moment either everyone listens, on the
speakers, or one `wearer` has the headphones. The game cannot switch the sound itself, so each change is asked for and
waits for Enter, and leaving the headphones first wipes all that was private. `seat` is the player whose cards may be
shown, and the keys answer from that seat's view.

The mode says when headphones are needed: never, for open; for discards and private looks, for aloud; and for discards
and pegging, for headphones. News is announced to whoever is listening, unless it is for everyone: then it is held until
the speakers are back. Whoever has missed some is caught up when they next listen.
"""

from cribbage_tui.app.context.context import Context
from cribbage_tui.app.play.game_so_far import GameSoFar
from cribbage_tui.app.play.narrator import Narrator
from cribbage_tui.app.play.pace import Pace
from cribbage_tui.app.questions.question import Flow, HandOver, Pause
from cribbage_tui.engine.cards import Cards
from cribbage_tui.engine.events import Discarded, StarterTurned
from cribbage_tui.storage.settings import FrontendName
from cribbage_tui.table.hot_seat import HotSeatMode
from cribbage_tui.text.game import hot_seat as words
from cribbage_tui.text.language import _, lines


class HotSeat:
    """Shares one keyboard and one voice among the link's seats."""

    def __init__(
        self, context: Context, game: GameSoFar, narrator: Narrator, pace: Pace, mode: HotSeatMode | None
    ) -> None:
        self._context, self._game, self._narrator, self._pace = context, game, narrator, pace
        self._open_setting = context.settings.open_hands
        self._mode: HotSeatMode = mode or ("open" if self._open_setting else "headphones")
        self.wearer: int | None = None
        self.seat = None if self.several else next(iter(game.mine), None)
        # How many moves each seat has heard.
        self.heard = dict(zip(game.mine, game.bookmark.heard or [0] * len(game.mine), strict=True))
        self._resuming = set(game.mine) if game.told else set()  # these have not yet heard the cards in the count

    @property
    def several(self) -> bool:
        return len(self._game.mine) > 1

    @property
    def mode(self) -> HotSeatMode:
        """The game's own, until it or the setting for open hands is changed. A lone player's hand is open to them."""
        if self._open_setting != self._context.settings.open_hands:
            self._open_setting = self._context.settings.open_hands
            self._mode = "open" if self._open_setting else "headphones"
        return self._mode if self.several else "open"

    def change_mode(self, mode: HotSeatMode) -> None:
        self._mode = mode

    @property
    def everyone_listens(self) -> bool:
        """Whether several people are listening now."""
        return self.several and self.wearer is None

    @property
    def leaving_headphones(self) -> bool:
        return self.wearer is not None and self._is_for_everyone()

    def explanation(self) -> str:
        """For the start of a game."""
        unerased = _("This terminal cannot be erased, so do not read back over another player's turn.")
        return lines(
            words.explanation(self.mode), "" if self._context.terminal.draws or self.mode == "open" else unerased
        )

    def tell(self, asked: Cards = (), without: tuple[type, ...] = ()) -> Flow[None]:
        """Have what is new announced to those whom it is for."""
        narrator = self._narrator
        yield from self._let_dealer_look()
        if self._is_for_everyone():
            yield from self.to_speakers()
        if self.mode != "open":
            without += (Discarded,)  # the hand-over says as much
        listeners = self._game.mine if self.wearer is None else (self.wearer,)
        before = narrator.announced
        if not asked:
            yield from self._pace.before(narrator.words_up_to(self._game.told))
        narrator.announce(listeners if self.seat is None else (self.seat,), asked, without)
        for seat in listeners:
            if self.heard[seat] == before:
                self.heard[seat] = narrator.announced
        if self.everyone_listens and self.mode != "open":
            self.seat = None

    def tell_at_once(self) -> None:
        """For a lone player, who needs no change of listener."""
        self._narrator.announce(self._game.mine)
        self.heard = dict.fromkeys(self.heard, self._narrator.announced)

    def in_private(self, seat: int) -> Flow[None]:
        """Bring a player to the keyboard, to hear their own cards."""
        if self.mode == "open":
            yield from self.in_public(seat, shows_cards=True)
        elif seat != self.wearer:
            yield from self._hand_over(seat)
            self._catch_up(seat)

    def in_public(self, seat: int, shows_cards: bool) -> Flow[None]:
        """Bring a player to the keyboard, with everyone listening."""
        if self.several:
            yield from self.to_speakers()
            if seat != self.seat:
                self._context.outbox.history.drop_private()
            self.seat = seat if shows_cards else None
            self._context.preferences.use_own_frontend(self._frontend_for(seat, everyone_follows=self.mode != "open"))

    def to_speakers(self) -> Flow[None]:
        if self.wearer is not None:
            yield from self._take_off_headphones()
            self._context.preferences.use_own_frontend(self._frontend_for(None, everyone_follows=True))
            yield from HandOver(lambda: _("Switch to the speakers, then press Enter."))
        if (least := min(self.heard.values(), default=self._narrator.announced)) < self._narrator.announced:
            self._narrator.catch_up(least)
            self.heard = dict.fromkeys(self.heard, self._narrator.announced)

    def say_kept(self, seat: int) -> None:
        """Aloud, a player ends their time with the headphones by hearing the cards to remember."""
        if self.mode == "aloud":
            cards = self._context.wording.cards(self._game.view(seat).hand)
            self._context.outbox.say_privately(_("You keep {cards}.").format(cards=cards))

    def begin(self) -> None:
        if self.several and self.mode != "open":
            self._context.preferences.use_own_frontend(self._frontend_for(None, everyone_follows=True))

    def leave(self) -> None:
        if self.wearer is not None:
            self._context.outbox.wipe()
        self._context.preferences.use_own_frontend(None)

    def _is_for_everyone(self) -> bool:
        """Whether the game has come to where no card need be kept private."""
        game, phase = self._game, self._game.view().phase
        if self.mode == "headphones" and phase == "pegging":
            return self._context.settings.play_last_card and all(len(game.view(seat).hand) <= 1 for seat in game.mine)
        return self.mode == "open" or phase != "discarding"

    def _let_dealer_look(self) -> Flow[None]:
        """Aloud, a dealer who has no discard must hear their cards too."""
        seen = self._game.view()
        turned = any(isinstance(event, StarterTurned) for event in self._narrator.unannounced())
        no_discard = seen.dealer in self._game.mine and not seen.rules.discards(seen.dealer, seen.dealer)
        if self.mode == "aloud" and turned and no_discard and not seen.winners:
            yield from self.in_private(seen.dealer)
            self._context.outbox.say_privately(_("As the dealer, you put nothing in the crib."))
            self.say_kept(seen.dealer)

    def _hand_over(self, seat: int) -> Flow[None]:
        preferences, from_speakers = self._context.preferences, self.wearer is None
        yield from self._take_off_headphones()
        if preferences.frontend == "board":  # both players need the hand-over, so it is a board only if both use one
            preferences.use_own_frontend(self._frontend_for(seat, everyone_follows=False))
        yield from HandOver(lambda: words.hand_over(self._narrator.people.name(seat), from_speakers))
        self.seat = self.wearer = seat
        preferences.use_own_frontend(self._frontend_for(seat, everyone_follows=False))

    def _take_off_headphones(self) -> Flow[None]:
        if self.wearer is not None and self._context.outbox.holds_private:  # the wipe would cut it short
            yield from Pause()
        if self.wearer is not None or self.seat is not None:
            self._context.outbox.wipe()
        self.seat = self.wearer = None

    def _catch_up(self, seat: int) -> None:
        narrator, seen = self._narrator, self._game.view(seat)
        if seat in self._resuming and self.mode == "headphones" and seen.phase == "pegging":
            narrator.catch_up(self.heard[seat], with_cards=True)
        elif self.heard[seat] < narrator.announced:
            narrator.catch_up(self.heard[seat])
        self._resuming.discard(seat)
        self.heard[seat] = narrator.announced

    def _frontend_for(self, seat: int | None, everyone_follows: bool) -> FrontendName:
        """A player's own. While everyone must follow, it is the board only if they all use one."""
        preferences, players, usual = self._context.preferences, self._game.setup.players, self._context.settings.view
        everyone = [preferences.frontend_of(players[each].name) or usual for each in self._game.mine]
        own = usual if seat is None else everyone[self._game.mine.index(seat)]
        if not everyone_follows:
            return own
        return next((each for each in (own, *everyone) if each != "board" and each in everyone), "board")
