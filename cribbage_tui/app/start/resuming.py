"""Carrying on a saved game."""

from collections.abc import Iterator
from itertools import islice

from cribbage_tui.app.context.context import Context
from cribbage_tui.app.play.games import play_here
from cribbage_tui.app.questions.lists import MenuWithDefault
from cribbage_tui.app.questions.question import Flow
from cribbage_tui.spelling import printable
from cribbage_tui.storage.faults import Unreadable
from cribbage_tui.storage.saved_game import SavedGame
from cribbage_tui.storage.table_file import SavedTable
from cribbage_tui.text.dates import day_and_time
from cribbage_tui.text.game.matches import which_game
from cribbage_tui.text.language import _, listed
from cribbage_tui.text.people import People
from cribbage_tui.text.program.file_faults import unreadable

PAGE = 7  # games in one list, so that with "Older games" and "Back" each item has a digit


def resume_last(context: Context) -> Flow[None]:
    if game := next(_saved_games(context), None):
        yield from _resume(context, game)


def choose_game(context: Context) -> Flow[None]:
    saved = _saved_games(context)
    games = list(islice(saved, PAGE + 1))
    while games:
        choices: list[tuple[str, SavedGame | SavedTable | str]] = [
            (_label(context, game), game) for game in games[:PAGE]
        ]
        if games[PAGE:]:
            choices.append((_("Older games"), "older"))
        chosen = yield from MenuWithDefault(_("Continue which game?"), choices)
        if isinstance(chosen, SavedGame | SavedTable):
            yield from _resume(context, chosen)
        games = [*games[PAGE:], *islice(saved, PAGE)] if chosen == "older" else []


def _saved_games(context: Context) -> Iterator[SavedGame | SavedTable]:
    """The games, with a word on each faulty file as it is passed, and one if there is no game at all."""
    any_game = False
    for found in context.local_tables.unfinished():
        if not isinstance(found, Unreadable):
            any_game = True
            yield found
        else:
            context.outbox.say_and_keep(unreadable(found))
    if not any_game:
        context.outbox.say_and_keep(_("There is no saved game to continue."))


def _label(context: Context, game: SavedGame | SavedTable) -> str:
    if isinstance(game, SavedTable):
        names = listed(map(printable, game.place.players or game.place.names or ("",)))
        return _("{names}, across computers; {date}").format(names=names, date=day_and_time(game.saved))
    rules = game.setup.rules
    people = People(game.setup.players, rules, context.wording)
    sides = (
        _("{names} {score}").format(names=people.names(rules.seats_of(side)), score=score)
        for side, score in enumerate(game.scores)
    )
    label = _("{scores}; {date}").format(scores=listed(sides, with_and=False), date=day_and_time(game.saved))
    return f"{which_game(game.setup, len(game.earlier) + 1)} {label}".strip()


def _resume(context: Context, game: SavedGame | SavedTable) -> Flow[None]:
    if isinstance(game, SavedTable):
        from cribbage_tui.app.together.stay import stay_at_table

        yield from stay_at_table(context, lambda: context.shared_tables.rejoin(game))
        return
    try:
        link = context.local_tables.resume(game)
    except Unreadable as fault:
        context.outbox.say_and_keep(unreadable(fault))
    else:
        yield from play_here(context, link)
