"""Why a discard is the best, in words: all that it gains and loses against a rival."""

from cribbage_tui.strategy.coach.advice import DiscardAdvice, Trade
from cribbage_tui.text.cards import Wording
from cribbage_tui.text.counts import about
from cribbage_tui.text.language import _, decimal, lines, listed

WORTH_NAMING = 0.15  # points


def why_discard(advice: DiscardAdvice) -> str:
    """It follows a sentence that has named the advised discard."""
    if advice.reason != "points" or advice.trade is None:
        return lines(_by_the_scores(advice), _hand_given_up(advice))
    gains, losses = _parts(advice.trade, advice.my_crib, sign=1)
    if gains and losses:
        return _("It {gains}, but {losses}.").format(gains=listed(gains), losses=listed(losses))
    return _("It {gains}.").format(gains=listed(gains)) if gains else ""


def against_biggest_hand(advice: DiscardAdvice, wording: Wording) -> str:
    if advice.trade is None:
        return _("That keeps the biggest hand, {points} on average.").format(points=about(advice.hand))
    if advice.reason != "points":
        return why_discard(advice)
    keeps = _("That keeps {points} on average.").format(points=about(advice.hand))
    gains, losses = _parts(advice.trade, advice.my_crib, sign=-1)
    if not gains or not losses:
        return keeps
    sentence = _("Discarding {cards} {gains}, but {losses}.")
    rival = sentence.format(cards=wording.cards(advice.trade.rival), gains=listed(gains), losses=listed(losses))
    return lines(keeps, rival)


def _by_the_scores(advice: DiscardAdvice) -> str:
    return {
        "points": "",
        "pegs_out": _("The cards kept are likelier to peg out first."),
        "stops": _("The cards kept make it harder for your opponent to peg out."),
        "counts_out": _("The hand is more often enough to go out."),
        "position": _("At these scores, that gives the best chance to win."),
    }[advice.reason]


def _hand_given_up(advice: DiscardAdvice) -> str:
    if advice.trade is None or advice.trade.hand > -WORTH_NAMING:
        return ""
    return _("That matters more than the {points} that the hand loses.").format(points=about(-advice.trade.hand))


def _parts(trade: Trade, my_crib: bool, sign: int) -> tuple[list[str], list[str]]:
    """The gains and the losses of the advised discard, or with a sign of -1 of its rival. The largest come first."""
    # Translators: each of these eight follows "It" or "Discarding two cards", and n is a number of points.
    hand = _("keeps {n} more in the hand"), _("keeps {n} less in the hand")
    pegging = _("pegs {n} better"), _("pegs {n} worse")
    if my_crib:
        crib = _("puts {n} more in your crib"), _("puts {n} less in your crib")
    else:
        crib = _("gives their crib {n} less"), _("gives their crib {n} more")
    parts = (trade.hand, hand), (trade.crib if my_crib else -trade.crib, crib), (trade.pegging, pegging)
    gains, losses = list[str](), list[str]()
    for points, (gain, loss) in sorted(parts, key=lambda part: -abs(part[0])):
        if abs(points) >= WORTH_NAMING:
            told, clause = (gains, gain) if sign * points > 0 else (losses, loss)
            told.append(clause.format(n=decimal(abs(points))))
    return gains, losses
