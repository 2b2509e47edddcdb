"""Playing the games at one table, one after another, until the players leave."""

import contextlib

from cribbage_tui.app.context.command_handler import Leave
from cribbage_tui.app.context.context import Context
from cribbage_tui.app.play.game_flow import GameFlow
from cribbage_tui.app.play.game_so_far import GameSoFar
from cribbage_tui.app.play.local_venue import LocalVenue
from cribbage_tui.app.play.next_game import PlayAnother
from cribbage_tui.app.play.venue import CutShort, Venue
from cribbage_tui.app.questions.question import Flow
from cribbage_tui.table import first_game
from cribbage_tui.table.hot_seat import HotSeatMode
from cribbage_tui.table.link import Link
from cribbage_tui.table.messages import Seated
from cribbage_tui.table.players import Player
from cribbage_tui.table.setup import Setup
from cribbage_tui.text.language import _
from cribbage_tui.text.people import as_seated


def play_new(context: Context, setup: Setup, seed: int | None = None, mode: HotSeatMode | None = None) -> Flow[None]:
    yield from play_here(context, context.local_tables.start(setup, seed), mode)


def play_first_game(context: Context) -> Flow[None]:
    learner, opponent = as_seated((Player(context.settings.name), Player(bot="easy")))
    setup = first_game.setup_for(learner, opponent.name)
    yield from play_here(context, context.local_tables.start_taught(setup))


def play_here(context: Context, link: Link, mode: HotSeatMode | None = None) -> Flow[None]:
    """Play at a table that is all at this computer, and at any other that the players go on to from it."""
    try:
        with contextlib.suppress(Leave), contextlib.closing(link):
            yield from play_games(context, LocalVenue(link), mode)
    except PlayAnother as another:
        yield from play_new(context, another.setup)


def play_games(context: Context, venue: Venue, mode: HotSeatMode | None) -> Flow[None]:
    """Play each game that the venue's link brings."""
    seated = venue.link.receive()
    before = None
    while isinstance(seated, Seated):
        game = GameSoFar(venue, seated, context.now, before)
        flow = GameFlow(context, game, game.bookmark.hot_seat or mode)
        try:
            seated = yield from flow.run(before)
        except CutShort:
            seated = game.next_game
            has_been_given_a_seat_in_it = seated is not None and seated.game == game.number
            if not has_been_given_a_seat_in_it:
                context.outbox.say_and_keep(_("That game ended while you were away."))
        before = game
        mode = flow.hot_seat.mode
