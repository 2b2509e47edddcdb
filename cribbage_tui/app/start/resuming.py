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
    game = next(_saved_games(context), None)
    if game:
        yield from _resume(context, game)


def choose_game(context: Context) -> Flow[None]:
    """List the saved games a page at a time, and resume the one that is chosen. Files are read only as needed."""
    unread = _saved_games(context)
    games = list(islice(unread, PAGE + 1))  # the one past the page shows whether there are older games
    while games:
        page = games[:PAGE]
        older = games[PAGE:]
        choices: list[tuple[str, SavedGame | SavedTable | str]] = [(_label(context, game), game) for game in page]
        if older:
            choices.append((_("Older games"), "older"))
        chosen = yield from MenuWithDefault(_("Continue which game?"), choices)
        if isinstance(chosen, SavedGame | SavedTable):
            yield from _resume(context, chosen)
        if chosen != "older":
            return
        games = older + list(islice(unread, PAGE))


def _saved_games(context: Context) -> Iterator[SavedGame | SavedTable]:
    """The unfinished games. It says a word on each faulty file as it is passed, and one if there is no game at all."""
    has_found_a_game = False
    for found in context.local_tables.unfinished():
        if isinstance(found, Unreadable):
            context.outbox.say_and_keep(unreadable(found))
        else:
            has_found_a_game = True
            yield found
    if not has_found_a_game:
        context.outbox.say_and_keep(_("There is no saved game to continue."))


def _label(context: Context, game: SavedGame | SavedTable) -> str:
    if isinstance(game, SavedTable):
        return _label_of_shared_table(game)
    return _label_of_local_game(context, game)


def _label_of_shared_table(table: SavedTable) -> str:
    known_names = table.place.players or table.place.names or ("",)
    names = listed(printable(name) for name in known_names)
    return _("{names}, across computers; {date}").format(names=names, date=day_and_time(table.saved))


def _label_of_local_game(context: Context, game: SavedGame) -> str:
    rules = game.setup.rules
    people = People(game.setup.players, rules, context.wording)
    sides = [
        _("{names} {score}").format(names=people.names(rules.seats_of(side)), score=score)
        for side, score in enumerate(game.scores)
    ]
    label = _("{scores}; {date}").format(scores=listed(sides, with_and=False), date=day_and_time(game.saved))
    place_in_match = which_game(game.setup, len(game.earlier) + 1)
    return f"{place_in_match} {label}".strip()


def _resume(context: Context, game: SavedGame | SavedTable) -> Flow[None]:
    if isinstance(game, SavedTable):
        from cribbage_tui.app.together.stay import stay_at_table  # a local game needs none of it

        yield from stay_at_table(context, lambda: context.shared_tables.rejoin(game))
        return
    try:
        link = context.local_tables.resume(game)
    except Unreadable as fault:
        context.outbox.say_and_keep(unreadable(fault))
    else:
        yield from play_here(context, link)
