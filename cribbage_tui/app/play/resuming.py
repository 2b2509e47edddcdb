"""Carrying on a saved game."""

from cribbage_tui.app.context.context import Room
from cribbage_tui.app.play.game_flow import play
from cribbage_tui.app.questions.lists import start_menu
from cribbage_tui.app.questions.question import Flow
from cribbage_tui.storage.faults import Unreadable
from cribbage_tui.storage.games import GameFile, SavedGame
from cribbage_tui.text.dates import day_and_time
from cribbage_tui.text.language import _, listed
from cribbage_tui.text.people import People


def resume_last(room: Room) -> Flow[None]:
    if games := _saved_games(room):
        yield from _resume(room, games[0])


def choose_game(room: Room) -> Flow[None]:
    if games := _saved_games(room):
        choices = [(_label(room, game), game) for game in games]
        if game := (yield from start_menu(_("Continue which game?"), choices)):
            yield from _resume(room, game)


def _saved_games(room: Room) -> list[SavedGame]:
    games = []
    for found in room.games.unfinished():
        if isinstance(found, SavedGame):
            games.append(found)
        else:
            room.say(str(found))
    if not games:
        room.say(_("There is no saved game to continue."))
    return games


def _label(room: Room, game: SavedGame) -> str:
    table = game.table
    people = People(table.players, table.rules, room.wording)
    sides = (
        _("{names} {score}").format(names=people.names(table.rules.seats_of(side)), score=score)
        for side, score in enumerate(table.view().scores)
    )
    return _("{scores}; {date}").format(scores=listed(sides, with_and=False), date=day_and_time(game.saved))


def _resume(room: Room, game: SavedGame) -> Flow[None]:
    try:
        file = GameFile.resume(room.games, game.path)
    except Unreadable as fault:
        room.say(str(fault))
    else:
        yield from play(room, file)
