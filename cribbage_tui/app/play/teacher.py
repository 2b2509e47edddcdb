"""The teacher of the first game, who brings in each idea as it comes up, and stops a poor move before it is made."""

from collections.abc import Iterable
from dataclasses import replace

from cribbage_tui.app.coach import thinking
from cribbage_tui.app.context.context import Context
from cribbage_tui.app.play.game_so_far import GameSoFar
from cribbage_tui.app.play.pace import Pace
from cribbage_tui.app.questions.question import Flow, Pause
from cribbage_tui.engine.actions import Discard, Play
from cribbage_tui.engine.scoring import Score
from cribbage_tui.engine.views import View
from cribbage_tui.practice import ideas
from cribbage_tui.practice.ideas import Idea
from cribbage_tui.strategy.coach.advice import COSTLY_POINTS
from cribbage_tui.text.coach.advice import on_choice
from cribbage_tui.text.counts import kind_name
from cribbage_tui.text.language import _, lines, listed
from cribbage_tui.text.learn import ideas as words

# The ideas that come with the first question of each kind, which is when its keys are told.
WITH_KEYS: tuple[Idea, ...] = ("crib", "count", "own_hand")


class Teacher:
    """Knows what has been taught. In a resumed game, that is whatever its moves so far brought up."""

    def __init__(self, context: Context, game: GameSoFar, pace: Pace) -> None:
        self._context, self._game, self._pace = context, game, pace
        self._taught: set[Idea] = set(ideas.in_events(game.events()))
        for move in game.moves[: game.told]:
            self._taught.update(self._needed_for(move.views[0]))
        self._queried: set[tuple[int, object]] = set()  # answers that have had their second try, by the move
        self._keys_due = False

    def welcome(self) -> Flow[None]:
        self._context.outbox.say_and_keep(words.welcome(self._context.preferences.style.plain))
        yield from self._pace.stop()

    def before_move(self) -> Flow[None]:
        """Explain what has just happened, and then what is to come."""
        seen = self._game.view()
        for idea in self._new(ideas.in_events(self._game.latest)):
            yield from self._teach(idea, stop=seen.phase != "deal")
        if seen.phase != "discarding" or seen.waiting_for == self._game.mine:
            for idea in self._new(self._needed_for(seen)):
                yield from self._teach(idea, stop=idea == "counting")
                self._keys_due = self._keys_due or idea in WITH_KEYS

    def keys_are_due(self) -> bool:
        """True once for each kind of question, when it is first asked."""
        due, self._keys_due = self._keys_due, False
        return due

    def lets_through(self, seen: View, move: Discard | Play) -> Flow[bool]:
        """A poor move is explained, and made only if it is chosen again."""
        judgement = yield from thinking.judgement(seen, move)
        if (judgement.cost.points or 0) < COSTLY_POINTS or (self._game.told, judgement.action) in self._queried:
            return True
        self._queried.add((self._game.told, judgement.action))
        in_points = replace(judgement, cost=replace(judgement.cost, chance=judgement.cost.best_chance))
        plainly = words.broken_up(seen.hand, judgement, self._context.wording)
        self._context.outbox.say_and_keep(plainly or on_choice(in_points, self._context.wording))
        yield from Pause(lambda: _("Press Enter to choose again. You may keep your choice."))
        return False

    def lets_claim_through(self, claim: int, worth: Score) -> Flow[bool]:
        """A wrong claim has one more try."""
        if claim == worth.total or (self._game.told, None) in self._queried:
            return True
        self._queried.add((self._game.told, None))
        kinds = [kind_name(kind) for kind in dict.fromkeys(each.kind for each in worth.combinations)]
        verdict = (
            _("There are more points than that.") if claim < worth.total else _("There are fewer points than that.")
        )
        found = _("Here they come from {kinds}.").format(kinds=listed(kinds)) if kinds else ""
        self._context.outbox.say_and_keep(lines(verdict, found))
        yield from Pause(lambda: _("Press Enter to count again."))
        return False

    def farewell(self) -> Flow[None]:
        for idea in self._new((*ideas.in_events(self._game.latest), *ideas.ESSENTIAL)):
            yield from self._teach(idea, stop=False)
        yield from self._pace.say(words.farewell())

    def _needed_for(self, seen: View) -> Iterable[Idea]:
        return ideas.before_move(seen, own_turn=seen.seat in seen.waiting_for)

    def _new(self, found: Iterable[Idea]) -> list[Idea]:
        new = [idea for idea in dict.fromkeys(found) if idea not in self._taught]
        self._taught.update(new)
        return new

    def _teach(self, idea: Idea, stop: bool) -> Flow[None]:
        yield from self._pace.say(words.idea(idea))
        if stop:
            yield from self._pace.stop()
