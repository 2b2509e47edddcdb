"""The review of a game, in words."""

from cribbage_tui.engine.actions import Discard
from cribbage_tui.engine.views import View
from cribbage_tui.practice.review import Decision, Review, Swing
from cribbage_tui.text.cards import Wording
from cribbage_tui.text.coach.advice import percent
from cribbage_tui.text.counts import about, points
from cribbage_tui.text.language import _, lines, ngettext


def heading(review: Review, name: str) -> str:
    title = _("Review for {name}.").format(name=name) if name else _("Review of your game.")
    if not review.costliest:
        return lines(title, _("None of your decisions was a costly one."))
    cost = ngettext(
        "In {n} decision, you gave up about {points}.",
        "In {n} decisions, you gave up about {points}.",
        review.decisions,
    ).format(n=review.decisions, points=about(review.points))
    return lines(title, cost if round(review.points, 1) else "", _("Chances of winning are as between equal players."))


def situation(made: Decision, wording: Wording, with_needs: bool) -> str:
    seen = made.seen
    held = _("In round {round}, you held {cards}.").format(round=seen.round, cards=wording.cards(seen.hand))
    if isinstance(made.action, Discard):
        ours = seen.rules.side_of(seen.dealer) == seen.rules.side_of(made.action.seat)
        own = _("You put {cards} in your side's crib.") if seen.rules.teams else _("You put {cards} in your crib.")
        sentence = own if ours else _("You put {cards} in an opponent's crib.")
        move = sentence.format(cards=wording.cards(made.action.cards))
    else:
        sentence = _("You played {card} after {pile}.") if seen.pile else _("You led {card}.")
        move = sentence.format(card=wording.card(made.action.card), pile=wording.cards(seen.pile) if seen.pile else "")
    return lines(held, needs(seen) if with_needs else "", move)


def needs(seen: View) -> str:
    assert seen.seat is not None
    rules, side = seen.rules, seen.rules.side_of(seen.seat)
    nearest = max(score for other, score in enumerate(seen.scores) if other != side)
    sentence = _("Points needed: {ours} for you, and {theirs} for an opponent.")
    return sentence.format(ours=rules.score_limit - seen.scores[side], theirs=rules.score_limit - nearest)


def turning_point(swing: Swing | None) -> str:
    if swing is None:
        return ""
    if swing.after in (0, 1):
        sentence = _("The game turned in its last round, which you began with a chance of {before} percent.")
    else:
        sentence = _("The game turned in round {round}, when your chance went from {before} to {after} percent.")
    return sentence.format(round=swing.round, before=percent(swing.before), after=percent(swing.after))


def miscounts(review: Review) -> str:
    if not review.miscounts:
        return _("You lost nothing to miscounts.")
    missed = ngettext("You missed the true count {n} time.", "You missed the true count {n} times.", review.miscounts)
    return lines(
        missed.format(n=review.miscounts),
        _("That left {points} unscored.").format(points=points(review.unclaimed)) if review.unclaimed else "",
        _("That gave {points} to opponents.").format(points=points(review.conceded)) if review.conceded else "",
    )


def calls(review: Review) -> str:
    overlooked = _("Wrong claims that you did not catch were worth {points}.").format(points=points(review.overlooked))
    return lines(
        _("Your calls mugged {points}.").format(points=points(review.mugged)) if review.mugged else "",
        overlooked if review.overlooked else "",
    )


def luck(beyond_mean: float | None) -> str:
    if beyond_mean is None:
        return ""
    if not round(beyond_mean):
        return _("As for luck, the starting cards gave your hands what they do on average.")
    if beyond_mean > 0:
        sentence = _("As for luck, the starting cards gave your hands {points} more than average.")
    else:
        sentence = _("As for luck, the starting cards gave your hands {points} less than average.")
    return sentence.format(points=points(abs(round(beyond_mean))))
