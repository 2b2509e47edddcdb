"""A table's options: choosing them before a game, and hearing them during one."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from cribbage_tui.app.context.context import Context
from cribbage_tui.app.questions.fields import Number
from cribbage_tui.app.questions.lists import Choices, Menu
from cribbage_tui.app.questions.question import Flow
from cribbage_tui.engine.rules import ImpossibleRules, RuleFault, Rules, team_choices
from cribbage_tui.storage.settings import Settings
from cribbage_tui.table.record import Opening
from cribbage_tui.text.language import _, lines, ngettext
from cribbage_tui.text.message import Message
from cribbage_tui.text.refusals import rule_refusal
from cribbage_tui.text.typed import Mistyped


def on_or_off(switch: bool) -> str:
    return _("on") if switch else _("off")


def labelled(name: str, value: object) -> str:
    return _("{option}: {value}").format(option=name, value=value)


def remembered_rules(settings: Settings, players: int) -> Rules:
    return Rules(
        players=players,
        teams=settings.teams if settings.teams in team_choices(players) else 0,
        mugging=settings.mugging,
        score_limit=settings.score_limit,
        rounds=settings.rounds,
        thinking_time=settings.thinking_time,
        four_card_crib_flush=settings.four_card_crib_flush,
    )


def option_labels(rules: Rules, hints: bool) -> dict[str, str]:
    teams = ngettext("{n} team", "{n} teams", rules.teams).format(n=rules.teams)
    seconds = ngettext("{n} second", "{n} seconds", rules.thinking_time).format(n=rules.thinking_time)
    return {
        "teams": labelled(_("Play in teams"), teams if rules.teams else _("off")),
        "mugging": labelled(_("Mugging"), on_or_off(rules.mugging)),
        "score_limit": labelled(_("Score limit"), rules.score_limit or _("none")),
        "rounds": labelled(_("Rounds to play"), rules.rounds or _("no limit")),
        "thinking_time": labelled(_("Thinking time"), seconds if rules.thinking_time else _("off")),
        "four_card_crib_flush": labelled(_("Four-card flush in the crib"), on_or_off(rules.four_card_crib_flush)),
        "hints": labelled(_("Hints"), on_or_off(hints)),
    }


def unusual_options(opening: Opening) -> tuple[Message, ...]:
    """So that neither a clock nor an early finish comes as a surprise. Teams have an announcement of their own."""
    usual = option_labels(Rules(players=opening.rules.players, teams=opening.rules.teams), hints=True).values()
    unusual = [f"{label}." for label in option_labels(opening.rules, opening.hints).values() if label not in usual]
    return (Message(lines(*unusual)),) if unusual else ()


def current_labels(context: Context) -> dict[str, str]:
    return option_labels(remembered_rules(context.settings, len(context.settings.seats)), context.settings.hints)


def options_menu(context: Context) -> Flow[None]:
    menu = Menu(lambda: _("Options:"), lambda: [(label, key) for key, label in current_labels(context).items()])
    while option := (yield from menu):
        yield from change_option(context, option)


def change_option(context: Context, option: str) -> Flow[None]:
    rules = remembered_rules(context.settings, len(context.settings.seats))
    value: int | None
    match option:
        case "teams":
            choices = team_choices(rules.players)
            if len(choices) == 1:
                return context.outbox.say_privately(rule_refusal("teams"))
            value = choices[(choices.index(rules.teams) + 1) % len(choices)]
        case "score_limit":
            value = yield from Number(
                _("Score limit, such as 61 or 121, or 0 for none:"), _allowed(rules, "score_limit")
            )
        case "rounds":
            value = yield from Number(_("Rounds to play, or 0 for no limit:"), _allowed(rules, "rounds"))
        case "thinking_time":
            label = _("Seconds for each claim, from 15 to 120, or 0 for no limit:")
            value = yield from Number(label, _allowed(rules, "thinking_time"))
        case _:
            value = not getattr(context.settings, option)
    if value is not None:
        context.preferences.change_and_save(**{option: value})
    return None


def fixed_options(context: Context, opening: Opening, settings: Callable[[], Flow[None]]) -> Flow[None]:
    def choices() -> Choices[str]:
        labels = option_labels(opening.rules, opening.hints)
        return (*((label, key) for key, label in labels.items()), (_("Settings"), "settings"))

    menu = Menu(lambda: _("Options of this table:"), choices)
    while option := (yield from menu):
        if option == "settings":
            yield from settings()
        else:
            context.outbox.say_privately(_("A table's options are fixed once its game has started."))


def _allowed(rules: Rules, option: RuleFault) -> Callable[[int | None], int]:
    def check(number: int | None) -> int:
        if number is None:
            raise Mistyped(rule_refusal(option))
        change: dict[str, Any] = {option: number}
        try:
            replace(rules, **change)
        except ImpossibleRules as impossible:
            raise Mistyped(rule_refusal(impossible.fault)) from None
        return number

    return check
