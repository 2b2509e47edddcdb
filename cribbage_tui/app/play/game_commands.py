"""What the keys answer in a game, and the game's menu."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import TYPE_CHECKING, Any

from cribbage_tui.app.coach import hints
from cribbage_tui.app.context.command_handler import CommandHandler, Leave, Quit
from cribbage_tui.app.context.commands import AT_SHARED_TABLE, COMMANDS, Name
from cribbage_tui.app.context.context import Context
from cribbage_tui.app.context.queries import QUERIES
from cribbage_tui.app.menus.hot_seat import choose_hot_seat, hot_seat_label
from cribbage_tui.app.menus.options import fixed_options
from cribbage_tui.app.menus.rules import rules_reader
from cribbage_tui.app.menus.settings import settings_menu
from cribbage_tui.app.play import taking_back
from cribbage_tui.app.play.game_so_far import GameSoFar
from cribbage_tui.app.play.hot_seat import HotSeat
from cribbage_tui.app.play.narrator import Narrator
from cribbage_tui.app.play.pace import Pace
from cribbage_tui.app.play.scenes import table_scene
from cribbage_tui.app.questions.cards import CardsForCrib
from cribbage_tui.app.questions.lists import Choices, start_menu
from cribbage_tui.app.questions.question import Flow, Question
from cribbage_tui.app.scene import Scene
from cribbage_tui.engine.cards import Cards
from cribbage_tui.engine.events import Counted
from cribbage_tui.engine.views import COUNTING_PHASES
from cribbage_tui.table.link import Bookmark
from cribbage_tui.text import matches, queries
from cribbage_tui.text.language import _, lines

if TYPE_CHECKING:
    from cribbage_tui.app.play.together.table_commands import TableCommands


class GameCommands(CommandHandler):
    """Answers the command keys from the view of whoever is at the keyboard.

    The game's flow tells it what is being asked.
    """

    guards_enter = True

    def __init__(
        self,
        context: Context,
        game: GameSoFar,
        narrator: Narrator,
        pace: Pace,
        hot_seat: HotSeat,
        table: TableCommands | None,
    ) -> None:
        self._context, self.game, self._narrator, self._hot_seat = context, game, narrator, hot_seat
        self._pace, self._table = pace, table
        absent = (*(() if table else AT_SHARED_TABLE), *(() if taking_back.is_allowed(game) else ("undo",)))
        self.commands = tuple(each.name for each in COMMANDS if each.name not in absent)
        self.question: Question[Any] | None = None  # the move for which the player at the keyboard has been asked
        self.hints: Iterator[str] | None = None  # for the hand being counted
        self._hint_at = game.bookmark.hint_at
        self._explained: tuple[int, Counted] | None = None  # what E last gave, and at which move

    def hinted_at(self, told: int) -> bool:
        """Whether a hint was taken for the question that followed so many moves."""
        return self._hint_at == told

    def answer(self, command: Name, again: int) -> str | Flow[None]:
        if command in AT_SHARED_TABLE:
            return self._table.answer(command, again) if self._table else super().answer(command, again)
        seen, people = self.game.view(self._hot_seat.seat), self._narrator.people
        last = self.game.just_counted if self._pace.stopped else None
        if command in ("count", "starter") and last:
            hand = people.hand(last.seat, last.cards, last.crib) if command == "count" else ""
            return lines(hand, people.wording.starter(last.starter))
        if command in ("count", "pile") and self._pace.stopped and (pile := self.game.ended_pile()):
            return QUERIES[command](replace(seen, phase="pegging", pile=pile, counting=()), people)
        if command == "played" and seen.phase == "deal":
            hands = self._counts()[-seen.rules.players - 1 : -1]
            return lines(*(people.hand(each.seat, each.cards) for each in hands))
        if command in ("count", "hand", "played") and seen.phase in COUNTING_PHASES and not seen.counting:
            return _("The cards are shown when the thinking time starts.")
        match command:
            case "score":
                game = self.game
                return lines(
                    queries.scores(seen, people), matches.standing(game.match(), len(game.earlier) + 1, people)
                )
            case "turn" if seen.winners and self._table:
                return lines(queries.turn(seen, people), self._table.who_is_awaited())
            case "explain":
                return self._explain(again)
            case "hint":
                return self._hint(lambda: hints.hint(self._context, seen, again, self._selected))
            case "undo":
                return taking_back.refusal(self.game) or self._take_back()
            case "time":
                timed = self.game.setup.rules.thinking_time
                return _("The clock runs only while you count.") if timed else _("This game has no thinking time.")
            case "options":
                return self._options()
            case "back":
                return self._menu()
            case "quit":
                return self.leave(Quit)
        return QUERIES[command](seen, people)

    def hint_about(self, typed: str) -> str | Flow[None]:
        return self._hint(lambda: hints.hint_about(self._context, self.game.view(self._hot_seat.seat), typed))

    def chat(self, text: str) -> str:
        return self._table.chat(text) if self._table else super().chat(text)

    def survives(self, fault: Exception) -> bool:
        return self._table.survives(fault) if self._table else super().survives(fault)

    def tell_news(self) -> None:
        """The table's own news, and the discards that others make while a lone player is choosing theirs."""
        game = self.game
        if not self._table:
            return
        self._table.tell_news(may_stay=bool(game.mine) and game.has_ended(), match_goes_on=game.match().goes_on)
        while self.question and game.view().phase == "discarding" and len(game.mine) == 1:
            if not game.untold() or game.has_moved(game.mine[0]):
                return
            self._hint_at = game.told + 1 if self.hinted_at(game.told) else self._hint_at
            game.told += 1
            self._hot_seat.tell_at_once()

    def save(self) -> None:
        game = self.game
        heard, mode = tuple(self._hot_seat.heard.values()), self._hot_seat.mode if self._hot_seat.several else None
        bookmark = Bookmark(self._narrator.announced, heard, self._hint_at, mode, game.number)
        if bookmark != game.link.bookmark:
            game.link.save(bookmark)

    def farewell(self) -> str:
        if self._unfinished and self.game.link.saved:
            return _("The match is saved. Goodbye.") if self._in_match else _("The game is saved. Goodbye.")
        return super().farewell()

    def scene(self) -> Scene:
        game, explained = self.game, self.game.just_counted
        if self._explained and self._explained[0] == game.told:
            explained = self._explained[1]
        scene = table_scene(game.events(), game.view(self._hot_seat.seat), self._narrator.people, explained)
        if self._pace.stopped and game.ended_pile():
            return replace(scene, pile=game.ended_pile(), hand=scene.hand if scene.pile is not None else ())
        return scene

    @property
    def _unfinished(self) -> bool:
        return bool(self.game.mine) and (not self.game.view().winners or self.game.match().goes_on)

    @property
    def _in_match(self) -> bool:
        return self.game.setup.is_match

    def _is_saved(self) -> bool:
        self._context.writer.retry()
        return self.game.link.saved

    def _counts(self) -> list[Counted]:
        return [event for event in self.game.events() if isinstance(event, Counted)]

    def _count_before(self, steps: int) -> Counted | None:
        counts = self._counts()
        return counts[-1 - steps] if steps < len(counts) else None

    def _explain(self, again: int) -> str:
        if not (counted := self._count_before(again)):
            return _("There is no earlier count.") if self._count_before(0) else _("No hand has been counted yet.")
        self._explained = self.game.told, counted
        return queries.explanation(counted, self._narrator.people)

    def _hint(self, on_move: Callable[[], Flow[None]]) -> str | Flow[None]:
        if not self.game.setup.hints:
            return _("Hints are off at this table.")
        if not self.question:
            return _("There is nothing to decide just now.")
        if self._hot_seat.seat is None:
            return _("Hints are given in a private look, which H opens.")
        self._hint_at = self.game.told
        if self.hints:
            return next(self.hints)
        return on_move()

    @property
    def _selected(self) -> Cards:
        return self.question.selected if isinstance(self.question, CardsForCrib) else ()

    def _take_back(self) -> str:
        """It leaves the game's flow, which finds that the host has sent the game afresh."""
        said = taking_back.take_back(self.game, self._context.wording)
        if not self.game.next_game():
            return said
        self._context.outbox.say_and_keep(said)
        raise Leave

    def _options(self) -> Flow[None]:
        yield from fixed_options(self._context, self.game.setup, self._settings)

    def _settings(self) -> Flow[None]:
        players, mine, seat = self.game.setup.players, self.game.mine, self._hot_seat.seat
        names = [players[each].name for each in mine] if len(mine) > 1 else []
        yield from settings_menu(self._context, names, "" if seat is None else players[seat].name, playing=True)

    def _menu(self) -> Flow[None]:
        def choices() -> Choices[Callable[[], Flow[None]] | None]:
            abandon = _("Abandon the match") if self._in_match else _("Abandon the game")
            ways_out = [(_("Save and leave"), lambda: self.leave(Leave)), (abandon, self.abandon)]
            if not self._unfinished:
                ways_out = [(_("Leave"), lambda: self.leave(Leave))]
            return (
                (_("Continue"), None),
                *([(_("The table"), self._table.menu)] if self._table else []),
                (_("Rules"), lambda: rules_reader(self._context)),
                (_("Options"), self._options),
                (_("Settings"), self._settings),
                *(
                    [(hot_seat_label(self._hot_seat.mode), self._change_mode)]
                    if self._hot_seat.several and self._unfinished
                    else []
                ),
                *ways_out,
            )

        timed = self.game.clock() and self.question
        menu = start_menu(lambda: _("Game menu. The clock is still running:") if timed else _("Game menu:"), choices)
        while chosen := (yield from menu):
            yield from chosen()
            if self._table and chosen == self._table.menu:
                return

    def _change_mode(self) -> Flow[None]:
        if mode := (yield from choose_hot_seat(self._hot_seat.mode)):
            self._hot_seat.mode = mode
            self._context.outbox.say_privately(_("That holds from the next turn."))

    def leave(self, how: type[Exception]) -> Flow[None]:
        if self._table and self._unfinished:
            sure_to_leave = yield from self._table.may_leave(for_good=False)
            if not sure_to_leave:
                return
        if self._is_saved():
            if how is Leave and self._unfinished:
                self._context.outbox.say_and_keep(
                    _("The match is saved.") if self._in_match else _("The game is saved.")
                )
            raise how
        choices = ((_("Keep playing"), None), (_("Leave without saving"), True))
        sure = yield from start_menu(_("The game cannot be saved, so leaving loses its latest moves."), choices)
        if sure:
            raise how

    def abandon(self) -> Flow[None]:
        choices = ((_("No, keep it"), None), (_("Yes, abandon it"), True))
        if self._table:
            sure = yield from self._table.may_leave(for_good=True)
        else:
            question = _("Abandon this match for good?") if self._in_match else _("Abandon this game for good?")
            sure = bool((yield from start_menu(question, choices)))
        if sure:
            gone = self.game.link.abandon()
            done = _("The match is abandoned.") if self._in_match else _("The game is abandoned.")
            self._context.outbox.say_and_keep(done if gone else _("The saved game could not be removed."))
            raise Leave
