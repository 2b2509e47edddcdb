"""After a wrong total: ask kind by kind until it is accounted for, then name the cards that were missed."""

from collections.abc import Callable
from functools import partial

from cribbage_tui.app.context.context import Context
from cribbage_tui.app.questions.fields import Field, Number, points_up_to
from cribbage_tui.app.questions.lists import Menu
from cribbage_tui.app.questions.question import Flow
from cribbage_tui.engine.cards import Cards, count_of
from cribbage_tui.engine.scoring import Combination, Kind
from cribbage_tui.practice.diagnosis import Evidence, evidence, follows_from, kinds_to_ask, next_to_ask, to_point_out
from cribbage_tui.practice.drills import Drill
from cribbage_tui.practice.entries import Entry, spaced
from cribbage_tui.text.language import _, lines
from cribbage_tui.text.learn import skills
from cribbage_tui.text.typed.cards import pick_cards


def find_out_why(context: Context, drill: Drill, claim: int, note: Callable[[Entry], None]) -> Flow[None]:
    said: dict[Kind, int] = {}
    while kind := next_to_ask(drill, claim, said):
        if not said:
            context.outbox.say_privately(_("Let us find out why. To skip this, press Enter with no number."))
        points = yield from Number(partial(skills.kind_question, kind), points_up_to(drill.best), optional=True)
        if points is None:
            break
        said[kind] = points
    said |= follows_from(drill, claim, said)
    shown, findings = Evidence(), []
    for kind, points in said.items():
        missed = yield from _point_out(context, drill, kind, to_point_out(drill, kind, points))
        shown |= evidence(drill, kind, points, missed)
        if points != drill.score.of_kind(kind).total:
            findings.append(skills.finding(drill, kind, points, missed, context.wording))
    if shown.found or shown.missed:
        found, not_found = spaced(sorted(shown.found)), spaced(sorted(shown.missed))
        note(Entry("diagnosis", cards=spaced(drill.all_cards), found=found, missed=not_found))
    if not findings and len(said) == len(kinds_to_ask(drill)):
        findings.append(_("Each of those is right; only the total was not."))
    context.outbox.say_and_keep(lines(*findings))
    if drill.starter and said.get("fifteen", 0) > drill.score.of_kind("fifteen").total:
        yield from _check_fifteen(context, drill.all_cards)


def _point_out(context: Context, drill: Drill, kind: Kind, number: int) -> Flow[tuple[Combination, ...]]:
    """Only the player knows which of several they missed."""
    missed: tuple[Combination, ...] = ()
    while len(missed) < number:
        left = [each for each in drill.score.of_kind(kind).combinations if each not in missed]
        choices = (*((context.wording.cards(each.cards), each) for each in left), (_("I am not sure"), None))
        prompt = _("And which other?") if missed else skills.which_question(kind)
        if not (chosen := (yield from Menu(prompt, choices))):
            break
        missed += (chosen,)
    return missed


def _check_fifteen(context: Context, cards: Cards) -> Flow[None]:
    label = _("Type the cards of a fifteen that you counted and was not named, or press Enter:")
    if picked := (yield from Field(label, lambda typed: pick_cards(typed, cards, context.wording, any_suit=True))):
        counted = _("That fifteen is among those named, and it scores only once.") if count_of(picked) == 15 else ""
        context.outbox.say_and_keep(lines(skills.added_up(picked, context.wording), counted))
