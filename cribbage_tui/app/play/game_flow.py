"""Playing at a table: each move in turn, from the cut to the rematch."""

import contextlib
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial

from cribbage_tui.app.context.command_handler import Leave
from cribbage_tui.app.context.context import Context
from cribbage_tui.app.menus.options import unusual_options
from cribbage_tui.app.play import coaching
from cribbage_tui.app.play.game_commands import GameCommands
from cribbage_tui.app.play.hot_seat import Audience
from cribbage_tui.app.questions.fields import ClaimFor
from cribbage_tui.app.questions.lists import CardsForCrib, CardToPlay, Choices, start_menu
from cribbage_tui.app.questions.question import Clock, Flow, Pause, Work
from cribbage_tui.engine.actions import Claim, Discard, Play, TimeUp
from cribbage_tui.engine.counting import true_count
from cribbage_tui.engine.events import Awarded, Counted
from cribbage_tui.engine.scoring import Score
from cribbage_tui.engine.views import View
from cribbage_tui.practice.entries import NO_CLAIM, Entry, spaced
from cribbage_tui.shuffling import derived_seed
from cribbage_tui.storage.games import GameFile
from cribbage_tui.table.record import Move, Opening, opening
from cribbage_tui.table.table import Table
from cribbage_tui.text import prompts, queries
from cribbage_tui.text.advice import counting_hints
from cribbage_tui.text.counts import verdict
from cribbage_tui.text.language import _
from cribbage_tui.text.message import Message
from cribbage_tui.text.narration import introduction, narrate
from cribbage_tui.text.people import People


def play_new(context: Context, first: Opening) -> Flow[None]:
    yield from play(context, GameFile(context.games, Table(first)))


def play(context: Context, file: GameFile) -> Flow[None]:
    with contextlib.suppress(Leave):
        while (yield from GameFlow(context, file).run()):
            last = file.table.opening
            rematch = opening(last.rules, last.players, derived_seed(last.seed, "rematch"), last.hints)
            file = GameFile(context.games, Table(rematch))


