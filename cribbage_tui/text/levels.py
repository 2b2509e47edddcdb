"""The bots' levels in words."""

from cribbage_tui.strategy.levels import Level
from cribbage_tui.text.language import _


def level_name(level: Level) -> str:
    return {"easy": _("easy"), "casual": _("casual"), "normal": _("normal"), "expert": _("expert")}[level]


def bot_name(level: Level) -> str:
    return {"easy": _("easy bot"), "casual": _("casual bot"), "normal": _("normal bot"), "expert": _("expert bot")}[
        level
    ]


def the_bot(level: Level) -> str:
    return {
        "easy": _("the easy bot"),
        "casual": _("the casual bot"),
        "normal": _("the normal bot"),
        "expert": _("the expert bot"),
    }[level]
