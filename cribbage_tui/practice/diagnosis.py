"""What a player's answer for one kind of combination shows. The total only saves questions."""

from collections.abc import Mapping
from dataclasses import dataclass

from cribbage_tui.engine.scoring import HAND_KINDS, Combination, Kind, one_suit
from cribbage_tui.practice.drills import Drill
from cribbage_tui.practice.skills import Skill, pegging_skill, skill_of

PEGGING_KINDS: tuple[Kind, ...] = ("fifteen", "thirty_one", "pair", "run")


@dataclass(frozen=True)
class Evidence:
    """The skills that an answer shows as found, and as missed."""

    found: frozenset[Skill] = frozenset()
    missed: frozenset[Skill] = frozenset()

    def __or__(self, other: "Evidence") -> "Evidence":
        missed = self.missed | other.missed
        return Evidence((self.found | other.found) - missed, missed)


def kinds_to_ask(drill: Drill) -> tuple[Kind, ...]:
    return HAND_KINDS if drill.starter else PEGGING_KINDS


def next_to_ask(drill: Drill, claim: int, said: Mapping[Kind, int]) -> Kind | None:
    """The kind that is likeliest to explain the rest of a wrong claim, or None once that needs no more asking."""
    left = [kind for kind in kinds_to_ask(drill) if kind not in said]
    if not left or follows_from(drill, claim, said):
        return None
    gap = claim - sum(said.values()) - sum(drill.score.of_kind(kind).total for kind in left)
    if gap > 0 and "flush" in left and _may_explain(drill, "flush", gap):
        return "flush"
    return min(left, key=lambda kind: (not _may_explain(drill, kind, gap), not drill.score.of_kind(kind).total))


def follows_from(drill: Drill, claim: int, said: Mapping[Kind, int]) -> dict[Kind, int]:
    """What the player must have counted for the other kinds, if the claim and the answers so far leave little doubt."""
    true = {kind: drill.score.of_kind(kind).total for kind in kinds_to_ask(drill) if kind not in said}
    rest = claim - sum(said.values())
    if rest == sum(true.values()):
        return true
    if rest <= 0 or (rest < sum(true.values()) and sum(map(bool, true.values())) == 1):
        return {kind: max(rest, 0) if points else 0 for kind, points in true.items()}
    # In a hand worth nothing, once fifteens and pairs are ruled out, more than nobs would give can only be a run.
    if "nothing" in drill.skills and true.keys() == {"run", "flush", "nobs"} and rest > 1 and not one_suit(drill.cards):
        return true | {"run": rest}
    return {}


def _may_explain(drill: Drill, kind: Kind, gap: int) -> bool:
    """Whether missing some combinations of this kind, or seeing some that are not there, would make that gap."""
    part = drill.score.of_kind(kind)
    if gap < 0:
        return bool(part.total) and -gap <= part.total and gap % part.combinations[0].points == 0
    usual = {"run": gap >= 3, "flush": gap in (4, 5) and one_suit(drill.cards), "nobs": gap == 1}
    return usual.get(kind, gap % 2 == 0)


def to_point_out(drill: Drill, kind: Kind, said: int) -> int:
    """How many combinations the player must point out before we know which skill failed; 0 if there is no doubt."""
    part = drill.score.of_kind(kind)
    if not 0 < said < part.total or len(_skills(drill, part.combinations)) == 1:
        return 0
    number, rest = divmod(part.total - said, part.combinations[0].points)
    return 0 if rest else number


def evidence(drill: Drill, kind: Kind, said: int, pointed_out: tuple[Combination, ...] = ()) -> Evidence:
    part = drill.score.of_kind(kind)
    skills = _skills(drill, part.combinations)
    if kind == "flush" and drill.crib:
        skills |= drill.skills & {"crib_flush"}
    if said == part.total:
        return Evidence(found=skills)
    if not skills:
        return Evidence(missed=_seen_where_absent(drill, kind))
    if pointed_out:
        missed = _skills(drill, pointed_out)
        return Evidence(skills - missed if len(pointed_out) == to_point_out(drill, kind, said) else frozenset(), missed)
    # One fifteen too many may be of any size, and with several skills in play a wrong figure blames none of them.
    too_many_fifteens = kind == "fifteen" and said > part.total and drill.starter is not None
    return Evidence(missed=skills) if said == 0 or (len(skills) == 1 and not too_many_fifteens) else Evidence()


def _skills(drill: Drill, combinations: tuple[Combination, ...]) -> frozenset[Skill]:
    if drill.starter is None:
        return frozenset(map(pegging_skill, combinations))
    return frozenset(skill_of(combination, drill.score, drill.crib) for combination in combinations)


def _seen_where_absent(drill: Drill, kind: Kind) -> frozenset[Skill]:
    """Points were claimed for a kind that these cards lack."""
    if drill.starter is None:
        return frozenset({pegging_skill(Combination(kind, (), 0))})
    if "nothing" in drill.skills:
        return frozenset({"nothing"})
    mistaken: dict[Kind, Skill] = {
        "pair": "pair",
        "run": "single_run",
        "flush": "crib_flush" if drill.crib else "hand_flush",
        "nobs": "nobs",
    }
    return frozenset({mistaken[kind]} if kind in mistaken else ())
