"""Asking a player at this keyboard for a discard or a card."""

from cribbage_tui.app.coach import thinking
from cribbage_tui.app.context.context import Context
from cribbage_tui.app.play import exchange, taking_back
from cribbage_tui.app.play.asker import Asker
from cribbage_tui.app.play.game_so_far import GameSoFar
from cribbage_tui.app.play.hot_seat import HotSeat
from cribbage_tui.app.play.narrator import Narrator
from cribbage_tui.app.questions.cards import CardsForCrib, CardToPlay
from cribbage_tui.app.questions.from_memory import CardFromMemory
from cribbage_tui.app.questions.question import Flow, Pause
from cribbage_tui.engine.actions import Discard, Play
from cribbage_tui.engine.cards import Card
from cribbage_tui.engine.views import View
from cribbage_tui.text import prompts
from cribbage_tui.text.advice import remark
from cribbage_tui.text.language import _
from cribbage_tui.text.message import Message


class Turns:
    """Each method brings a player to the keyboard, asks, sends the move, and has it told."""

    def __init__(self, context: Context, game: GameSoFar, narrator: Narrator, hot_seat: HotSeat, asker: Asker) -> None:
        self._context, self._game, self._narrator = context, game, narrator
        self._hot_seat, self._asker, self._teacher = hot_seat, asker, asker.teacher

    def discard(self, seat: int) -> Flow[None]:
        yield from self._hot_seat.in_private(seat)
        seen = self._game.view(seat)
        due = seen.rules.discards(seat, seen.dealer)
        question = CardsForCrib(
            lambda: prompts.discard(seen, self._narrator.people, self._hot_seat.shared), seen.hand, due
        )
        cards = yield from self._asker.ask(seat, question)
        if cards is not None:
            yield from self._make(seen, Discard(seat, cards))

    def play(self, seat: int) -> Flow[None]:
        seen, hot_seat = self._game.view(seat), self._hot_seat
        card = None
        while card is None:
            if self._game.has_moved(seat):
                return
            if hot_seat.mode == "aloud":
                yield from hot_seat.in_public(seat, shows_cards=False)
                card = yield from self._ask_card(CardFromMemory, seen)
            if card is None:
                yield from hot_seat.in_private(seat)
                card = yield from self._ask_card(CardToPlay, seen)
        yield from self._make(seen, Play(seat, card))

    def play_last_card(self, seat: int) -> Flow[None]:
        (card,) = self._game.view(seat).hand
        yield from exchange.send_move(self._game, Play(seat, card), "automatic")
        yield from self._hot_seat.tell()

    def _ask_card(self, kind: type[CardToPlay | CardFromMemory], seen: View) -> Flow[Card | None]:
        """None if the player goes into a private look, or comes out of one."""
        narrator, shared = self._narrator, self._hot_seat.shared
        count_said = narrator.count_just_said
        question = kind(lambda: prompts.play(seen, narrator.people, shared, count_said), seen.hand, seen.pile)
        question.backs_out = self._hot_seat.mode == "aloud" and not shared
        return (yield from self._asker.ask(seen.seat, question))

    def _make(self, seen: View, choice: Discard | Play) -> Flow[None]:
        """Send a discard or a card. Whatever is for the player alone comes before the headphones are taken off.

        One that the teacher stops is not sent, and so is asked for again.
        """
        hot_seat, game = self._hot_seat, self._game
        if self._teacher:
            allowed = yield from self._teacher.lets_through(seen, choice)
            if not allowed:
                return
        yield from exchange.send_move(game, choice, self._asker.aid)
        told_first = not hot_seat.leaving_headphones
        if told_first:
            yield from hot_seat.tell()
        tutored = self._context.settings.tutor and game.setup.hints and not game.moves[game.told].automatic
        if tutored and not self._teacher and not game.view().winners and hot_seat.seat is not None:
            yield from self._tutor(seen, choice)
        if isinstance(choice, Discard):
            hot_seat.say_kept(choice.seat)
        if not told_first:
            yield from hot_seat.tell()

    def _tutor(self, seen: View, made: Discard | Play) -> Flow[None]:
        judgement = yield from thinking.judgement(seen, made)
        if judgement.cost.is_costly:
            said = _("Tutor: {remark}").format(remark=remark(judgement, self._context.wording))
            self._context.outbox.say_and_keep(Message(said, private=True))
            if taking_back.is_allowed(self._game) and self._context.terminal.interactive:
                yield from Pause(lambda: _("U takes it back, and Enter goes on."))
