"""What the game's keys answer in practice and in lessons."""

from collections.abc import Iterator

from cribbage_tui.app.context.command_handler import CommandHandler, Leave
from cribbage_tui.app.context.commands import EVERYWHERE, Name
from cribbage_tui.app.context.context import Context
from cribbage_tui.app.menus.settings import settings_menu
from cribbage_tui.app.questions.question import Flow
from cribbage_tui.app.scene import Explained, Scene
from cribbage_tui.engine.cards import count_of
from cribbage_tui.practice.drills import Drill
from cribbage_tui.text.coach.advice import counting_hints
from cribbage_tui.text.language import _, lines
from cribbage_tui.text.learn.skills import drill_cards, tally, worked


class PracticeCommands(CommandHandler):
    """Answers the command keys from the cards last dealt, and keeps the tally."""

    commands = ("count", "starter", "score", "explain", "hint", "time", *EVERYWHERE)
    guards_enter = True

    def __init__(self, context: Context, heading: str, timed: bool = False) -> None:
        self._context, self._heading, self._timed = context, heading, timed
        self.drill: Drill | None = None
        self._revealed: list[Drill] = []
        self._explained: Drill | None = None
        self._hints: Iterator[str] | None = None
        self.hinted = self._marked = False
        self.asked = self.right = 0

    def deal(self, drill: Drill, hints: bool = True) -> None:
        self.drill, self.hinted, self._marked = drill, False, False
        self._explained = None if drill.only or drill.adding else self._explained
        self._hints = counting_hints(drill.score) if hints and drill.starter else None

    def mark(self, right: bool) -> None:
        self.asked, self.right, self._hints = self.asked + 1, self.right + right, None
        self._marked = True
        self._context.outbox.cue("points_for" if right else "points_against")

    def reveal(self) -> None:
        """From now on E may explain the cards dealt."""
        assert self.drill is not None
        self._revealed.append(self.drill)
        self._explained = None if self.drill.adding else self.drill

    def tally(self) -> str:
        return tally(self.right, self.asked)

    def answer(self, command: Name, again: int) -> str | Flow[None]:
        drill, wording = self.drill, self._context.wording
        match command:
            case "count" | "hand" | "pile" | "played":
                if drill is None:
                    return _("No cards have been dealt yet.")
                count = _("Before it, the count is {count}.").format(count=count_of(drill.cards[:-1]))
                return lines(drill_cards(drill, wording), "" if drill.starter or drill.adding else count)
            case "starter":
                return wording.starter(drill.starter) if drill and drill.starter else _("There is no starting card.")
            case "crib":
                return _("This is a crib.") if drill and drill.crib else _("This is not a crib.")
            case "turn":
                return _("It is your turn.")
            case "score":
                return self.tally() if self.asked else _("You have not answered yet.")
            case "time":
                return _("The clock runs only while you count.") if self._timed else _("There is no time limit.")
            case "explain":
                return self._explain(again)
            case "hint":
                self.hinted = self.hinted or self._hints is not None
                return next(self._hints) if self._hints else _("There is no hint for this question.")
            case "options":
                return settings_menu(self._context)
            case "back":
                raise Leave
        return super().answer(command, again)

    def scene(self) -> Scene:
        last = self._explained
        explained = (
            Explained(
                _("These cards") if last is self.drill else _("The cards before"), last.cards, last.starter, last.score
            )
            if last
            else None
        )
        if self.drill is None:
            return Scene(self._heading)
        return Scene(self._heading, hand=self.drill.all_cards, starter=self.drill.starter, explained=explained)

    def _explain(self, again: int) -> str:
        if self._marked and self._revealed[-1:] != [self.drill]:
            return _("The reasons come after these questions.")
        if again >= len(self._revealed):
            return _("There is no earlier count.") if self._revealed else _("No hand has been counted yet.")
        drill = self._explained = self._revealed[-1 - again]
        return lines(drill_cards(drill, self._context.wording), worked(drill, self._context.wording))
