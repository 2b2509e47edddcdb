"""After a review: trying a decision again, and hearing the game round by round."""

import contextlib
from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby

from cribbage_tui.app.coach.deciding import Deciding
from cribbage_tui.app.context.command_handler import CommandHandler, Leave
from cribbage_tui.app.context.commands import Name
from cribbage_tui.app.context.context import Context
from cribbage_tui.app.play.pace import LONGEST
from cribbage_tui.app.questions.lists import Choices, MenuWithDefault
from cribbage_tui.app.questions.question import Flow, Pause
from cribbage_tui.engine.events import Dealt
from cribbage_tui.practice.review import Decision
from cribbage_tui.table.messages import Moved
from cribbage_tui.table.setup import Setup
from cribbage_tui.text.coach.advice import of_move
from cribbage_tui.text.game.narration import narrate
from cribbage_tui.text.language import _, words_in
from cribbage_tui.text.message import Message
from cribbage_tui.text.people import People


class _Listening(CommandHandler):
    """Escape goes back to the review."""

    guards_enter = True

    def answer(self, command: Name, again: int) -> str | Flow[None]:
        if command == "back":
            raise Leave
        return super().answer(command, again)


def look_back(
    context: Context, setup: Setup, seat: int, moves: Sequence[Moved], named: Sequence[Decision]
) -> Flow[None]:
    def label(made: Decision) -> str:
        sentences = _("Try again: round {round}, discarding {cards}"), _("Try again: round {round}, playing {card}")
        return of_move(made.action, *sentences, context.wording, round=made.seen.round)

    def choices() -> Choices[Decision | str | None]:
        return (
            (_("Done"), None),
            *((label(made), made) for made in named),
            (_("Hear the game round by round"), "rounds"),
        )

    menu = MenuWithDefault(lambda: _("More of the review:"), choices)
    while chosen := (yield from menu):
        if isinstance(chosen, Decision):
            yield from _try_again(context, chosen)
        else:
            with context.handled_by(_Listening()), contextlib.suppress(Leave):
                yield from _rounds(context, setup, seat, moves)


def _try_again(context: Context, made: Decision) -> Flow[None]:
    deciding = Deciding(context, _("Round {round}.").format(round=made.seen.round))
    with context.handled_by(deciding), contextlib.suppress(Leave):
        yield from deciding.ask(made.seen)
        yield from Pause()


def _rounds(context: Context, setup: Setup, seat: int, moves: Sequence[Moved]) -> Flow[None]:
    """One round leads on to the next, so a long game needs no long list."""
    rounds = [list(alike) for _round, alike in groupby(moves[1:], key=lambda move: move.views[0].round)]
    at: int | None = 0
    while at is not None:
        yield from _tell_round(context, setup, seat, rounds[at])
        near = ((at + 1, _("The next round")), (at, _("That round again")), (at - 1, _("The round before")))
        choices: list[tuple[str, int | None]] = [(label, each) for each, label in near if each in range(len(rounds))]
        at = yield from MenuWithDefault(
            _("What next?"), choices if at + 1 < len(rounds) else [(_("Done"), None), *choices]
        )


def _tell_round(context: Context, setup: Setup, seat: int, moves: Sequence[Moved]) -> Flow[None]:
    people = People(setup.players, setup.rules, replace(context.wording, brief=False))
    for move in moves:
        events = [event for event in move.events if event.audience in (None, seat)]
        dealt = [Message(people.hand(seat, event.cards)) for event in events if isinstance(event, Dealt)]
        told = (*narrate(events, people), *dealt)
        if context.preferences.stops and context.outbox.words_said + words_in(*(each.text for each in told)) > LONGEST:
            yield from Pause(lambda: _("Press Enter."))
        for message in told:
            context.outbox.say_and_keep(message)
