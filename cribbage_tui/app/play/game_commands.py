"""The handler of a game: it passes each command to the part that answers it."""

from dataclasses import replace

from cribbage_tui.app.context.command_handler import CommandHandler, Quit
from cribbage_tui.app.context.commands import AT_SHARED_TABLE, COMMANDS, QUERIES, Name
from cribbage_tui.app.context.context import Context
from cribbage_tui.app.play import leaving, taking_back
from cribbage_tui.app.play.game_hints import GameHints
from cribbage_tui.app.play.game_menu import GameMenu
from cribbage_tui.app.play.game_queries import GameQueries
from cribbage_tui.app.play.game_so_far import GameSoFar
from cribbage_tui.app.play.hot_seat import HotSeat
from cribbage_tui.app.play.narrator import Narrator
from cribbage_tui.app.play.pace import Pace
from cribbage_tui.app.questions.question import Flow
from cribbage_tui.app.scene import Scene, WorkingKeys
from cribbage_tui.table.link import Bookmark
from cribbage_tui.text.language import _


class GameCommands(CommandHandler):
    """Speaks for a game. What is not about the game itself goes to its venue's handler."""

    guards_enter = True

    def __init__(
        self, context: Context, game: GameSoFar, narrator: Narrator, pace: Pace, hot_seat: HotSeat, hints: GameHints
    ) -> None:
        self._context = context
        self.game = game
        self._narrator = narrator
        self.hot_seat = hot_seat
        self._hints = hints
        self._queries = GameQueries(game, narrator, pace, hot_seat)
        self._menu = GameMenu(context, game, hot_seat)
        self.commands = tuple(command.name for command in COMMANDS if self._is_offered(command.name))

    def take_in(self) -> None:
        self.game.take_in()

    def answer(self, command: Name, again: int) -> str | Flow[None]:
        if command in QUERIES:
            return self._queries.answer(command)
        match command:
            case "explain":
                return self._queries.explain(again)
            case "time":
                return self._queries.time()
            case "hint":
                return self._hints.hint(again)
            case "undo":
                return taking_back.take_back(self._context, self.game)
            case "options":
                return self._menu.options()
            case "back":
                return self._menu.run(clock_is_running=bool(self.game.clock() and self._hints.question))
            case "quit":
                return leaving.leave(self._context, self.game, Quit)
        return self.game.venue.handler.answer(command, again)

    def hint_about(self, typed: str) -> str | Flow[None]:
        return self._hints.hint_about(typed)

    def chat(self, text: str) -> str:
        return self.game.venue.handler.chat(text)

    def survives(self, fault: Exception) -> bool:
        return self.game.venue.handler.survives(fault)

    def tell_news(self) -> None:
        """Tell the venue's news, and the discards that others make while a lone player is choosing theirs."""
        self.game.venue.tell_news(self.game)
        while self._another_has_discarded():
            self._hints.carry_to_next_move()
            self.game.advance()
            self.hot_seat.tell_at_once()

    def save(self) -> None:
        hot_seat = self.hot_seat
        bookmark = Bookmark(
            told=self._narrator.announced,
            heard=tuple(hot_seat.heard.values()),
            hint_at=self._hints.taken_at,
            hot_seat=hot_seat.mode if hot_seat.several else None,
            game=self.game.number,
        )
        if bookmark != self.game.link.bookmark:
            self.game.link.save(bookmark)

    def farewell(self) -> str:
        can_be_resumed = leaving.is_unfinished(self.game) and self.game.link.saved
        if not can_be_resumed:
            return super().farewell()
        if self.game.setup.is_match:
            return _("The match is saved. Goodbye.")
        return _("The game is saved. Goodbye.")

    def scene(self) -> Scene:
        game = self.game
        can_take_hints = game.setup.hints and bool(game.mine)
        can_chat = "chat" in self.commands and not game.venue.has_closed
        return replace(self._queries.scene(), keys=WorkingKeys(hint=can_take_hints, chat=can_chat))

    def _is_offered(self, command: Name) -> bool:
        if command in AT_SHARED_TABLE:
            return command in self.game.venue.handler.commands
        if command == "undo":
            return taking_back.is_allowed(self.game)
        return True

    def _another_has_discarded(self) -> bool:
        game = self.game
        is_choosing_alone = self._hints.question and len(game.mine) == 1 and game.view().phase == "discarding"
        return bool(is_choosing_alone) and game.has_untold_move() and not game.has_moved(game.mine[0])
