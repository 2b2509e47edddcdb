"""Asking a player at this keyboard for a claim or a call."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import repeat

from cribbage_tui.app.context.context import Context
from cribbage_tui.app.play import exchange
from cribbage_tui.app.play.asker import Asker
from cribbage_tui.app.play.game_so_far import GameSoFar
from cribbage_tui.app.play.hot_seat import HotSeat
from cribbage_tui.app.play.narrator import Narrator
from cribbage_tui.app.questions.fields import CallFor, ClaimFor
from cribbage_tui.app.questions.question import Flow, Pause, worded
from cribbage_tui.engine.actions import Call, Claim
from cribbage_tui.engine.counting import worth_shown
from cribbage_tui.engine.events import Awarded, Claimed, Counted
from cribbage_tui.engine.scoring import is_right
from cribbage_tui.engine.views import COUNTING_PHASES, View
from cribbage_tui.practice.entries import NO_CLAIM, Entry, spaced
from cribbage_tui.table.record import Aid
from cribbage_tui.text import calls, prompts, queries
from cribbage_tui.text.advice import counting_hints
from cribbage_tui.text.counts import verdict
from cribbage_tui.text.message import Message


class CountingTurns:
    """Has hands counted, and keeps each answer in its player's progress. `miscounted` asks for a pause."""

    def __init__(self, context: Context, game: GameSoFar, narrator: Narrator, hot_seat: HotSeat, asker: Asker) -> None:
        self._context, self._game, self._narrator = context, game, narrator
        self._hot_seat, self._asker, self._teacher = hot_seat, asker, asker.teacher
        # Of the pauses after a wrong claim, only the one that ends a round is known to have been open on leaving.
        wrong = game.just_counted is not None and not game.just_counted.right
        self.miscounted = wrong and game.view().phase not in COUNTING_PHASES

    def claim(self, seat: int) -> Flow[None]:
        game = self._game
        seen = yield from self._show_cards(seat)
        if seen is None:
            return
        overheard = seen.rules.called_muggins and seen.rules.left_of(seat) in game.mine
        hints = repeat(calls.hint()) if overheard else counting_hints(worth_shown(seen))
        points, seconds = yield from self._ask(seat, self._claim_question(seen), hints)
        if self._teacher and points is not None:
            allowed = yield from self._teacher.lets_claim_through(points, worth_shown(seen))
            if not allowed:
                return
        aid: Aid = "unaided" if overheard else self._asker.aid
        yield from self._send(seat, None if points is None else Claim(seat, points), aid, seconds)
        if not game.moves[game.told].automatic:
            made = game.latest[0]
            assert isinstance(made, Claimed | Counted)
            claim = made.points if isinstance(made, Claimed) else made.claim
            right = self._add_progress(seat, seen, claim, seconds, aid, self._mugged())
            self.miscounted = not right and isinstance(made, Counted)
        yield from self._hot_seat.tell(asked=seen.counting)

    def call(self, seat: int) -> Flow[None]:
        game = self._game
        seen = yield from self._show_cards(seat)
        if seen is None:
            return
        question = self._call_question(seen)
        points, seconds = yield from self._ask(seat, question, repeat(calls.hint()))
        yield from self._send(seat, None if points is None else Call(seat, points), "unaided", seconds)
        counted = self._game.just_counted
        assert counted and counted.call
        if not game.moves[game.told].automatic:
            self.miscounted = not counted.called_right
            if counted.call.points is not None and not question.passed:
                self._add_progress(seat, seen, counted.call.points, seconds, "unaided")
        yield from self._hot_seat.tell(asked=seen.counting)

    def note_verdict(self) -> bool:
        """After each move. Whether it was the call that answered a claim typed here."""
        game, counted = self._game, self._game.just_counted
        if not (counted and counted.call and counted.seat in game.mine) or game.moves[game.told - 1].automatic:
            return False
        self.miscounted = self.miscounted or not counted.right
        if mugged := self._mugged():
            self._context.add_progress(game.name_of(counted.seat), Entry("mugging", mode="game", mugged=mugged))
        return True

    def count_unasked(self, seat: int) -> Flow[None]:
        """Claim or call the true count, for a player who has chosen not to count."""
        yield from exchange.start_clock(self._game, seat)
        if self._game.has_moved(seat):
            return
        seen = self._game.view(seat)
        kind = Call if seen.phase == "calling" else Claim
        yield from exchange.send_move(self._game, kind(seat, worth_shown(seen).total), "automatic")
        yield from self._hot_seat.tell()

    def claim_for_practice(self) -> Flow[None]:
        """Have the player count a bot's hand. The bot still claims what it is worth."""
        (seat,) = self._game.mine
        seen = self._game.view(seat)
        points, seconds = yield from self._ask(None, self._claim_question(seen), counting_hints(worth_shown(seen)))
        yield from exchange.take_moves_up_to(self._game, seen.waiting_for[0])
        counted = self._game.just_counted
        assert counted
        self.miscounted = not self._add_progress(seat, seen, points, seconds, self._asker.aid)
        self._context.outbox.say_and_keep(verdict(replace(counted, claim=points), self._context.wording, asked=True))
        yield from self._hot_seat.tell(asked=seen.counting, without=(Counted,))

    def _show_cards(self, seat: int) -> Flow[View | None]:
        """In a timed game they wait for the player's Enter. None if the move has been made meanwhile."""
        game = self._game
        yield from self._hot_seat.in_public(seat, shows_cards=True)
        if game.setup.rules.thinking_time and not (game.clock() or game.has_moved(seat)):
            seen = game.view(seat)
            ready = Pause(lambda: prompts.ready(seen, self._narrator.people, self._hot_seat.shared))
            ready.withdrawn = lambda: game.has_moved(seat)
            yield from ready
        yield from exchange.start_clock(game, seat)
        return None if game.has_moved(seat) else game.view(seat)

    def _ask(self, seat: int | None, question: ClaimFor, hints: Iterator[str]) -> Flow[tuple[int | None, float]]:
        """The points, and the seconds that they took."""
        began = self._context.now()
        self._context.outbox.history.add(Message(worded(question.sentence)))
        question.clock = self._game.thinking if self._game.clock() else None
        points = yield from self._asker.ask(seat, question, hints)
        return points, self._context.now() - began

    def _send(self, seat: int, choice: Claim | Call | None, aid: Aid, seconds: float) -> Flow[None]:
        if choice:
            yield from exchange.send_move(self._game, choice, aid, seconds)
        else:
            yield from exchange.take_moves_up_to(self._game, seat)

    def _claim_question(self, seen: View) -> ClaimFor:
        named = self._names_player(seen)
        return ClaimFor(
            lambda: prompts.count(seen, self._narrator.people, named),
            lambda: queries.count(seen, self._narrator.people),
            lambda: prompts.claim(self._context.wording, seen.counting_crib),
            seen.counting,
            seen.starter,
            seen.rules.best_hand,
        )

    def _call_question(self, seen: View) -> CallFor:
        assert seen.claim is not None
        named = self._names_player(seen)
        question = CallFor(
            lambda: prompts.call(seen, self._narrator.people, named),
            lambda: queries.count(seen, self._narrator.people),
            lambda: prompts.call_field(seen, self._narrator.people, named, self._context.preferences.style.plain),
            seen.counting,
            seen.starter,
            seen.rules.best_hand,
        )
        question.claimed = seen.claim
        return question

    def _names_player(self, seen: View) -> bool:
        return self._hot_seat.shared and not seen.rules.thinking_time  # a timed player has just been named

    def _mugged(self) -> int:
        return sum(each.points for each in self._game.latest if isinstance(each, Awarded) and each.reason == "mugging")

    def _add_progress(
        self, seat: int, seen: View, points: int | None, seconds: float, aid: Aid, mugged: int = 0
    ) -> bool:
        """Gives whether the points were right."""
        worth = worth_shown(seen).total
        right = points is not None and is_right(points, worth, len(seen.counting))
        entry = Entry(
            "answer",
            mode="game",
            cards=spaced((*seen.counting, seen.starter)),
            worth=worth,
            claim=NO_CLAIM if points is None else points,
            right=right,
            hinted=aid == "hinted",
            milliseconds=round(seconds * 1000),
            mugged=mugged,
        )
        if not self._teacher:  # its claims have had help
            self._context.add_progress(self._game.name_of(seat), entry)
        return right
