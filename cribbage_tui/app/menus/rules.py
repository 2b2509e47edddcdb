"""Reading the rules, a topic at a time."""

from cribbage_tui.app.context.context import Context
from cribbage_tui.app.questions.lists import Menu
from cribbage_tui.app.questions.question import Flow
from cribbage_tui.text.language import _


def rules_reader(context: Context) -> Flow[None]:
    from cribbage_tui.text.game.rulebook import topics  # not needed before the first menu

    menu = Menu(lambda: _("Rules. Choose a topic:"), topics)
    while topic := (yield from menu):
        context.outbox.say_and_keep(topic)