class GameFlow:
    def __init__(self, context: Context, file: GameFile) -> None:
        self.context, self.file, self.table = context, file, file.table
        self.audience = Audience(context, self.table)
        self.handler = GameCommands(context, file, self.audience)
        # Only the pause at the end of a round is known to have been open when a game was left.
        wrong = any(isinstance(event, Counted) and not event.right for event in self.table.latest)
        self.miscounted = wrong and self.table.view().phase != "counting"

    def run(self) -> Flow[bool]:
        """Whether a rematch is wanted."""
        with self.context.handled_by(self.handler), contextlib.closing(self.file):
            try:
                self._welcome()
                while not self.table.view().winners:
                    yield from self._next_move()
                return bool(self.table.humans) and (yield from self._the_end())
            finally:
                self.audience.leave()

    def _welcome(self) -> None:
        seen, people = self.table.view(), self.audience.people
        if not self.table.moves:
            self.audience.welcome((*unusual_options(self.table.opening), *introduction(self.table.opening, people)))
        elif seen.winners:  # stopped between the last save and the news of it
            self.handler.save()
            self.audience.welcome(narrate(self.table.latest, people))
        else:
            self.audience.welcome([Message(queries.recap(seen, people))])

    def _next_move(self) -> Flow[None]:
        table, seen = self.table, self.table.view()
        round_over = seen.phase == "deal" and seen.round > 0
        if table.humans and (round_over or self.miscounted):
            self.handler.at_last_count = True
            yield from Pause(
                lambda: prompts.go_on(
                    self.context.preferences.style.plain, round_over, self.miscounted, self.audience.private
                )
            )
        self.handler.at_last_count = self.miscounted = False
        if seen.phase == "deal":
            return self._make(Move(table.next_deal()))
        seat = table.next_seat()
        alone = len(table.humans) == 1
        if seen.phase != "counting":
            yield from (self._human_move(seat) if seat in table.humans else self._bot_move(seat))
        elif seat in table.humans and not (alone and self.context.settings.count_for_me):
            yield from self._human_claim(seat)
        elif seat not in table.humans and alone and self.context.settings.count_bots_hands:
            yield from self._claim_for_practice(seat)
        else:
            self._make(Move(Claim(seat, _worth(seen).total)))
        return None

    def _make(self, move: Move) -> None:
        self._commit(move)
        self.audience.tell()

    def _commit(self, move: Move) -> None:
        """A move is on the disk before anyone hears of it."""
        self.table.make(move)
        self.handler.save()

    def _bot_move(self, seat: int) -> Flow[None]:
        table = self.table
        think = partial(table.bot_choice, table.view(seat))
        if table.players[seat].bot == "expert" or not table.humans:
            busy = _("{name} is thinking.").format(name=table.players[seat].name)
            self._make(Move((yield from Work(think, busy, at_once=not table.humans))))
        else:  # quicker than a trip to the worker, and it leaves no moment in which a key is turned away
            self._make(Move(think()))

    def _human_move(self, seat: int) -> Flow[None]:
        yield from self.audience.turn_of(seat)
        seen = self.table.view(seat)
        choice: Discard | Play
        with self._asking():
            if seen.phase == "discarding":
                due = seen.rules.discards(seat, seen.dealer)
                prompt = self._prompt(prompts.discard, seen)
                choice = Discard(seat, (yield from CardsForCrib(prompt, seen.hand, due)))
            else:
                choice = Play(seat, (yield from CardToPlay(self._prompt(prompts.play, seen), seen.hand, seen.pile)))
        self._make(Move(choice))
        if self.context.settings.tutor and self.table.opening.hints and not self.table.view().winners:
            spoke = yield from coaching.tutor(self.context, seen, choice)
            if spoke and self.audience.private:  # a hand-over would wipe the advice unheard
                yield from Pause()

    def _human_claim(self, seat: int) -> Flow[None]:
        yield from self.audience.turn_of(seat)
        seen = self.table.view(seat)
        if seen.rules.thinking_time:
            yield from Pause(self._prompt(prompts.ready, seen))
        points, seconds = yield from self._ask_claim(seen, seen.rules.thinking_time)
        action = TimeUp(seat) if points is None else Claim(seat, points)
        self._commit(Move(action, seconds, "hinted" if self.handler.hinted else "unaided"))
        mugged = sum(
            each.points for each in self.table.latest if isinstance(each, Awarded) and each.reason == "mugging"
        )
        self._note(seat, self._counted(), seconds, mugged)
        self.audience.tell(asked=seen.counting)

    def _claim_for_practice(self, seat: int) -> Flow[None]:
        """The player counts a bot's hand; the bot still claims what it is worth."""
        (human,) = self.table.humans
        seen = self.table.view(human)
        points, seconds = yield from self._ask_claim(seen, thinking_time=0)
        self._commit(Move(Claim(seat, _worth(seen).total)))
        guess = replace(self._counted(), claim=points)
        self._note(human, guess, seconds, mugged=0)
        self.context.outbox.say_and_keep(verdict(guess, self.context.wording, asked=True))
        self.audience.tell(counts=False)

    def _ask_claim(self, seen: View, thinking_time: int) -> Flow[tuple[int | None, float]]:
        question = ClaimFor(
            self._prompt(prompts.count, seen),
            lambda: queries.count(seen, self.audience.people),
            lambda: prompts.claim(self.context.wording, seen.counting_crib),
            seen.counting,
            seen.starter,
            seen.rules.best_hand,
        )
        self.context.outbox.history.add(Message(queries.count(seen, self.audience.people)))
        began = self.context.now()
        question.clock = Clock.start(began, thinking_time) if thinking_time else None
        with self._asking():
            self.handler.hints, self.handler.hinted = counting_hints(_worth(seen)), False
            points = yield from question
        return points, self.context.now() - began

    def _counted(self) -> Counted:
        return next(event for event in self.table.latest if isinstance(event, Counted))

    def _note(self, human: int, counted: Counted, seconds: float, mugged: int) -> None:
        self.miscounted = not counted.right
        entry = Entry(
            "answer",
            mode="game",
            cards=spaced((*counted.cards, counted.starter)),
            worth=counted.score.total,
            claim=NO_CLAIM if counted.claim is None else counted.claim,
            right=counted.right,
            hinted=self.handler.hinted,
            milliseconds=round(seconds * 1000),
            mugged=mugged,
        )
        self.context.add_progress(self.table.players[human].name, entry)

    @contextlib.contextmanager
    def _asking(self) -> Iterator[None]:
        self.context.outbox.cue("turn")
        self.handler.acting = True
        yield
        self.handler.acting, self.handler.hints = False, None

    def _prompt(self, words: Callable[[View, People], str], seen: View) -> Callable[[], str]:
        return lambda: words(seen, self.audience.people)

    def _the_end(self) -> Flow[bool]:
        audience = self.audience
        behind = audience.behind()

        def choices() -> Choices[str | int | None]:
            missed = ((_("Hear what {name} missed").format(name=audience.people.name(seat)), seat) for seat in behind)
            return (*missed, (_("Rematch"), "rematch"), (_("Review the game"), "review"), (_("Leave"), None))

        self.handler.at_last_count = any(isinstance(event, Counted) for event in self.table.latest)
        if self.miscounted:
            self.context.outbox.say_privately(prompts.offer_explanation(self.context.preferences.style.plain))
        menu = start_menu(lambda: _("What next?"), choices)
        while (chosen := (yield from menu)) not in ("rematch", None):
            if not isinstance(chosen, int):
                yield from coaching.review(self.context, self.table, pauses=True)
            elif chosen in audience.behind():
                audience.catch_up(chosen)
            else:
                self.context.outbox.say_privately(narrate(self.table.latest, audience.people)[-1].text)
        return chosen == "rematch"


def _worth(seen: View) -> Score:
    assert seen.starter is not None
    return true_count(seen.rules, seen.counting, seen.starter, seen.counting_crib)
