"""Putting the question for a move, with its keys, its sound and its hints."""

from collections.abc import Iterator
from typing import TypeVar

from cribbage_tui.app.context.context import Context
from cribbage_tui.app.play.game_commands import GameCommands
from cribbage_tui.app.play.game_so_far import GameSoFar
from cribbage_tui.app.play.pace import Pace
from cribbage_tui.app.play.teacher import Teacher
from cribbage_tui.app.questions.question import Flow, Question
from cribbage_tui.table.record import Aid
from cribbage_tui.text.language import words_in

T = TypeVar("T")


class Asker:
    """Asks for moves of every kind, and knows what help the last answer had."""

    def __init__(
        self, context: Context, game: GameSoFar, pace: Pace, commands: GameCommands, teacher: Teacher | None
    ) -> None:
        self._context, self._game, self._pace, self._commands = context, game, pace, commands
        self.teacher = teacher
        self.aid: Aid = "unaided"

    def ask(self, seat: int | None, question: Question[T], hints: Iterator[str] | None = None) -> Flow[T | None]:
        """With no `hints` of its own, a question has the coach's.

        None if the seat's move is made without the player, as by the clock or a bot that stands in.
        """
        commands, game = self._commands, self._game
        style = self._context.preferences.style
        keys = question.help(style) if self.teacher and self.teacher.keys_are_due() else ""
        if not question.clock:
            yield from self._pace.before(words_in(keys, *question.screen(style).texts))
        self._context.outbox.say(keys)
        if seat is not None:
            if game.has_moved(seat):
                return None
            question.withdrawn = lambda: game.has_moved(seat)
        self._context.outbox.cue("turn")
        commands.question = question
        commands.hints = hints
        answer = yield from question
        commands.question = commands.hints = None
        self.aid = "hinted" if commands.hinted_at(self._game.told) else "unaided"
        return answer
