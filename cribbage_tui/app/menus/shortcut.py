"""The setting that puts the game in Windows' Start menu. The shortcut itself is its only record."""

from cribbage_tui.app.context.context import Context
from cribbage_tui.storage import shortcut
from cribbage_tui.text.language import _
from cribbage_tui.text.options import labelled, on_or_off


def label() -> str:
    return labelled(_("In the Start menu"), on_or_off(shortcut.is_added()))


def switch(context: Context) -> None:
    try:
        if shortcut.is_added():
            shortcut.remove()
        else:
            shortcut.add()
            context.outbox.say_and_keep(_("Next time, press the Windows key, type cribbage, and press Enter."))
    except OSError:
        context.outbox.say_and_keep(_("Windows did not let the game change the Start menu."))
