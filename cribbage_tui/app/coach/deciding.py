"""Deciding in one position, outside a game: for a lesson, a drill, or a decision of the review."""

from cribbage_tui.app.coach import hints, thinking
from cribbage_tui.app.context.command_handler import CommandHandler, Leave
from cribbage_tui.app.context.commands import EVERYWHERE, QUERIES, Name
from cribbage_tui.app.context.context import Context
from cribbage_tui.app.menus.settings import settings_menu
from cribbage_tui.app.questions.cards import CardsForCrib, CardToPlay
from cribbage_tui.app.questions.question import Flow
from cribbage_tui.app.scene import Scene
from cribbage_tui.engine.actions import Discard, Play
from cribbage_tui.engine.views import View
from cribbage_tui.strategy.coach.advice import Judgement
from cribbage_tui.table.players import Player
from cribbage_tui.text.coach import advice, positions
from cribbage_tui.text.game import prompts
from cribbage_tui.text.language import _, lines
from cribbage_tui.text.learn.skills import tally
from cribbage_tui.text.people import People, with_bots_named


class Deciding(CommandHandler):
    """Puts positions to the player, and answers the command keys from the last one. S tells the tally too."""

    commands = (*QUERIES, "explain", "hint", *EVERYWHERE)
    guards_enter = True

    def __init__(self, context: Context, heading: str) -> None:
        self._context, self._heading = context, heading
        self.position: View | None = None
        self.question: CardsForCrib | CardToPlay | None = None
        self._verdict = ""
        self.hinted = False
        self.asked = self.right = 0

    def show(self, seen: View) -> Flow[None]:
        """As a worked example."""
        self.position, wording = seen, self._context.wording
        why = advice.hint((yield from thinking.advice(seen)), wording)
        self._verdict = lines(positions.position(seen, wording), QUERIES["hand"](seen, self._people(seen)), why)
        self._context.outbox.say_and_keep(self._verdict)

    def ask(self, seen: View) -> Flow[Judgement]:
        """Ask for the move, and give the verdict."""
        assert seen.seat is not None
        context, self.position, self.hinted = self._context, seen, False
        context.outbox.say_and_keep(positions.position(seen, context.wording))
        choice: Discard | Play
        if seen.phase == "discarding":
            due = seen.rules.discards(seen.seat, seen.dealer)
            self.question = CardsForCrib(lambda: prompts.discard(seen, self._people(seen), False), seen.hand, due)
            choice = Discard(seen.seat, (yield from self.question))
        else:
            self.question = CardToPlay(
                lambda: prompts.play(seen, self._people(seen), False, False), seen.hand, seen.pile
            )
            card = yield from self.question
            assert card is not None
            choice = Play(seen.seat, card)
        self.question = None
        judgement = yield from thinking.judgement(seen, choice)
        right = judgement.cost.is_near
        why = advice.reason(judgement.best, context.wording) if judgement.is_best else ""
        self._verdict = positions.verdict(judgement, why, context.wording)
        self.asked, self.right = self.asked + 1, self.right + right
        context.outbox.say_and_keep(self._verdict)
        context.outbox.cue("points_for" if right else "points_against")
        return judgement

    def tally(self) -> str:
        return tally(self.right, self.asked)

    def answer(self, command: Name, again: int) -> str | Flow[None]:
        seen, question = self.position, self.question
        if command in QUERIES:
            if seen is None:
                return _("No cards have been dealt yet.")
            return lines(
                QUERIES[command](seen, self._people(seen)), self.tally() if command == "score" and self.asked else ""
            )
        match command:
            case "hint" if seen and question:
                self.hinted = True
                return hints.hint(
                    self._context, seen, again, question.selected if isinstance(question, CardsForCrib) else ()
                )
            case "hint":
                return _("There is nothing to decide just now.")
            case "explain":
                return self._verdict or _("You have not answered yet.")
            case "time":
                return _("There is no time limit.")
            case "options":
                return settings_menu(self._context)
            case "back":
                raise Leave
        return super().answer(command, again)

    def hint_about(self, typed: str) -> str | Flow[None]:
        if not (self.position and self.question):
            return super().hint_about(typed)
        self.hinted = True
        return hints.hint_about(self._context, self.position, typed)

    def scene(self) -> Scene:
        if (seen := self.position) is None:
            return Scene(self._heading)
        return Scene(
            self._heading, hand=seen.hand, pile=seen.pile if seen.phase == "pegging" else None, starter=seen.starter
        )

    def _people(self, seen: View) -> People:
        players = tuple(Player() if seat == seen.seat else Player(bot="normal") for seat in range(seen.rules.players))
        return People(with_bots_named(players), seen.rules, self._context.wording)
