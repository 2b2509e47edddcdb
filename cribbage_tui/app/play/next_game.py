"""Going on from a finished game to one of another kind."""

from dataclasses import replace

from cribbage_tui.app.context.context import Context
from cribbage_tui.app.play.game_so_far import GameSoFar
from cribbage_tui.app.questions.lists import Choices, start_menu
from cribbage_tui.app.questions.question import Flow
from cribbage_tui.engine.rules import Rules
from cribbage_tui.practice import runs
from cribbage_tui.strategy.levels import Level
from cribbage_tui.table.record import Finish
from cribbage_tui.table.setup import Setup
from cribbage_tui.text.language import _
from cribbage_tui.text.rating import suggestion


class PlayAnother(Exception):
    """Ends a local table, for a new one."""

    def __init__(self, setup: Setup) -> None:
        self.setup = setup


def suggest_level(context: Context, game: GameSoFar) -> Level | None:
    """After a run of wins or losses, say so, and give the level to offer."""
    if game.shared or not runs.lone_bot(game.setup) or not game.link.saved:
        return None
    if game.take_backs and game.view().winners == game.mine:  # it has added nothing to the run
        return None
    results = (each for each in context.tables.results() if isinstance(each, Finish))
    if not (run := runs.suggestion(results, game.name_of(game.mine[0]))):
        return None
    context.outbox.say_and_keep(suggestion(run.games, run.won, run.level, run.other))
    return run.other


def after_first_game(context: Context, setup: Setup) -> Flow[None]:
    def choices() -> Choices[Rules | None]:
        return (
            (_("Play the easy bot to 61, with no mugging"), Rules(score_limit=61, mugging=False)),
            (_("Play the easy bot to 121"), Rules()),
            (_("Leave"), None),
        )

    if rules := (yield from start_menu(lambda: _("What next?"), choices)):
        context.preferences.change_and_save(opponent="easy")
        raise PlayAnother(replace(setup, rules=rules))
