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
from cribbage_tui.table.stand_ins import may_count_unasked, moves_not_own
from cribbage_tui.text.coach import review as words
from cribbage_tui.text.coach.advice import remark
from cribbage_tui.text.game.matches import by_side, which_game
from cribbage_tui.text.language import _, lines
from cribbage_tui.text.people import People
from cribbage_tui.text.program.file_faults import unreadable

SHORT_POINT = 20  # words; a point of the review that has fewer is not worth a stop after it
LOOKED_AT = 500  # finished games, in the search for one of a match


def review_last(context: Context, pauses: bool = True, number: int | None = None) -> Flow[None]:
    """Review the last finished game. Of a match, the player chooses the game, unless its `number` is given."""
    game = _last_finished(context)
    if game is None:
        context.outbox.say_and_keep(_("There is no finished game to review."))
        return
    results: tuple[Result, ...] = ()  # of a match, up to this game
    if game.setup.is_match:
        results = Match.so_far(game.setup, game.earlier, game.result).results
    games_finished = max(len(results), 1)

    if number is not None and not 1 <= number <= games_finished:
        context.outbox.say_and_keep(_("The last match has no finished game {number}.").format(number=number))
        context.exit_status = 2
    elif number is not None and results:
        yield from _review_game_of_match(context, game.setup, results[:number], pauses)
    elif pauses and games_finished > 1:
        yield from review_match(context, game.setup, results)
    else:
        context.outbox.say_and_keep(which_game(game.setup, len(results)))
        yield from _review_saved(context, game, pauses)


def _last_finished(context: Context) -> SavedGame | None:
    """The latest finished game that can be read. It says a word on each faulty file that it passes."""
    for game in context.local_tables.finished():
        if not isinstance(game, Unreadable):
            return game
        context.outbox.say_and_keep(unreadable(game))
    return None


def review_match(context: Context, setup: Setup, results: tuple[Result, ...]) -> Flow[None]:
    """List the games of a match, and review each that is chosen."""
    people = People(setup.players, setup.rules, context.wording)
    choices = []
    for place, result in enumerate(results, 1):
        scores = by_side(enumerate(result.scores), people)
        choices.append((_("Game {number}: {scores}").format(number=place, scores=scores), place))
    menu = MenuWithDefault(lambda: _("Review which game of the match?"), choices)
    while number := (yield from menu):
        yield from _review_game_of_match(context, setup, results[:number], pauses=True)


def _review_game_of_match(context: Context, setup: Setup, results: tuple[Result, ...], pauses: bool) -> Flow[None]:
    """Find and review the game that is the last of `results`. Its file is the latest that has them all."""
    tables = context.local_tables

    def find() -> SavedGame | None:
        games = (each for each in islice(tables.finished(), LOOKED_AT) if isinstance(each, SavedGame))
        alike = (each for each in games if each.setup.options == setup.options)
        return next((each for each in alike if (*each.earlier, each.result) == results), None)

    game = yield from Work(find, _("Looking for that game."))
    if game:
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
    moves = [Moved(0, None, (), seated.views)]  # the start, so that each move is at its number
    moves += [update for update in updates if isinstance(update, Moved)]
    names = {seat: seated.setup.players[seat].name for seat in seated.seats}
    yield from review(context, seated.setup, names, moves, seated.take_backs, pauses)


def review(
    context: Context, setup: Setup, names: dict[int, str], moves: Sequence[Moved], take_backs: int, pauses: bool
) -> Flow[None]:
    """Review a game for each seat in `names`, which has the name under which that seat's games are kept."""
    for seat, player in names.items():
        name = People(setup.players, setup.rules, context.wording).of_seat(seat, "", "{name}")
        if pauses and len(names) > 1:
            yield from Pause(_("Press Enter for the review of {name}.").format(name=name))
        not_own = moves_not_own(moves, seat, may_count_unasked(setup, names))
        found = yield from _work_out(context, moves, seat, not_own)
        has_own_move = any(move.seat == seat and move.number not in not_own for move in moves)
        if has_own_move or not not_own:
            yield from _tell_findings(context, found, name, pauses)
        if not_own:
            yield from _tell_point(context, _what_is_left_out(has_own_move), pauses)
        if take_backs:
            yield from _tell_point(context, _("This game had a take-back, so it is not in your rating."), pauses)
        rating = yield from rating_of(context, player)
        yield from _tell_point(context, rating, pauses)
        if pauses:
            costliest = [made for made, _cost in found.costliest]
            yield from look_back(context, setup, seat, moves, costliest, not_own)


def _what_is_left_out(has_own_move: bool) -> str:
    if has_own_move:
        return _("The moves that were made for you are left out, and this game is not among your wins and losses.")
    return _("Every move was made for you, so this game is not among your wins and losses.")


def _work_out(context: Context, moves: Sequence[Moved], seat: int, not_own: frozenset[int]) -> Flow[reviewing.Review]:
    busy = _("Reviewing: {percent} percent done.")
    decisions = list(reviewing.decisions(moves, seat))
    (judged,) = yield from thinking.judged_games(context, [decisions], busy)
    return (yield from Work(partial(reviewing.review, moves, seat, judged, not_own), busy.format(percent=100)))


def _tell_findings(context: Context, found: reviewing.Review, name: str, pauses: bool) -> Flow[None]:
    heading = words.heading(found, name)  # it is joined to the first costly decision, or else is a point by itself
    for made, cost in found.costliest:
        judgement = yield from thinking.judgement(made.seen, made.action)
        better = remark(judgement, context.wording)
        situation = words.situation(made, context.wording, cost.points is None)
        yield from _tell_point(context, lines(heading, situation, better), pauses)
        heading = ""
    counting = lines(words.miscounts(found), words.calls(found))
    for point in (heading, words.turning_point(found.swing), counting, words.luck(found.luck)):
        yield from _tell_point(context, point, pauses)


def _tell_point(context: Context, point: str, pauses: bool) -> Flow[None]:
    """Say one point of the review, if there is one, after a stop if much has been said."""
    if not point:
        return
    wants_stops = pauses and context.preferences.stops
    if wants_stops and context.outbox.words_said >= SHORT_POINT:
        yield from Pause(lambda: _("Press Enter."))
    context.outbox.say_and_keep(point)
