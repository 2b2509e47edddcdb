"""Telling a player's statistics."""

import os

from cribbage_tui.app.coach.rating import rating_of
from cribbage_tui.app.context.context import Context
from cribbage_tui.app.learn.learners import choose_learner, learner_choice
from cribbage_tui.app.questions.lists import Choices, Menu
from cribbage_tui.app.questions.question import Flow, Work
from cribbage_tui.practice.tallies import Tallies, tallies
from cribbage_tui.storage.faults import Unreadable
from cribbage_tui.storage.progress import foreign_files, known_players
from cribbage_tui.table.players import name_key
from cribbage_tui.table.record import Finish
from cribbage_tui.text.language import _, lines, listed
from cribbage_tui.text.learn import statistics as words
from cribbage_tui.text.learn.records import records
from cribbage_tui.text.program.file_faults import unreadable


def statistics(context: Context) -> Flow[None]:
    def choices() -> Choices[str]:
        parts = (_("Records"), "records"), (_("Skill by skill"), "skills"), (_("Month by month"), "months")
        return (*parts, learner_choice(context))

    summed = yield from _tell(context)
    menu = Menu(lambda: _("More statistics:"), choices)
    while chosen := (yield from menu):
        if chosen == "player":
            yield from choose_learner(context)
            summed = yield from _tell(context)
        elif chosen == "records":
            context.outbox.say_and_keep(
                _records(context, summed) or _("There are no records until a game is finished.")
            )
        else:
            context.outbox.say_and_keep(words.by_skill(summed) if chosen == "skills" else words.by_month(summed))


def tell_statistics(context: Context, in_full: bool) -> Flow[None]:
    summed = yield from _tell(context, in_full)
    context.outbox.say_and_keep(_records(context, summed))


def _records(context: Context, summed: Tallies) -> str:
    return records(summed.records, context.wording) if summed.records else ""


def _tell(context: Context, in_full: bool = False) -> Flow[Tallies]:
    known = known_players(context.home)
    progress = context.progress(context.settings.name)
    if len(known) == 1 and not context.settings.name and not os.path.exists(progress.path):
        progress = context.progress(known[0])
    others = [name for name in known if name_key(name) != name_key(progress.player)]

    tables = context.local_tables

    def add_up() -> tuple[Tallies, list[Unreadable]]:
        games = list(tables.results())
        results = [game for game in games if isinstance(game, Finish)]
        faults = [game for game in games if isinstance(game, Unreadable)]
        faults += (fault for fault in foreign_files(context.home) if fault.path != progress.path)
        try:
            return tallies(progress.whole(), results, progress.player), faults
        except Unreadable as fault:
            return tallies((), results, progress.player), [fault, *faults]

    summed, faults = yield from Work(add_up, _("Adding up your statistics."))
    whose = _("Statistics for {name}.").format(name=progress.player) if progress.player else ""
    elsewhere = _("There are separate statistics for {names}.").format(names=listed(others)) if others else ""
    more = (words.by_skill(summed), words.by_month(summed)) if in_full else ()
    context.outbox.say_and_keep(lines(whose, words.overview(summed), *more, elsewhere, *map(unreadable, faults)))
    context.outbox.say_and_keep((yield from rating_of(context, progress.player)))
    return summed
