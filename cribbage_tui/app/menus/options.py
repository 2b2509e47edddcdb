"""A table's options: choosing them before a game, and hearing them during one."""

from collections.abc import Callable

from cribbage_tui.app.context.context import Context
from cribbage_tui.app.questions.fields import Number
from cribbage_tui.app.questions.lists import Choices, Menu, NumberMenu, value_menu
from cribbage_tui.app.questions.question import Flow
from cribbage_tui.engine.rules import PLAYERS, ImpossibleRules, team_choices
from cribbage_tui.storage.settings import Settings
from cribbage_tui.table.players import humans
from cribbage_tui.table.setup import BEST_OF, OPTIONS, Options, Setup
from cribbage_tui.text.language import _, ngettext
from cribbage_tui.text.options import option_labels, option_words, rule_refusal
from cribbage_tui.text.typed.mistakes import Mistyped


def remembered_options(settings: Settings, players: int) -> Options:
    """The last table's options, less teams that so many players cannot make."""
    teams = settings.options["teams"]
    return {**settings.options, "teams": teams if teams in team_choices(players) else 0}


def quick_options(settings: Settings) -> Options:
    """The options of a game against a bot. They are the last table's, but it has a thinking time of its own."""
    seconds = settings.bot_thinking_time
    if seconds is None:
        seconds = 0 if len(humans(settings.seats)) > 1 else settings.options["thinking_time"]
    return {**remembered_options(settings, players=2), "thinking_time": seconds}


def current_labels(context: Context, quick: bool = False) -> dict[str, str]:
    labels = option_labels(_current(context, quick))
    return {option: label for option, label in labels.items() if not (quick and option == "teams")}


def players_menu(current: int, fewest: int = 0) -> NumberMenu:
    choices = [(ngettext("{n} player", "{n} players", n).format(n=n), n) for n in PLAYERS if n >= fewest]
    return NumberMenu(_("How many players?"), choices, current)


def options_menu(context: Context, quick: bool, without: tuple[str, ...] = ()) -> Flow[None]:
    """For a game against a bot, or else for the table that is being set up."""

    def choices() -> Choices[str]:
        return [(label, key) for key, label in current_labels(context, quick).items() if key not in without]

    menu = Menu(lambda: _("Options:"), choices)
    while option := (yield from menu):
        yield from change_option(context, option, quick)


def change_option(context: Context, option: str, quick: bool = False) -> Flow[None]:
    if option == "match":
        yield from _choose_match(context)
        return
    value: int | None = _current(context, quick)[option]
    if OPTIONS[option].is_switch:
        value = not value
        if refusal := _refusal(context, {option: value}):
            context.outbox.say_privately(refusal)
            return
    elif option == "teams":
        choices = team_choices(len(context.settings.seats))
        if len(choices) == 1:
            context.outbox.say_privately(rule_refusal("teams"))
            return
        value = choices[(choices.index(value) + 1) % len(choices)]
    else:
        value = yield from Number(lambda: option_words(option).question, _allowed(context, option))
    if value is not None:
        key = "bot_thinking_time" if quick and option == "thinking_time" else option
        context.preferences.change_and_save(**{key: value})


def fixed_options(context: Context, setup: Setup, settings: Callable[[], Flow[None]]) -> Flow[None]:
    def choices() -> Choices[str]:
        return (*((label, key) for key, label in option_labels(setup.options).items()), (_("Settings"), "settings"))

    menu = Menu(lambda: _("Options of this table:"), choices)
    while option := (yield from menu):
        if option == "settings":
            yield from settings()
        else:
            context.outbox.say_privately(_("A table's options are fixed once its game has started."))


def _choose_match(context: Context) -> Flow[None]:
    options, words = context.settings.options, option_words("best_of")
    choices: Choices[int | str] = (
        (words.zero, 0),
        *((words.amount(games), games) for games in BEST_OF),
        (_("a club card, for game points"), "card"),
    )
    chosen = yield from value_menu(_("Match:"), choices, "card" if options["games"] else options["best_of"])
    if isinstance(chosen, int):
        context.preferences.change_and_save(best_of=chosen, games=0)
    elif chosen:
        games = yield from Number(lambda: option_words("games").question, _allowed(context, "games", best_of=0))
        if games is not None:
            context.preferences.change_and_save(best_of=0, games=games)


def _current(context: Context, quick: bool = False) -> Options:
    settings = context.settings
    return quick_options(settings) if quick else remembered_options(settings, len(settings.seats))


def _allowed(context: Context, option: str, **besides: int) -> Callable[[int | None], int]:
    def check(number: int | None) -> int:
        if number is None:
            raise Mistyped(rule_refusal(option))
        if refusal := _refusal(context, {option: number, **besides}):
            raise Mistyped(refusal)
        return number

    return check


def _refusal(context: Context, changes: Options) -> str:
    try:
        Setup.of(context.settings.seats, {**_current(context), **changes})
    except ImpossibleRules as impossible:
        return rule_refusal(impossible.fault)
    return ""
