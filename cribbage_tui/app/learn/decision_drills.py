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
    learning, deciding = Learning(context), Deciding(context, _("Practice"))
    skills = DISCARD_SKILLS if mode == "discards" else PLAY_SKILLS
    with context.handled_by(deciding), contextlib.suppress(Leave):
        own = yield from _own_decisions(context, mode, learning)
        while True:
            if is_own := bool(own) and deciding.asked % OWN_EVERY == 0:
                seen = own.popleft()
                context.outbox.say_and_keep(_("This is from one of your games."))
            else:
                skill = learning.learner.next_skill(skills, chance)
                seen = yield from thinking.by_the_coach(partial(_deal, skill, chance))
            began = context.now()
            judgement = yield from deciding.ask(seen)
            seconds, right = context.now() - began, judgement.cost.is_near
            found, missed = yield from thinking.by_the_coach(partial(_shown, seen, judgement.action))
            entry = Entry("decision", mode=mode, cards=position_key(seen), right=right, hinted=deciding.hinted)
            learning.note(
                entry._replace(
                    milliseconds=round(1000 * seconds), found="" if deciding.hinted else found, missed=missed
                )
            )
            if is_own and not right:
                own.append(seen)
            offered = yield from learning.name_blind_spot()
            if not right and not offered:
                yield from Pause()
    if deciding.asked:
        learning.sum_up(deciding.tally(), skills)


def _own_decisions(context: Context, mode: DecisionMode, learning: Learning) -> Flow[deque[View]]:
    """The player's costly decisions that they have not yet put right, the worst first."""
    busy = _("Looking through your games: {percent} percent done.")
    games = yield from latest_games(context, context.settings.name, busy)
    games = [game for at, game in enumerate(games) if at < JUDGED_NOW or context.judged.costs(game)]
    judged = [each for game in (yield from thinking.judged_games(context, games, busy)) for each in game]
    return deque(
        made.seen
        for made, cost in sorted(judged, key=lambda each: -each[1].lost)
        if cost.is_costly
        and isinstance(made.action, Discard if mode == "discards" else Play)
        and position_key(made.seen) not in learning.learner.put_right
    )


# The coach's search and data are loaded on the worker.
def _deal(skill: DecisionSkill, chance: random.Random) -> View:
    from cribbage_tui.practice.decisions import deal_decision

    return deal_decision(skill, chance)


def _shown(seen: View, choice: Discard | Play) -> tuple[str, str]:
    from cribbage_tui.practice.decisions import shown_by

    shown = shown_by(seen, choice)
    return spaced(sorted(shown.found)), shown.missed or ""
