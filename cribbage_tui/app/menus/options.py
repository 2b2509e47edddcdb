"""A table's options: choosing them before a game, and hearing them during one.

`quick` means the options of a game against a bot, which starts with nothing asked. Otherwise they are those of the
table that is being set up.
"""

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
    if teams not in team_choices(players):
        teams = 0
    return {**settings.options, "teams": teams}


def quick_options(settings: Settings) -> Options:
    """The options of a game against a bot. They are the last table's, but it has a thinking time of its own."""
    seconds = settings.bot_thinking_time
    if seconds is None:  # none has been chosen, and one that was set among people is not meant for a bot
        last_table_was_hot_seat = len(humans(settings.seats)) > 1
        seconds = 0 if last_table_was_hot_seat else settings.options["thinking_time"]
    return {**remembered_options(settings, players=2), "thinking_time": seconds}


def current_labels(context: Context, quick: bool = False) -> dict[str, str]:
    labels = option_labels(_current(context, quick))
    if quick:  # two players make no teams
        return {option: label for option, label in labels.items() if option != "teams"}
    return labels


def players_menu(current: int, fewest: int = 0) -> NumberMenu:
    choices = [(ngettext("{n} player", "{n} players", n).format(n=n), n) for n in PLAYERS if n >= fewest]
    return NumberMenu(_("How many players?"), choices, current)


def options_menu(context: Context, quick: bool, without: tuple[str, ...] = ()) -> Flow[None]:
    """Let the options be changed, all but those that it is to be `without`."""

    def choices() -> Choices[str]:
        return [(label, key) for key, label in current_labels(context, quick).items() if key not in without]

    menu = Menu(lambda: _("Options:"), choices)
    while option := (yield from menu):
        yield from change_option(context, option, quick)


def change_option(context: Context, option: str, quick: bool = False) -> Flow[None]:
    if option == "match":
        yield from _choose_match(context)
    elif OPTIONS[option].is_switch:
        _flip_switch(context, option, quick)
    elif option == "teams":
        _switch_teams(context, quick)
    else:
        yield from _ask_number(context, option, quick)


def fixed_options(context: Context, setup: Setup, settings: Callable[[], Flow[None]]) -> Flow[None]:
    """List the options of a game that has started. They cannot be changed, but the last item opens `settings`."""

    def choices() -> Choices[str]:
        options = [(label, key) for key, label in option_labels(setup.options).items()]
        return [*options, (_("Settings"), "settings")]

    menu = Menu(lambda: _("Options of this table:"), choices)
    while option := (yield from menu):
        if option == "settings":
            yield from settings()
        else:
            context.outbox.say_privately(_("A table's options are fixed once it has been opened."))


def _flip_switch(context: Context, option: str, quick: bool) -> None:
    is_on = _current(context, quick)[option]
    change: Options = {option: not is_on}
    refusal = _refusal(context, change)
    if refusal:
        context.outbox.say_privately(refusal)
    else:
        context.preferences.change_and_save(**change)


def _switch_teams(context: Context, quick: bool) -> None:
    """Go on to the next way of making teams."""
    ways = team_choices(len(context.settings.seats))
    if len(ways) == 1:
        context.outbox.say_privately(rule_refusal("teams"))
        return
    teams = _current(context, quick)["teams"]
    following = (ways.index(teams) + 1) % len(ways)
    context.preferences.change_and_save(teams=ways[following])


def _ask_number(context: Context, option: str, quick: bool) -> Flow[None]:
    number = yield from Number(lambda: option_words(option).question, _check_for(context, option))
    if number is None:
        return
    if quick and option == "thinking_time":
        context.preferences.change_and_save(bot_thinking_time=number)
    else:
        context.preferences.change_and_save(**{option: number})


def _choose_match(context: Context) -> Flow[None]:
    """Choose one game, the best of several, or a club card. Each of `best_of` and `games` turns the other off."""
    options = context.settings.options
    words = option_words("best_of")
    choices: Choices[int | str] = (
        (words.zero, 0),
        *((words.amount(games), games) for games in BEST_OF),
        (_("a club card, for game points"), "card"),
    )
    current = "card" if options["games"] else options["best_of"]
    chosen = yield from value_menu(_("Match:"), choices, current)
    if isinstance(chosen, int):
        context.preferences.change_and_save(best_of=chosen, games=0)
    elif chosen == "card":
        games = yield from Number(lambda: option_words("games").question, _check_for(context, "games", best_of=0))
        if games is not None:
            context.preferences.change_and_save(best_of=0, games=games)


def _current(context: Context, quick: bool = False) -> Options:
    settings = context.settings
    if quick:
        return quick_options(settings)
    return remembered_options(settings, len(settings.seats))


def _check_for(context: Context, option: str, **other_changes: int) -> Callable[[int | None], int]:
    """A check that lets through only a number that the rules allow for this option."""

    def check(number: int | None) -> int:
        if number is None:
            raise Mistyped(rule_refusal(option))
        refusal = _refusal(context, {option: number, **other_changes})
        if refusal:
            raise Mistyped(refusal)
        return number

    return check


def _refusal(context: Context, changes: Options) -> str:
    """Why the table could not be played with these changes, or nothing if it could."""
    try:
        Setup.of(context.settings.seats, {**_current(context), **changes})
    except ImpossibleRules as impossible:
        return rule_refusal(impossible.fault)
    return ""
