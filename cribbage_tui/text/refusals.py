"""Why a table, an option or a name cannot be: one sentence each."""

from cribbage_tui.engine.rules import RuleFault
from cribbage_tui.table.players import BadName
from cribbage_tui.text.language import _


def rule_refusal(fault: RuleFault) -> str:
    return {
        "type": _("An option has the wrong kind of value."),
        "players": _("A table has from 2 to 6 players."),
        "teams": _("Only 4 players can make 2 teams, and only 6 players can make 2 or 3 teams."),
        "score_limit": _("The score limit is a number from 1 to 9999, or 0 for none."),
        "rounds": _("The number of rounds is from 1 to 999, or 0 for no limit."),
        "no_limit": _("A game needs a score limit or a number of rounds, so they cannot both be 0."),
        "thinking_time": _("Thinking time is from 15 to 120 seconds, or 0 for none."),
    }[fault]


def name_refusal(bad: BadName) -> str:
    return {
        "empty": _("A name cannot be empty."),
        "long": _("A name can have 30 characters at most."),
        "control": _("A name cannot have control characters in it."),
        "taken": _("Two players cannot both be called {name}."),
    }[bad.fault].format(name=bad.name)
