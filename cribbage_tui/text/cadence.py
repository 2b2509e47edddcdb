"""A count as it is said at a table, with a running total: "Fifteen 2, fifteen 4, and a double run is 12."."""

from collections import Counter
from collections.abc import Iterator

from cribbage_tui.engine.scoring import Score
from cribbage_tui.text.language import _, capital, listed, ngettext


def in_cadence(score: Score) -> str:
    """For a hand that scores."""
    total = score.of_kind("fifteen").total
    steps = [_("fifteen {total}").format(total=so_far) for so_far in range(2, total + 1, 2)]
    others = list(_after_fifteens(score))
    for name, points in others:
        total += points
        steps.append(_("{combination} is {total}").format(combination=name, total=total))
    if others and len(steps) > 1:
        return capital(_("{first}, and {last}.").format(first=listed(steps[:-1], with_and=False), last=steps[-1]))
    return capital(listed(steps, with_and=False)) + "."


def _after_fifteens(score: Score) -> Iterator[tuple[str, int]]:
    """Each name with its points. A double or triple run takes in the pairs that make it."""
    runs = score.of_kind("run")
    pairs = Counter(pair.cards[0].rank for pair in score.of_kind("pair").combinations)
    in_runs = {card.rank for run in runs.combinations for card in run.cards}
    doubling = tuple(sorted(number for rank, number in pairs.items() if rank in in_runs))
    size = runs.combinations[0].points if runs.combinations else 0
    name = _multiple_run(doubling, size)
    for rank, number in pairs.items():
        if not (name and rank in in_runs):
            yield {1: _("a pair"), 3: _("three of a kind"), 6: _("four of a kind")}[number], 2 * number
    if name:
        yield name, runs.total + 2 * sum(doubling)
    elif (number := len(runs.combinations)) > 1:
        yield ngettext("{n} run of {size}", "{n} runs of {size}", number).format(n=number, size=size), runs.total
    elif number:
        yield _("a run of {size}").format(size=size), size
    if flush := score.of_kind("flush").total:
        yield _("a flush"), flush
    if score.of_kind("nobs").total:
        yield _("nobs"), 1


def _multiple_run(doubling: tuple[int, ...], size: int) -> str:
    """The usual name, by the number of pairs at each doubled rank. Some runs of six cards have none."""
    names: dict[tuple[int, ...], str] = {
        (1,): _("a double run"),
        (3,): _("a triple run"),
        (1, 1): _("a double double run"),
    }
    name = names.get(doubling, "")
    return _("{run} of {size} cards").format(run=name, size=size) if name and size > 3 else name
