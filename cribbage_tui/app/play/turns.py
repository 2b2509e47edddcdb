"""Asking a player at this keyboard for a move."""

from collections.abc import Callable
from dataclasses import replace
from typing import TypeVar

from cribbage_tui.app.coach import thinking
from cribbage_tui.app.context.context import Context
from cribbage_tui.app.play import exchange, taking_back
from cribbage_tui.app.play.game_commands import GameCommands
from cribbage_tui.app.play.game_so_far import GameSoFar
from cribbage_tui.app.play.hot_seat import HotSeat
from cribbage_tui.app.play.narrator import Narrator
from cribbage_tui.app.play.pace import Pace
from cribbage_tui.app.play.teacher import Teacher
from cribbage_tui.app.questions.cards import CardsForCrib, CardToPlay
from cribbage_tui.app.questions.fields import ClaimFor
from cribbage_tui.app.questions.from_memory import CardFromMemory
from cribbage_tui.app.questions.question import Flow, Pause, Question
from cribbage_tui.engine.actions import Claim, Discard, Play
from cribbage_tui.engine.cards import Card
from cribbage_tui.engine.counting import true_count
from cribbage_tui.engine.events import Awarded, Counted
from cribbage_tui.engine.scoring import Score
from cribbage_tui.engine.views import View
from cribbage_tui.practice.entries import NO_CLAIM, Entry, spaced
from cribbage_tui.table.record import Aid
from cribbage_tui.text import prompts, queries
from cribbage_tui.text.advice import counting_hints, remark
from cribbage_tui.text.counts import verdict
from cribbage_tui.text.language import _, words_in
from cribbage_tui.text.message import Message
from cribbage_tui.text.people import People

T = TypeVar("T")


