"""A player's records, in words."""

from collections.abc import Iterator

from cribbage_tui.practice.records import Means, Records
from cribbage_tui.text.cards import Wording
from cribbage_tui.text.counts import about, points
from cribbage_tui.text.language import _, lines, ngettext


def records(kept: Records, wording: Wording) -> str:
    told = []
    if kept.best:
        *cards, starter = kept.best.best_cards
        sentence = _("Your best hand or crib was worth {points}: {cards}, with the {starter}.")
        told.append(
            sentence.format(
                points=points(kept.best.best), cards=wording.cards(tuple(cards)), starter=wording.card(starter)
            )
        )
    for size, means in kept.means.items():
        if sentences := lines(*_means(means)):
            told += (_("These are with six players.") if size == 5 else "", sentences)
    told.append(_("Skunks: {given} given, {taken} taken.").format(given=kept.skunks_given, taken=kept.skunks_taken))
    if run := kept.longest_run:
        sentence = ngettext("Your longest winning run is {n} game.", "Your longest winning run is {n} games.", run)
        told.append(sentence.format(n=run))
    return lines(*told)


def _means(means: Means) -> Iterator[str]:
    sentences = (
        (_("Your average hand is {points}."), means.hand),
        (_("Your average crib is {points}."), means.crib),
        (_("You peg {points} a round, on average."), means.pegging),
    )
    return (sentence.format(points=about(mean)) for sentence, mean in sentences if mean is not None)
