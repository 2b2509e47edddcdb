"""The menu that Escape opens in a game."""

from functools import partial

from cribbage_tui.app.context.context import Context
from cribbage_tui.app.menus.hot_seat import choose_hot_seat, hot_seat_label
from cribbage_tui.app.menus.options import fixed_options
from cribbage_tui.app.menus.rules import rules_reader
from cribbage_tui.app.menus.settings import settings_menu
from cribbage_tui.app.play import leaving
from cribbage_tui.app.play.game_so_far import GameSoFar
from cribbage_tui.app.play.hot_seat import HotSeat
from cribbage_tui.app.questions.lists import Choices, MenuWithDefault
from cribbage_tui.app.questions.question import Flow, MenuAction
from cribbage_tui.text.language import _


class GameMenu:
    """Leads to the rules, the options, the settings and the ways out."""

    def __init__(self, context: Context, game: GameSoFar, hot_seat: HotSeat) -> None:
        self._context = context
        self._game = game
        self._hot_seat = hot_seat

    def run(self, clock_is_running: bool) -> Flow[None]:
        def prompt() -> str:
            if clock_is_running:
                return _("Game menu. The clock is still running:")
            return _("Game menu:")

        menu = MenuWithDefault(prompt, self._choices)
        while action := (yield from menu):
            is_the_venues = action in (each for _label, each in self._game.venue.menu_items())
            yield from action()
            if is_the_venues:  # what the table does about it is heard in the game
                return

    def options(self) -> Flow[None]:
        yield from fixed_options(self._context, self._game.setup, self._settings)

    def _choices(self) -> Choices[MenuAction | None]:
        context = self._context
        game = self._game
        choices: list[tuple[str, MenuAction | None]] = [
            (_("Continue"), None),
            *game.venue.menu_items(),
            (_("Rules"), partial(rules_reader, context)),
            (_("Options"), self.options),
            (_("Settings"), self._settings),
        ]
        leave = partial(leaving.leave, context, game)
        if not leaving.is_unfinished(game):
            return [*choices, (_("Leave"), leave)]

        if self._hot_seat.several:
            choices.append((hot_seat_label(self._hot_seat.mode), self._change_mode))
        abandon = _("Abandon the match") if game.setup.is_match else _("Abandon the game")
        return [*choices, (_("Save and leave"), leave), (abandon, partial(leaving.abandon, context, game))]

    def _settings(self) -> Flow[None]:
        players = self._game.setup.players
        sharing_keyboard = []
        if self._hot_seat.several:
            sharing_keyboard = [players[seat].name for seat in self._game.mine]
        at_keyboard = ""
        if self._hot_seat.seat is not None:
            at_keyboard = players[self._hot_seat.seat].name
        yield from settings_menu(self._context, sharing_keyboard, at_keyboard, playing=True)

    def _change_mode(self) -> Flow[None]:
        if mode := (yield from choose_hot_seat(self._hot_seat.mode)):
            self._hot_seat.change_mode(mode)
            self._context.outbox.say_privately(_("That holds from the next turn."))
