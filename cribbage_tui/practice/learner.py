"""What a player's answers show, and so what to ask them next."""

import random
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import TypeVar

from cribbage_tui.practice.drills import Drill, deal_drill, skills_in
from cribbage_tui.practice.entries import Entry, spaced
from cribbage_tui.practice.modes import Mode
from cribbage_tui.practice.skills import SKILLS, Skill

S = TypeVar("S", bound=Skill)

MEMORY = 0.9  # how much an answer still weighs after the next one on the same skill
FIRST_INTERVAL, LAST_INTERVAL = 2, 64  # questions until a missed pattern comes back; it doubles with each success
CANDIDATES = 16  # hands dealt for each question, of which the best suited is asked
TOP_LEVEL = 7.0
# A skill's method is given at its third miss, and after that at every eighth, unless those are rare slips.
FIRST_MISSES, LATER_MISSES, LEAST_WEAKNESS = 3, 8, 0.25
HARD_SKILLS = ("fifteen_of_more", "three_of_a_kind", "four_of_a_kind", "double_run", "triple_run", "crib_flush")


@dataclass
class SkillRecord:
    """How one skill has gone lately."""

    tries: float = 0.0
    misses: float = 0.0
    last_met: int = -1000
    interval: int = 0  # 0 when no miss is waiting to be made good
    misses_until_method: int = FIRST_MISSES

    @property
    def weakness(self) -> float:
        """The recent share of misses, held down while there is little to go on."""
        return self.misses / (self.tries + 2.5)

    @property
    def urgency(self) -> float:
        """Once a single miss has been made good, the intervals take over. A blind spot stays urgent."""
        return self.weakness if self.interval == FIRST_INTERVAL or self.weakness > 0.35 else 0.0


class Learner:
    """What one player finds hard, and so what to ask next."""

    def __init__(self, entries: Iterable[Entry] = ()) -> None:
        self.asked = 0
        self.level = 1.0  # about how many combinations a hand should hold
        self.records: defaultdict[str, SkillRecord] = defaultdict(SkillRecord)
        self.put_right: set[str] = set()  # positions that were decided well, with no hint
        self._dealt: set[str] = set()
        for entry in entries:
            self.note(entry)

    def note(self, entry: Entry) -> None:
        if entry.kind == "answer" and entry.mode != "game":
            self.asked += 1
            self._dealt.add(entry.cards)
            if not entry.hinted and entry.mode != "pegging":
                self.level = min(max(self.level + (0.12 if entry.right else -0.3), 1.0), TOP_LEVEL)
        elif entry.kind == "decision":
            self.asked += 1
            if entry.right and not entry.hinted:
                self.put_right.add(entry.cards)
        elif entry.kind == "method":
            self.records[entry.mode].misses_until_method = LATER_MISSES
        for skill in entry.found.split():
            self._met(self.records[skill], missed=False)
        for skill in entry.missed.split():
            self._met(self.records[skill], missed=True)

    def weakest(self, among: Iterable[S]) -> S | None:
        skill = max(among, key=lambda skill: self.records[skill].weakness, default=None)
        return skill if skill and self.records[skill].weakness >= 0.15 else None

    def blind_spot(self, just_missed: Sequence[str]) -> Skill | None:
        """The one of these whose method it is time to give, if any."""
        skill = self.weakest(
            each for each in SKILLS if each in just_missed and self.records[each].misses_until_method <= 0
        )
        return skill if skill and self.records[skill].weakness >= LEAST_WEAKNESS else None

    def next_drill(self, mode: Mode, chance: random.Random) -> Drill:
        skill = self.next_skill(skills_in(mode), chance)
        candidates = [deal_drill(skill, mode, chance) for _ in range(CANDIDATES)]
        if skill == "crib_flush":  # left to fit the level, it would always be the crib whose flush does not count
            candidates = candidates[:3]
        return min(candidates, key=lambda drill: self._misfit(drill, skill))

    def _met(self, record: SkillRecord, missed: bool) -> None:
        record.tries = record.tries * MEMORY + 1
        record.misses = record.misses * MEMORY + missed
        if missed:
            record.interval = FIRST_INTERVAL
            record.misses_until_method -= 1
        elif self.asked - record.last_met >= record.interval / 2:  # a success too soon proves little
            record.interval = record.interval * 2 if record.interval < LAST_INTERVAL else 0
        record.last_met = self.asked

    def next_skill(self, skills: Sequence[S], chance: random.Random) -> S:
        records = {skill: self.records[skill] for skill in skills}
        due = [skill for skill, had in records.items() if 0 < had.interval <= self.asked + 1 - had.last_met]
        if due:
            return min(due, key=lambda skill: records[skill].last_met + records[skill].interval)
        if (weak := self.weakest(skills)) and chance.random() < records[weak].urgency:
            return weak
        # Otherwise one of those not met for longest, so that no blind spot stays hidden.
        return chance.choice(sorted(skills, key=lambda each: (records[each].last_met, each in HARD_SKILLS))[:3])

    def _misfit(self, drill: Drill, skill: Skill) -> float:
        """Besides the skill asked for, a hand should suit the level, and hold what is weak rather than well worn."""
        misfit = 1.3 * abs(len(drill.score.combinations) - self.level) + 100 * (spaced(drill.all_cards) in self._dealt)
        for other in sorted(drill.skills - {skill}):
            record = self.records[other]
            misfit += 4 / (1 + self.asked - record.last_met) * (1 - 2 * record.urgency) - 2 * record.urgency
        return misfit
