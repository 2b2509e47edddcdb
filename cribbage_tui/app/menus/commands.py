"""What the command keys answer in the menus, where no cards are out."""

from cribbage_tui.app.context.command_handler import CommandHandler
from cribbage_tui.app.context.commands import Name
from cribbage_tui.app.context.context import Context
from cribbage_tui.app.questions.question import Flow


class MenuCommands(CommandHandler):
    """Lets O open the options: those of a game against a bot, unless a table is being set up."""

    def __init__(self, context: Context, quick: bool = True) -> None:
        self._context = context
        self._quick = quick

    def answer(self, command: Name, again: int) -> str | Flow[None]:
        if command != "options":
            return super().answer(command, again)
        from cribbage_tui.app.menus.options import options_menu  # not needed before the first menu

        return options_menu(self._context, self._quick)
