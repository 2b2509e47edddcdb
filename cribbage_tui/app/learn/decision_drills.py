"""The drills in discarding and pegging: a position, a choice, and the coach's verdict."""

import contextlib
import random
from collections import deque
from functools import partial

from cribbage_tui.app.coach import thinking
from cribbage_tui.app.coach.deciding import Deciding
from cribbage_tui.app.coach.rating import latest_games
from cribbage_tui.app.context.command_handler import Leave
from cribbage_tui.app.context.context import Context
from cribbage_tui.app.learn.learning import Learning
from cribbage_tui.app.questions.question import Flow, Pause
from cribbage_tui.engine.actions import Discard, Play
from cribbage_tui.engine.views import View
from cribbage_tui.practice.entries import Entry, spaced
from cribbage_tui.practice.modes import DecisionMode
from cribbage_tui.practice.positions import position_key
from cribbage_tui.practice.skills import DISCARD_SKILLS, PLAY_SKILLS, DecisionSkill
from cribbage_tui.text.language import _

OWN_EVERY = 3  # one question in so many is from the player's own games, while any is left
JUDGED_NOW = 3  # of the latest games; older ones are used only if a review or the rating has judged them


def decision_drill(context: Context, mode: DecisionMode, chance: random.Random) -> Flow[None]:
    yield from _DecisionDrill(context, mode, chance).run()


class _DecisionDrill:
    """One run of a drill, which mixes dealt positions with costly decisions from the player's own games."""

    def __init__(self, context: Context, mode: DecisionMode, chance: random.Random) -> None:
        self._context = context
        self._mode = mode
        self._chance = chance
        self._skills = DISCARD_SKILLS if mode == "discards" else PLAY_SKILLS
        self._learning = Learning(context)
        self._deciding = Deciding(context, _("Practice"))
        self._own_positions: deque[View] = deque()

    def run(self) -> Flow[None]:
        """Ask until the player leaves, and then sum up."""
        with self._context.handled_by(self._deciding), contextlib.suppress(Leave):
            self._own_positions = yield from self._find_own_positions()
            while True:
                yield from self._next_question()
        if self._deciding.asked:
            self._learning.sum_up(self._deciding.tally(), self._skills)

    def _next_question(self) -> Flow[None]:
        is_own = bool(self._own_positions) and self._deciding.asked % OWN_EVERY == 0
        if is_own:
            seen = self._own_positions.popleft()
            self._context.outbox.say_and_keep(_("This is from one of your games."))
        else:
            skill = self._learning.learner.next_skill(self._skills, self._chance)
            seen = yield from thinking.by_the_coach(partial(_deal, skill, self._chance))

        right = yield from self._ask_and_note(seen)
        if is_own and not right:
            self._own_positions.append(seen)  # it comes round again until it is put right
        lesson_was_offered = yield from self._learning.name_blind_spot()
        if not right and not lesson_was_offered:
            yield from Pause()

    def _ask_and_note(self, seen: View) -> Flow[bool]:
        """Put a position, keep the answer in the player's progress, and give whether it was right."""
        began = self._context.now()
        judgement = yield from self._deciding.ask(seen)
        seconds = self._context.now() - began

        right = judgement.cost.is_near
        found, missed = yield from thinking.by_the_coach(partial(_skills_shown, seen, judgement.action))
        hinted = self._deciding.hinted
        entry = Entry(
            "decision",
            mode=self._mode,
            cards=position_key(seen),
            right=right,
            hinted=hinted,
            milliseconds=round(1000 * seconds),
            found="" if hinted else found,
            missed=missed,
        )
        self._learning.note(entry)
        return right

    def _find_own_positions(self) -> Flow[deque[View]]:
        """The player's costly decisions that they have not yet put right, the worst first."""
        context = self._context
        busy = _("Looking through your games: {percent} percent done.")
        games = yield from latest_games(context, context.settings.name, busy)
        games = [game for age, game in enumerate(games) if age < JUDGED_NOW or context.judged.costs(game)]
        judged_games = yield from thinking.judged_games(context, games, busy)

        kind = Discard if self._mode == "discards" else Play
        put_right = self._learning.learner.put_right
        mistakes = []
        for game in judged_games:
            for made, cost in game:
                if cost.is_costly and isinstance(made.action, kind) and position_key(made.seen) not in put_right:
                    mistakes.append((made, cost))
        mistakes.sort(key=lambda mistake: mistake[1].lost, reverse=True)
        return deque(made.seen for made, _cost in mistakes)


# These two import as they run, so that the coach's search and data are loaded on the worker.


def _deal(skill: DecisionSkill, chance: random.Random) -> View:
    from cribbage_tui.practice.decisions import deal_decision

    return deal_decision(skill, chance)


def _skills_shown(seen: View, choice: Discard | Play) -> tuple[str, str]:
    """The skills that a choice has found and the one that it has missed, as an `Entry` keeps them."""
    from cribbage_tui.practice.decisions import shown_by

    shown = shown_by(seen, choice)
    return spaced(sorted(shown.found)), shown.missed or ""