class Turns:
    """Each method brings a player to the keyboard, asks, sends the move, and has it told."""

    def __init__(
        self,
        context: Context,
        game: GameSoFar,
        narrator: Narrator,
        pace: Pace,
        hot_seat: HotSeat,
        commands: GameCommands,
        teacher: Teacher | None,
    ) -> None:
        self._context, self._game, self._narrator = context, game, narrator
        self._pace, self._hot_seat, self._commands, self._teacher = pace, hot_seat, commands, teacher
        self._aid: Aid = "unaided"  # for the answer just given
        # Of the pauses after a wrong claim, only the one that ends a round is known to have been open on leaving.
        wrong = any(isinstance(event, Counted) and not event.right for event in game.latest)
        self.miscounted = wrong and game.view().phase != "counting"

    def discard(self, seat: int) -> Flow[None]:
        yield from self._hot_seat.in_private(seat)
        seen = self._game.view(seat)
        due = seen.rules.discards(seat, seen.dealer)
        cards = yield from self._ask(seat, CardsForCrib(self._prompt(prompts.discard, seen), seen.hand, due))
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

    def claim(self, seat: int) -> Flow[None]:
        game = self._game
        yield from self._hot_seat.in_public(seat, shows_cards=True)
        if game.setup.rules.thinking_time and not (game.clock() or game.has_moved(seat)):
            ready = Pause(self._prompt(prompts.ready, game.view(seat)))
            ready.withdrawn = lambda: game.has_moved(seat)
            yield from ready
        yield from exchange.start_clock(game, seat)
        if game.has_moved(seat):
            return
        seen, began = game.view(seat), self._context.now()
        question = self._claim_question(seen)
        question.clock = game.thinking if game.clock() else None
        points = yield from self._ask(seat, question, _worth(seen))
        seconds = self._context.now() - began
        if self._teacher and points is not None:
            allowed = yield from self._teacher.lets_claim_through(points, _worth(seen))
            if not allowed:
                return
        if points is None:
            yield from exchange.take_moves_up_to(game, seat)
        else:
            yield from exchange.send_move(self._game, Claim(seat, points), self._aid, seconds)
        mugged = sum(each.points for each in game.latest if isinstance(each, Awarded) and each.reason == "mugging")
        if not game.moves[game.told].automatic:
            self._add_progress(seat, self._counted(), seconds, mugged)
        yield from self._hot_seat.tell(asked=seen.counting)

    def claim_unasked(self, seat: int) -> Flow[None]:
        """Claim the true count, for a player who has chosen not to count."""
        yield from exchange.start_clock(self._game, seat)
        if self._game.has_moved(seat):
            return
        yield from exchange.send_move(self._game, Claim(seat, _worth(self._game.view(seat)).total), "automatic")
        yield from self._hot_seat.tell()

    def claim_for_practice(self) -> Flow[None]:
        """Have the player count a bot's hand. The bot still claims what it is worth."""
        (seat,) = self._game.mine
        seen, began = self._game.view(seat), self._context.now()
        points = yield from self._ask(None, self._claim_question(seen), _worth(seen))
        seconds = self._context.now() - began
        yield from exchange.take_moves_up_to(self._game, seen.waiting_for[0])
        guess = replace(self._counted(), claim=points)
        self._add_progress(seat, guess, seconds, mugged=0)
        self._context.outbox.say_and_keep(verdict(guess, self._context.wording, asked=True))
        yield from self._hot_seat.tell(asked=seen.counting, without=(Counted,))

    def _ask_card(self, kind: type[CardToPlay | CardFromMemory], seen: View) -> Flow[Card | None]:
        """None if the player goes into a private look, or comes out of one."""
        narrator, shared = self._narrator, self._hot_seat.shared
        count_said = narrator.count_just_said
        question = kind(lambda: prompts.play(seen, narrator.people, shared, count_said), seen.hand, seen.pile)
        question.backs_out = self._hot_seat.mode == "aloud" and not shared
        return (yield from self._ask(seen.seat, question))

    def _make(self, seen: View, choice: Discard | Play) -> Flow[None]:
        """Send a discard or a card. Whatever is for the player alone comes before the headphones are taken off.

        One that the teacher stops is not sent, and so is asked for again.
        """
        hot_seat, game = self._hot_seat, self._game
        if self._teacher:
            allowed = yield from self._teacher.lets_through(seen, choice)
            if not allowed:
                return
        yield from exchange.send_move(game, choice, self._aid)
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

    def _claim_question(self, seen: View) -> ClaimFor:
        self._context.outbox.history.add(Message(queries.count(seen, self._narrator.people)))
        named = self._hot_seat.shared and not seen.rules.thinking_time  # a timed player has just been named
        return ClaimFor(
            lambda: prompts.count(seen, self._narrator.people, named),
            lambda: queries.count(seen, self._narrator.people),
            lambda: prompts.claim(self._context.wording, seen.counting_crib),
            seen.counting,
            seen.starter,
            seen.rules.best_hand,
        )

    def _ask(self, seat: int | None, question: Question[T], worth: Score | None = None) -> Flow[T | None]:
        """Ask for a move, with hints on offer. A count's hints come from what it is worth.

        None if the seat's move is made without the player, as by the clock or a bot that stands in.
        """
        commands, game = self._commands, self._game
        style = self._context.preferences.style
        keys = question.help(style) if self._teacher and self._teacher.keys_are_due() else ""
        if not question.clock:
            yield from self._pace.before(words_in(keys, *question.screen(style).texts))
        self._context.outbox.say(keys)
        if seat is not None:
            if game.has_moved(seat):
                return None
            question.withdrawn = lambda: game.has_moved(seat)
        self._context.outbox.cue("turn")
        commands.question = question
        commands.hints = counting_hints(worth) if worth else None
        answer = yield from question
        commands.question = commands.hints = None
        self._aid = "hinted" if commands.hinted_at(self._game.told) else "unaided"
        return answer

    def _counted(self) -> Counted:
        return next(event for event in self._game.latest if isinstance(event, Counted))

    def _add_progress(self, seat: int, counted: Counted, seconds: float, mugged: int) -> None:
        self.miscounted = not counted.right
        if self._teacher:  # its claims have had help
            return
        entry = Entry(
            "answer",
            mode="game",
            cards=spaced((*counted.cards, counted.starter)),
            worth=counted.score.total,
            claim=NO_CLAIM if counted.claim is None else counted.claim,
            right=counted.right,
            hinted=self._aid == "hinted",
            milliseconds=round(seconds * 1000),
            mugged=mugged,
        )
        self._context.add_progress(self._game.name_of(seat), entry)

    def _prompt(self, words: Callable[[View, People, bool], str], seen: View) -> Callable[[], str]:
        return lambda: words(seen, self._narrator.people, self._hot_seat.shared)


def _worth(seen: View) -> Score:
    assert seen.starter is not None
    return true_count(seen.rules, seen.counting, seen.starter, seen.counting_crib)
