"""The bots' levels in words."""

from cribbage_tui.strategy.levels import Level
from cribbage_tui.text.language import _


def level_name(level: Level) -> str:
    return {"easy": _("easy"), "normal": _("normal"), "expert": _("expert")}[level]


def bot_name(level: Level) -> str:
    return {"easy": _("easy bot"), "normal": _("normal bot"), "expert": _("expert bot")}[level]
