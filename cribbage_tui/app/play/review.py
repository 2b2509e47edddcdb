"""The review of a finished game."""

from collections.abc import Sequence
from functools import partial

from cribbage_tui.app.coach import thinking
from cribbage_tui.app.coach.rating import rating_of
from cribbage_tui.app.context.context import Context
from cribbage_tui.app.play.looking_back import look_back
from cribbage_tui.app.questions.question import Flow, Pause, Work
from cribbage_tui.storage.faults import Unreadable
from cribbage_tui.table import review as reviewing
from cribbage_tui.table.messages import Moved, Seated
from cribbage_tui.table.setup import Setup
from cribbage_tui.text import review as words
from cribbage_tui.text.advice import remark
from cribbage_tui.text.file_faults import unreadable
from cribbage_tui.text.language import _, lines
from cribbage_tui.text.people import People

SHORT_POINT = 20  # words; a point of the review that has fewer is not worth a stop after it


def review_last(context: Context, pauses: bool = True) -> Flow[None]:
    for game in context.tables.finished():
        try:
            if isinstance(game, Unreadable):
                raise game
            seated, *updates = context.tables.replay(game)
        except Unreadable as fault:
            context.outbox.say_and_keep(unreadable(fault))
            continue
        assert isinstance(seated, Seated)
        moves = [Moved(0, None, (), seated.views), *(update for update in updates if isinstance(update, Moved))]
        yield from review(
            context,
            seated.setup,
            {seat: seated.setup.players[seat].name for seat in seated.seats},
            moves,
            seated.take_backs,
            pauses,
        )
        return
    context.outbox.say_and_keep(_("There is no finished game to review."))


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
        for point in (heading, words.turning_point(found.swing), words.miscounts(found), words.luck(found.luck)):
            yield from tell(point)
        yield from tell(_("This game had a take-back, so it is not in your rating.") if take_backs else "")
        yield from tell((yield from rating_of(context, player)))
        if pauses:
            yield from look_back(context, setup, seat, moves, [made for made, _cost in found.costliest])
