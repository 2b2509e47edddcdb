"""Setting up a table: who plays, and under what names. It starts from the last table, and is remembered."""

from cribbage_tui.app.context.context import Context
from cribbage_tui.app.menus.commands import MenuCommands
from cribbage_tui.app.menus.hot_seat import choose_hot_seat, hot_seat_label
from cribbage_tui.app.menus.options import (
    change_option,
    current_labels,
    options_menu,
    players_menu,
    quick_options,
    remembered_options,
)
from cribbage_tui.app.menus.settings import choose_own_frontend, name_field, own_frontend_label
from cribbage_tui.app.play.games import play_new
from cribbage_tui.app.questions.lists import Choices, Menu, MenuWithDefault
from cribbage_tui.app.questions.question import Flow
from cribbage_tui.engine.rules import team_choices
from cribbage_tui.strategy.levels import LEVELS
from cribbage_tui.table.hot_seat import HotSeatMode
from cribbage_tui.table.players import Player, humans
from cribbage_tui.table.setup import Setup
from cribbage_tui.text.language import _
from cribbage_tui.text.levels import bot_name
from cribbage_tui.text.options import labelled
from cribbage_tui.text.people import as_seated, seat_name


def quick_game(context: Context) -> Flow[None]:
    seats = as_seated((Player(context.settings.name), Player(bot=context.settings.opponent)))
    yield from play_new(context, Setup.of(seats, quick_options(context.settings)))


def set_up_table(context: Context) -> Flow[None]:
    with context.handled_by(MenuCommands(context, quick=False)):
        ready = yield from _choose_table(context)
    if ready:
        seats = context.settings.seats
        setup = Setup.of(as_seated(seats), remembered_options(context.settings, len(seats)))
        yield from play_new(context, setup, mode=_hot_seat_mode(context))


def _choose_table(context: Context) -> Flow[bool]:
    """Whether the game is to start."""

    def choices() -> Choices[str | int]:
        seats = context.settings.seats
        items: list[tuple[str, str | int]] = [
            (_("Start the game"), "start"),
            (labelled(_("Number of players"), len(seats)), "number"),
            *((labelled(seat_name(seat), _who(seats, seat)), seat) for seat in range(len(seats))),
        ]
        if len(team_choices(len(seats))) > 1:
            items.append((current_labels(context)["teams"], "teams"))
        if len(humans(seats)) > 1:
            items.append((hot_seat_label(_hot_seat_mode(context)), "hot_seat"))
        return (*items, (_("Options"), "options"))

    menu = MenuWithDefault(lambda: _("Set up a table:"), choices)
    while (chosen := (yield from menu)) is not None:
        match chosen:
            case int(seat):
                yield from _choose_player(context, seat)
            case "number":
                yield from _choose_number(context)
            case "teams":
                yield from change_option(context, "teams")
            case "hot_seat":
                if mode := (yield from choose_hot_seat(_hot_seat_mode(context))):
                    open_hands = context.settings.open_hands and mode == "open"
                    context.preferences.change_and_save(hot_seat=mode, open_hands=open_hands)
            case "options":
                yield from options_menu(context, quick=False)
            case "start":
                named = yield from _name_everyone(context)
                if named:
                    return True
    return False


def _hot_seat_mode(context: Context) -> HotSeatMode:
    return "open" if context.settings.open_hands else context.settings.hot_seat


def _who(seats: tuple[Player, ...], seat: int) -> str:
    player = seats[seat]
    if player.bot:
        return bot_name(player.bot)
    return player.name or (_("you") if len(humans(seats)) == 1 else _("a person with no name yet"))


def _choose_number(context: Context) -> Flow[None]:
    if number := (yield from players_menu(len(context.settings.seats))):
        seats = context.settings.seats + (Player(bot=context.settings.opponent),) * number
        context.preferences.change_and_save(seats=seats[:number])


def _choose_player(context: Context, seat: int) -> Flow[None]:
    seats = context.settings.seats
    name = "" if seats[seat].bot else seats[seat].name
    choices: list[tuple[str, Player | str]] = [(_("a person, by name"), "name")]
    if not set(humans(seats)) - {seat}:
        choices.append((_("you, with no name"), Player()))
    choices += ((bot_name(level), Player(bot=level)) for level in LEVELS)
    if name:
        choices.append((own_frontend_label(context, name), "view"))
    chosen = yield from Menu(_("Who is player {number}?").format(number=seat + 1), choices)
    match chosen:
        case Player() as player:
            _seat(context, seat, player)
        case "name":
            yield from _name(context, seat)
        case "view":
            yield from choose_own_frontend(context, name)


def _name(context: Context, seat: int) -> Flow[bool]:
    taken = (player.name for other, player in enumerate(context.settings.seats) if other != seat)
    if name := (yield from name_field(_("Name of player {number}:").format(number=seat + 1), taken)):
        _seat(context, seat, Player(name))
    return bool(name)


def _name_everyone(context: Context) -> Flow[bool]:
    """Only a person who plays alone can be "you"."""
    people = humans(context.settings.seats)
    for seat in people:
        if len(people) > 1 and not context.settings.seats[seat].name:
            named = yield from _name(context, seat)
            if not named:
                return False
    return True


def _seat(context: Context, seat: int, player: Player) -> None:
    seats = context.settings.seats
    context.preferences.change_and_save(seats=(*seats[:seat], player, *seats[seat + 1 :]))
