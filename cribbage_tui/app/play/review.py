"""The review of a finished game."""

from collections.abc import Sequence
from functools import partial
from itertools import islice

from cribbage_tui.app.coach import thinking
from cribbage_tui.app.coach.rating import rating_of
from cribbage_tui.app.context.context import Context
from cribbage_tui.app.play.looking_back import look_back
from cribbage_tui.app.questions.lists import MenuWithDefault
from cribbage_tui.app.questions.question import Flow, Pause, Work
from cribbage_tui.practice import review as reviewing
from cribbage_tui.storage.faults import Unreadable
from cribbage_tui.storage.saved_game import SavedGame
from cribbage_tui.table.match import Match
from cribbage_tui.table.messages import Moved, Seated
from cribbage_tui.table.record import Result
from cribbage_tui.table.setup import Setup
from cribbage_tui.text.coach import review as words
from cribbage_tui.text.coach.advice import remark
from cribbage_tui.text.game.matches import by_side, which_game
from cribbage_tui.text.language import _, lines
from cribbage_tui.text.people import People
from cribbage_tui.text.program.file_faults import unreadable

SHORT_POINT = 20  # words; a point of the review that has fewer is not worth a stop after it
LOOKED_AT = 500  # finished games, in the search for one of a match


def review_last(context: Context, pauses: bool = True, number: int | None = None) -> Flow[None]:
    """Of a match, the player chooses the game, unless its `number` is given."""
    for game in context.local_tables.finished():
        if isinstance(game, Unreadable):
            context.outbox.say_and_keep(unreadable(game))
            continue
        results = Match.so_far(game.setup, game.earlier, game.result).results if game.setup.is_match else ()
        if number is not None and number not in range(1, max(len(results), 1) + 1):
            context.outbox.say_and_keep(_("The last match has no finished game {number}.").format(number=number))
            context.exit_status = 2
        elif number is not None and results:
            yield from _review_game_of_match(context, game.setup, results[:number], pauses)
        elif pauses and len(results) > 1:
            yield from review_match(context, game.setup, results)
        else:
            context.outbox.say_and_keep(which_game(game.setup, len(results)))
            yield from _review_saved(context, game, pauses)
        return
    context.outbox.say_and_keep(_("There is no finished game to review."))


def review_match(context: Context, setup: Setup, results: tuple[Result, ...]) -> Flow[None]:
    people = People(setup.players, setup.rules, context.wording)
    choices = [
        (_("Game {number}: {scores}").format(number=number, scores=by_side(enumerate(result.scores), people)), number)
        for number, result in enumerate(results, 1)
    ]
    menu = MenuWithDefault(lambda: _("Review which game of the match?"), choices)
    while number := (yield from menu):
        yield from _review_game_of_match(context, setup, results[:number], pauses=True)


def _review_game_of_match(context: Context, setup: Setup, results: tuple[Result, ...], pauses: bool) -> Flow[None]:
    """The game is the last of `results`, and its file is the latest that has them all."""
    tables = context.local_tables

    def find() -> SavedGame | None:
        games = (each for each in islice(tables.finished(), LOOKED_AT) if isinstance(each, SavedGame))
        alike = (each for each in games if each.setup.options == setup.options)
        return next((each for each in alike if (*each.earlier, each.result) == results), None)

    if game := (yield from Work(find, _("Looking for that game."))):
        yield from _review_saved(context, game, pauses)
    else:
        context.outbox.say_and_keep(_("That game is not among the finished games at this computer."))


def _review_saved(context: Context, game: SavedGame, pauses: bool) -> Flow[None]:
    try:
        seated, *updates = context.local_tables.replay(game)
    except Unreadable as fault:
        context.outbox.say_and_keep(unreadable(fault))
        return
    assert isinstance(seated, Seated)
    moves = [Moved(0, None, (), seated.views), *(update for update in updates if isinstance(update, Moved))]
    names = {seat: seated.setup.players[seat].name for seat in seated.seats}
    yield from review(context, seated.setup, names, moves, seated.take_backs, pauses)


def review(
    context: Context, setup: Setup, names: dict[int, str], moves: Sequence[Moved], take_backs: int, pauses: bool
) -> Flow[None]:
    """`names` has the seats to review, each with the name under which its games are kept."""

    def tell(point: str) -> Flow[None]:
        if point and pauses and context.preferences.stops and context.outbox.words_said >= SHORT_POINT:
            yield from Pause(lambda: _("Press Enter."))
        context.outbox.say_and_keep(point)

    for seat, player in names.items():
        name = People(setup.players, setup.rules, context.wording).of_seat(seat, "", "{name}")
        if pauses and len(names) > 1:
            yield from Pause(_("Press Enter for the review of {name}.").format(name=name))
        busy = _("Reviewing: {percent} percent done.")
        (judged,) = yield from thinking.judged_games(context, [list(reviewing.decisions(moves, seat))], busy)
        found = yield from Work(partial(reviewing.review, moves, seat, judged), busy.format(percent=100))
        heading = words.heading(found, name)
        for made, cost in found.costliest:
            better = remark((yield from thinking.judgement(made.seen, made.action)), context.wording)
            yield from tell(lines(heading, words.situation(made, context.wording, cost.points is None), better))
            heading = ""
        counting = lines(words.miscounts(found), words.calls(found))
        for point in (heading, words.turning_point(found.swing), counting, words.luck(found.luck)):
            yield from tell(point)
        yield from tell(_("This game had a take-back, so it is not in your rating.") if take_backs else "")
        yield from tell((yield from rating_of(context, player)))
        if pauses:
            yield from look_back(context, setup, seat, moves, [made for made, _cost in found.costliest])
