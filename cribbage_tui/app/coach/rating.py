"""Telling a player's rating."""

from itertools import islice

from cribbage_tui.app.coach import thinking
from cribbage_tui.app.context.context import Context
from cribbage_tui.app.questions.question import Flow, Work
from cribbage_tui.practice.rating import RATED_GAMES, rating
from cribbage_tui.practice.review import Decision, decisions
from cribbage_tui.text.coach import rating as words
from cribbage_tui.text.language import _


def rating_of(context: Context, player: str) -> Flow[str]:
    """In words, or empty while there are too few decisions to go on."""
    busy = _("Rating your games: {percent} percent done.")
    games = yield from latest_games(context, player, busy)
    return words.rating(rating((yield from thinking.judged_games(context, games, busy))))


def latest_games(context: Context, player: str, busy: str) -> Flow[list[list[Decision]]]:
    """The player's decisions in each of the games that are rated, the latest first."""
    tables = context.local_tables

    def latest() -> list[list[Decision]]:
        games = (list(decisions(moves, seat)) for seat, moves in tables.played_by(player))
        return list(islice(filter(None, games), RATED_GAMES))

    return (yield from Work(latest, busy.format(percent=0)))
