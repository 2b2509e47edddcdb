"""Carrying on a saved game."""

from cribbage_tui.app.context.context import Context
from cribbage_tui.app.play.game_flow import play
from cribbage_tui.app.questions.lists import start_menu
from cribbage_tui.app.questions.question import Flow
from cribbage_tui.storage.faults import Unreadable
from cribbage_tui.storage.saved_game import SavedGame
from cribbage_tui.text.dates import day_and_time
from cribbage_tui.text.file_faults import unreadable
from cribbage_tui.text.language import _, listed
from cribbage_tui.text.people import People


def resume_last(context: Context) -> Flow[None]:
    if games := _saved_games(context):
        yield from _resume(context, games[0])


def choose_game(context: Context) -> Flow[None]:
    if games := _saved_games(context):
        choices = [(_label(context, game), game) for game in games]
        if game := (yield from start_menu(_("Continue which game?"), choices)):
            yield from _resume(context, game)


def _saved_games(context: Context) -> list[SavedGame]:
    games = []
    for found in context.tables.unfinished():
        if isinstance(found, SavedGame):
            games.append(found)
        else:
            context.outbox.say_and_keep(unreadable(found))
    if not games:
        context.outbox.say_and_keep(_("There is no saved game to continue."))
    return games


def _label(context: Context, game: SavedGame) -> str:
    rules = game.setup.rules
    people = People(game.setup.players, rules, context.wording)
    sides = (
        _("{names} {score}").format(names=people.names(rules.seats_of(side)), score=score)
        for side, score in enumerate(game.scores)
    )
    return _("{scores}; {date}").format(scores=listed(sides, with_and=False), date=day_and_time(game.saved))


def _resume(context: Context, game: SavedGame) -> Flow[None]:
    try:
        link = context.tables.resume(game)
    except Unreadable as fault:
        context.outbox.say_and_keep(unreadable(fault))
    else:
        yield from play(context, link)
