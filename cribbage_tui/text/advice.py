"""The coach in words: hints, the tutor's remarks and the review."""

from collections.abc import Iterator
from dataclasses import replace

from cribbage_tui.engine.actions import Discard
from cribbage_tui.engine.cards import Cards
from cribbage_tui.engine.scoring import Score
from cribbage_tui.strategy.coach.advice import Advice, DiscardAdvice, Judgement, PlayAdvice
from cribbage_tui.table.review import Decision, Review
from cribbage_tui.text.cards import Wording, rank_name
from cribbage_tui.text.counts import points
from cribbage_tui.text.language import _, decimal, lines, ngettext


def about(number: float) -> str:
    """A mean, with its unit."""
    figure = decimal(number)
    return points(int(figure)) if figure.isdecimal() else _("{mean} points").format(mean=figure)


def counting_hints(score: Score) -> Iterator[str]:
    """Kind after kind. Fifteens are named whether or not there are any, so no hint gives the total away."""
    yield _("Look for fifteens: each set of cards that adds up to 15.")
    if score.of_kind("pair").total:
        yield _("Next, look for pairs.")
    if score.of_kind("run").total:
        yield _("Next, look for runs.")
    if score.of_kind("flush").total:
        yield _("Next, look at the suits, for a flush.")
    if score.of_kind("nobs").total:
        yield _("Next, look for nobs: the jack of the starting card's suit.")
    while True:
        yield _("There is no other kind to look for. Add up what you have found.")


def hint(advice: Advice, hand: Cards, wording: Wording) -> str:
    if isinstance(advice, PlayAdvice):
        play = _("Play {card}.").format(card=wording.card(advice.action.card))
        return f"{play} {_play_reason(advice, wording)}"
    keep = _("Keep {cards}: {points} on average.").format(
        cards=_kept(advice.keep, hand, wording), points=about(advice.hand)
    )
    return lines(keep, _discard_reason(advice))


def remark(judgement: Judgement, wording: Wording) -> str:
    """What would have been better, by how much, and why."""
    best, by = judgement.best, about(judgement.cost)
    if isinstance(best, PlayAdvice):
        better = _("Playing {card} was better by about {points}.").format(
            card=wording.card(best.action.card), points=by
        )
        return lines(better, _play_reason(best, wording))
    better = _("Discarding {cards} was better by about {points}.")
    hand = _("That keeps a hand worth {best} on average, against {made}.").format(
        best=about(best.hand), made=decimal(judgement.expected_hand or 0)
    )
    return lines(better.format(cards=wording.cards(best.action.cards), points=by), _discard_reason(best) or hand)


def review_messages(review: Review, name: str, wording: Wording) -> Iterator[str]:
    heading = _("Review for {name}.").format(name=name) if name else _("Review of your game.")
    cost = ngettext(
        "In {n} decision, you gave up about {points}.",
        "In {n} decisions, you gave up about {points}.",
        review.decisions,
    ).format(n=review.decisions, points=about(review.cost))
    yield lines(heading, cost if review.costliest else _("None of your decisions was a costly one."))
    for made, judgement in review.costliest:
        yield lines(_situation(made, wording), remark(judgement, wording))
    yield _miscounts(review)
    if review.luck is not None:
        yield _luck(review.luck)


def _kept(keep: Cards, hand: Cards, wording: Wording) -> str:
    """By rank alone, unless a card of one of those ranks goes to the crib."""
    ranks = {card.rank for card in keep}
    return replace(wording, suits=any(card.rank in ranks for card in hand if card not in keep)).cards(keep)


def _discard_reason(advice: DiscardAdvice) -> str:
    return {
        "best_hand": "",
        "feeds_crib": _("The discard helps your crib, which makes up for a smaller hand."),
        "starves_crib": _("The discard gives their crib little, which makes up for a smaller hand."),
        "pegs_well": _("These cards peg well, which makes up for a smaller hand."),
        "position": _("At these scores, that gives the best chance to win."),
    }[advice.reason]


def _play_reason(advice: PlayAdvice, wording: Wording) -> str:
    match advice.reason:
        case "sets_up":
            return _("If the reply is {rank}, your {card} then scores {points}.").format(
                rank=rank_name(advice.bait), card=wording.card(advice.answer[0]), points=points(advice.points)
            )
        case "fewest_replies" if advice.replies:
            return ngettext(
                "Only {n} unseen card could score on it.", "Only {n} unseen cards could score on it.", advice.replies
            ).format(n=advice.replies)
    return {
        "only_card": _("It is the only card that you can play."),
        "same_rank": _("All that you can play are of one rank."),
        "wins_game": _("It wins the game."),
        "scores": _("It scores {points}.").format(points=points(advice.points)),
        "under_five": _("With the count under 5, the next card cannot make fifteen."),
        "no_fifteen": _("With the count past 15, nobody can make fifteen."),
        "likely_go": _("It is likely to win the go."),
        "fewest_replies": _("No card that you have not seen could score on it."),
        "position": _("At these scores, that gives the best chance to win."),
        "best_overall": _("It does best over the rest of the pegging."),
    }[advice.reason]


def _situation(made: Decision, wording: Wording) -> str:
    seen = made.seen
    held = _("In round {round}, you held {cards}.").format(round=seen.round, cards=wording.cards(seen.hand))
    if isinstance(made.action, Discard):
        ours = seen.rules.side_of(seen.dealer) == seen.rules.side_of(made.action.seat)
        sentence = _("You put {cards} in your side's crib.") if ours else _("You put {cards} in an opponent's crib.")
        return lines(held, sentence.format(cards=wording.cards(made.action.cards)))
    sentence = _("You played {card} after {pile}.") if seen.pile else _("You led {card}.")
    pile = wording.cards(seen.pile) if seen.pile else ""
    return lines(held, sentence.format(card=wording.card(made.action.card), pile=pile))


def _miscounts(review: Review) -> str:
    if not review.miscounts:
        return _("You lost nothing to miscounts.")
    missed = ngettext("You missed the true count {n} time.", "You missed the true count {n} times.", review.miscounts)
    return lines(
        missed.format(n=review.miscounts),
        _("That left {points} unscored.").format(points=points(review.unclaimed)) if review.unclaimed else "",
        _("That gave {points} to opponents.").format(points=points(review.conceded)) if review.conceded else "",
    )


def _luck(luck: float) -> str:
    if not round(luck):
        return _("As for luck, the starting cards gave your hands what they do on average.")
    if luck > 0:
        sentence = _("As for luck, the starting cards gave your hands {points} more than average.")
    else:
        sentence = _("As for luck, the starting cards gave your hands {points} less than average.")
    return sentence.format(points=points(abs(round(luck))))
