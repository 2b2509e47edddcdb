"""The main menu."""

from collections.abc import Callable

from cribbage_tui.app.context.command_handler import Desk, Quit
from cribbage_tui.app.context.commands import Name
from cribbage_tui.app.context.context import Room
from cribbage_tui.app.menus.rules import rules_reader
from cribbage_tui.app.questions.lists import Choices, start_menu
from cribbage_tui.app.questions.question import Flow
from cribbage_tui.text.language import _


class _LobbyDesk(Desk):
    def __init__(self, room: Room) -> None:
        self._room = room

    def answer(self, command: Name, again: int) -> str | Flow[None]:
        return _activity(self._room, "options") if command == "options" else super().answer(command, again)


def main_menu(room: Room) -> Flow[None]:
    def choices() -> Choices[str | None]:
        return (
            (_("Play against a bot"), "play"),
            (_("Continue a saved game"), "continue"),
            (_("Set up a table"), "table"),
            (_("Practise counting"), "practice"),
            (_("Count a hand"), "count"),
            (_("Statistics"), "stats"),
            (_("Review the last game"), "review"),
            (_("Rules"), "rules"),
            (_("Options"), "options"),
            (_("Settings"), "settings"),
            (_("Quit"), None),
        )

    room.say(_("Welcome to cribbage. Question mark lists the keys."))
    menu = start_menu(lambda: _("Main menu:"), choices, final=True)
    with room.at(_LobbyDesk(room)):
        while chosen := (yield from menu):
            yield from _activity(room, chosen)
    raise Quit


def _activity(room: Room, chosen: str) -> Flow[None]:
    # Imported only now, so that the first menu does not wait for them.
    from cribbage_tui.app.learn import hand_calculator, practice_menu, statistics
    from cribbage_tui.app.menus import options, settings
    from cribbage_tui.app.play import coaching, resuming, seating

    activities: dict[str, Callable[[Room], Flow[None]]] = {
        "play": seating.quick_game,
        "continue": resuming.choose_game,
        "table": seating.set_up_table,
        "practice": practice_menu.practice_menu,
        "count": hand_calculator.count_hands,
        "stats": statistics.statistics,
        "review": lambda room: coaching.review_last(room, pauses=True),
        "rules": rules_reader,
        "options": options.options_menu,
        "settings": settings.settings_menu,
    }
    return activities[chosen](room)
