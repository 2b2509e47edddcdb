"""A player's progress and results, added up."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from statistics import median

from cribbage_tui.practice.entries import Entry
from cribbage_tui.practice.learner import Learner
from cribbage_tui.practice.skills import SKILLS, Skill
from cribbage_tui.strategy.bots import LEVELS, Level
from cribbage_tui.table.players import name_key
from cribbage_tui.table.record import Result

RECENT = 1500  # entries that decide which skill is weakest now
STRETCH = 50  # answers compared with as many before them

_MONTH = re.compile(r"\d{4}-(0[1-9]|1[0-2])")


@dataclass(frozen=True)
class Tally:
    right: int
    of: int
    seconds: float | None = None  # the median of the right answers

    @property
    def percent(self) -> int:
        return round(100 * self.right / self.of)


@dataclass(frozen=True)
class Tallies:
    overall: Tally
    trend: tuple[Tally, Tally] | None  # the latest stretch, and the one before
    months: dict[tuple[int, int], Tally]  # by year and month, the latest first
    skills: dict[Skill, Tally]  # the least accurate first
    weakest: Skill | None
    mugged: int
    game_claims: int
    games: dict[Level | None, Tally]  # by the strongest opponent; None when all were people


def tallies(entries: list[Entry], results: Iterable[Result], player: str) -> Tallies:
    answers = [entry for entry in entries if entry.kind == "answer"]
    unaided = [answer for answer in answers if not answer.hinted]
    stretch = min(STRETCH, len(unaided) // 2)
    months: defaultdict[str, list[Entry]] = defaultdict(list)
    for answer in unaided:
        months[answer.time[:7]].append(answer)
    return Tallies(
        overall=_tally(unaided),
        trend=(_tally(unaided[-stretch:]), _tally(unaided[-2 * stretch : -stretch])) if stretch >= 10 else None,
        months={
            (int(month[:4]), int(month[5:])): _tally(months[month])
            for month in sorted(filter(_MONTH.fullmatch, months), reverse=True)
        },
        skills=_by_skill(entries),
        weakest=Learner(entries[-RECENT:]).weakest(),
        mugged=sum(answer.mugged for answer in answers),
        game_claims=sum(answer.mode == "game" for answer in answers),
        games=_by_opponent(results, name_key(player)),
    )


def _tally(answers: list[Entry]) -> Tally:
    times = [answer.milliseconds for answer in answers if answer.right]
    return Tally(len(times), len(answers), _seconds(times))


def _seconds(milliseconds: list[int]) -> float | None:
    return median(milliseconds) / 1000 if milliseconds else None


def _by_skill(entries: list[Entry]) -> dict[Skill, Tally]:
    found: Counter[str] = Counter()
    missed: Counter[str] = Counter()
    for counter, told in ((found, (entry.found for entry in entries)), (missed, (entry.missed for entry in entries))):
        for skills, times in Counter(told).items():
            counter.update(dict.fromkeys(skills.split(), times))
    took: defaultdict[str, list[int]] = defaultdict(list)
    for entry in entries:
        if entry.right:
            for skill in entry.found.split():
                took[skill].append(entry.milliseconds)
    met = {
        skill: Tally(found[skill], found[skill] + missed[skill], _seconds(took[skill]))
        for skill in SKILLS
        if found[skill] or missed[skill]
    }
    return dict(sorted(met.items(), key=lambda item: item[1].right / item[1].of))


def _by_opponent(results: Iterable[Result], key: str) -> dict[Level | None, Tally]:
    won: defaultdict[Level | None, list[bool]] = defaultdict(list)
    for result in results:
        seats = list(zip(result.players, result.sides, strict=True))
        for side in (side for player, side in seats if not player.bot and name_key(player.name) == key):
            levels = [player.bot for player, other in seats if player.bot and other != side]
            won[max(levels, key=LEVELS.index) if levels else None].append(result.winners == (side,))
    return {level: Tally(sum(won[level]), len(won[level])) for level in (*reversed(LEVELS), None) if level in won}
