"""Why a name cannot be used, in one sentence."""

from cribbage_tui.table.players import BadName
from cribbage_tui.text.language import _


def name_refusal(bad: BadName) -> str:
    return {
        "empty": _("A name cannot be empty."),
        "long": _("A name can have 30 characters at most."),
        "control": _("A name cannot have control characters in it."),
        "you": _("The other players need a name to call you by, and {name} cannot be one."),
        "taken": _("Two players cannot both be called {name}."),
    }[bad.fault].format(name=bad.name)
