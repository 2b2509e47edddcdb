"""The main menu."""

from collections.abc import Callable

from cribbage_tui.app import coaching, counter, practice_menu, resuming, seating
from cribbage_tui.app.commands import Name
from cribbage_tui.app.desk import Desk, Quit
from cribbage_tui.app.lists import Choices, start_menu
from cribbage_tui.app.options import options_menu
from cribbage_tui.app.preferences import settings_menu
from cribbage_tui.app.questions import Flow
from cribbage_tui.app.reading import rules_reader
from cribbage_tui.app.room import Room
from cribbage_tui.text.language import _


class _LobbyDesk(Desk):
    def __init__(self, room: Room) -> None:
        self._room = room

    def answer(self, command: Name, again: int) -> str | Flow[None]:
        return options_menu(self._room) if command == "options" else super().answer(command, again)


def main_menu(room: Room) -> Flow[None]:
    def choices() -> Choices[Callable[[Room], Flow[None]] | None]:
        return (
            (_("Play against a bot"), seating.quick_game),
            (_("Continue a saved game"), resuming.choose_game),
            (_("Set up a table"), seating.set_up_table),
            (_("Practise counting"), practice_menu.practice_menu),
            (_("Count a hand"), counter.count_hands),
            (_("Statistics"), practice_menu.statistics),
            (_("Review the last game"), lambda room: coaching.review_last(room, pauses=True)),
            (_("Rules"), rules_reader),
            (_("Options"), options_menu),
            (_("Settings"), settings_menu),
            (_("Quit"), None),
        )

    room.say(_("Welcome to cribbage. Question mark lists the keys."))
    menu = start_menu(lambda: _("Main menu:"), choices, final=True)
    with room.at(_LobbyDesk(room)):
        while activity := (yield from menu):
            yield from activity(room)
    raise Quit
