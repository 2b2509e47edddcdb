"""The main menu."""

from collections.abc import Callable

from cribbage_tui.app.context.command_handler import Quit
from cribbage_tui.app.context.context import Context
from cribbage_tui.app.menus.rules import rules_reader
from cribbage_tui.app.questions.lists import Choices, start_menu
from cribbage_tui.app.questions.question import Flow
from cribbage_tui.text.language import _


def main_menu(context: Context) -> Flow[None]:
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

    context.outbox.say_and_keep(_("Welcome to cribbage. Question mark lists the keys."))
    menu = start_menu(lambda: _("Main menu:"), choices, final=True)
    while chosen := (yield from menu):
        yield from _activity(context, chosen)
    raise Quit


def _activity(context: Context, chosen: str) -> Flow[None]:
    """Each group is imported only when it is chosen, so that the first menu waits for none of them."""
    activities: dict[str, Callable[[Context], Flow[None]]]
    if chosen in ("play", "continue", "table", "review"):
        from cribbage_tui.app.play import coaching, resuming, seating

        activities = {
            "play": seating.quick_game,
            "continue": resuming.choose_game,
            "table": seating.set_up_table,
            "review": lambda context: coaching.review_last(context, pauses=True),
        }
    elif chosen in ("practice", "count", "stats"):
        from cribbage_tui.app.learn import hand_calculator, practice_menu, statistics

        activities = {
            "practice": practice_menu.practice_menu,
            "count": hand_calculator.count_hands,
            "stats": statistics.statistics,
        }
    else:
        from cribbage_tui.app.menus import options, settings

        activities = {"rules": rules_reader, "options": options.options_menu, "settings": settings.settings_menu}
    return activities[chosen](context)
