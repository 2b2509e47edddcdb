"""A player's statistics: a few sentences, the most useful first."""

from cribbage_tui.practice.skills import Skill
from cribbage_tui.practice.tallies import Tallies, Tally
from cribbage_tui.text.counts import points
from cribbage_tui.text.dates import month_name
from cribbage_tui.text.language import _, capital, decimal, lines, ngettext
from cribbage_tui.text.learn.skills import skill_name
from cribbage_tui.text.levels import the_bot


def overview(tallies: Tallies) -> str:
    told = []
    if tallies.weakest:
        told.append(_("Your weakest skill now is {skill}.").format(skill=skill_name(tallies.weakest)))
        told.append(_skill_line(tallies.weakest, tallies.skills[tallies.weakest]))
    if tallies.overall.of:
        told.append(_line(_("Unaided counts"), tallies.overall))
    if tallies.trend:
        latest, before = tallies.trend
        told.append(_line(_("Your latest counts"), latest))
        told.append(_line(_("The counts before those"), before))
    if tallies.game_claims:
        mugged = _("In games, mugging has cost you {points}.").format(points=points(tallies.mugged))
        told.append(mugged if tallies.mugged else _("In games, you have never been mugged."))
    for level, games in tallies.games.items():
        sentence = ngettext(
            "Against {opponent}, you have won {won} of {n} game.",
            "Against {opponent}, you have won {won} of {n} games.",
            games.of,
        )
        opponent = the_bot(level) if level else _("other people")
        told.append(sentence.format(opponent=opponent, won=games.right, n=games.of))
    if left_out := tallies.games_stood_in:
        sentence = ngettext(
            "{n} game is not among your wins and losses, as it was partly played for you.",
            "{n} games are not among your wins and losses, as they were partly played for you.",
            left_out,
        )
        told.append(sentence.format(n=left_out))
    if not told:
        told.append(_("There are no statistics yet. Practise counting, or play a game."))
    if unread := tallies.unread:
        sentence = ngettext(
            "{n} line of the progress file could not be read.",
            "{n} lines of the progress file could not be read.",
            unread,
        )
        told.append(sentence.format(n=unread))
    return lines(*told)


def by_skill(tallies: Tallies) -> str:
    told = (_skill_line(skill, tally) for skill, tally in tallies.skills.items())
    return lines(*told) or _("No skill has been practised yet.")


def by_month(tallies: Tallies) -> str:
    told = (
        _line(_("{month} {year}").format(month=month_name(month), year=year), tally)
        for (year, month), tally in tallies.months.items()
    )
    return lines(*told) or _("No hand has been counted yet.")


def _skill_line(skill: Skill, tally: Tally) -> str:
    return _line(capital(skill_name(skill)), tally)


def _line(what: str, tally: Tally) -> str:
    if tally.seconds is None:
        sentence = _("{what}: {right} of {of} right, {percent} percent.")
    elif decimal(tally.seconds) == "1":
        sentence = _("{what}: {right} of {of} right, {percent} percent, in about a second.")
    else:
        sentence = _("{what}: {right} of {of} right, {percent} percent, in about {seconds} seconds.")
    seconds = decimal(tally.seconds or 0)
    return sentence.format(what=what, right=tally.right, of=tally.of, percent=tally.percent, seconds=seconds)
