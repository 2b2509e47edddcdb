"""Setting up a table: who plays, and under what names. It starts from the last table, and is remembered."""

from cribbage_tui.app.context.context import Context
from cribbage_tui.app.menus.commands import MenuCommands
from cribbage_tui.app.menus.hot_seat import choose_hot_seat, hot_seat_label
from cribbage_tui.app.menus.names import name_field
from cribbage_tui.app.menus.options import (
    change_option,
    current_labels,
    options_menu,
    players_menu,
    quick_options,
    remembered_options,
)
from cribbage_tui.app.menus.settings import choose_own_frontend, own_frontend_label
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
    """Play against one bot, with nothing asked."""
    settings = context.settings
    seats = as_seated((Player(settings.name), Player(bot=settings.opponent)))
    yield from play_new(context, Setup.of(seats, quick_options(settings)))


def set_up_table(context: Context) -> Flow[None]:
    with context.handled_by(MenuCommands(context, quick=False)):
        is_ready = yield from _choose_table(context)
    if is_ready:
        seats = context.settings.seats
        setup = Setup.of(as_seated(seats), remembered_options(context.settings, len(seats)))
        yield from play_new(context, setup, mode=_hot_seat_mode(context))


def _choose_table(context: Context) -> Flow[bool]:
    """Let the table be changed, and give whether its game is to start. Each change is saved as it is made."""
    menu = MenuWithDefault(lambda: _("Set up a table:"), lambda: _choices(context))
    while (chosen := (yield from menu)) is not None:
        match chosen:
            case int(seat):
                yield from _choose_player(context, seat)
            case "number":
                yield from _choose_number(context)
            case "teams":
                yield from change_option(context, "teams")
            case "hot_seat":
                yield from _choose_hot_seat_mode(context)
            case "options":
                yield from options_menu(context, quick=False)
            case "start":
                everyone_is_named = yield from _name_everyone(context)
                if everyone_is_named:
                    return True
    return False


def _choices(context: Context) -> Choices[str | int]:
    """The items of the menu for setting up. One that is about a seat gives that seat's number."""
    seats = context.settings.seats
    items: list[tuple[str, str | int]] = [
        (_("Start the game"), "start"),
        (labelled(_("Number of players"), len(seats)), "number"),
    ]
    for seat in range(len(seats)):
        items.append((labelled(seat_name(seat), _who_sits_at(seats, seat)), seat))
    if len(team_choices(len(seats))) > 1:
        items.append((current_labels(context)["teams"], "teams"))
    if len(humans(seats)) > 1:
        items.append((hot_seat_label(_hot_seat_mode(context)), "hot_seat"))
    items.append((_("Options"), "options"))
    return items


def _who_sits_at(seats: tuple[Player, ...], seat: int) -> str:
    player = seats[seat]
    if player.bot:
        return bot_name(player.bot)
    if player.name:
        return player.name
    if len(humans(seats)) == 1:
        return _("you")
    return _("a person with no name yet")


def _hot_seat_mode(context: Context) -> HotSeatMode:
    if context.settings.open_hands:
        return "open"
    return context.settings.hot_seat


def _choose_hot_seat_mode(context: Context) -> Flow[None]:
    mode = yield from choose_hot_seat(_hot_seat_mode(context))
    if mode:
        open_hands = context.settings.open_hands and mode == "open"  # left on, it would overrule any other mode
        context.preferences.change_and_save(hot_seat=mode, open_hands=open_hands)


def _choose_number(context: Context) -> Flow[None]:
    """Choose how many play. Any new seats are for bots."""
    number = yield from players_menu(len(context.settings.seats))
    if number:
        bots = (Player(bot=context.settings.opponent),) * number
        seats = context.settings.seats + bots
        context.preferences.change_and_save(seats=seats[:number])


def _choose_player(context: Context, seat: int) -> Flow[None]:
    seats = context.settings.seats
    player = seats[seat]
    others_are_bots = all(each == seat for each in humans(seats))

    choices: list[tuple[str, Player | str]] = [(_("a person, by name"), "name")]
    if others_are_bots:
        choices.append((_("you, with no name"), Player()))
    choices += [(bot_name(level), Player(bot=level)) for level in LEVELS]
    if player.name and not player.bot:
        choices.append((own_frontend_label(context, player.name), "view"))

    chosen = yield from Menu(_("Who is player {number}?").format(number=seat + 1), choices)
    match chosen:
        case Player():
            _put_in_seat(context, seat, chosen)
        case "name":
            yield from _ask_name(context, seat)
        case "view":
            yield from choose_own_frontend(context, player.name)


def _ask_name(context: Context, seat: int) -> Flow[bool]:
    """Seat a person by name, and give whether a name was typed."""
    taken = [player.name for other, player in enumerate(context.settings.seats) if other != seat]
    name = yield from name_field(_("Name of player {number}:").format(number=seat + 1), taken)
    if name:
        _put_in_seat(context, seat, Player(name))
    return bool(name)


def _name_everyone(context: Context) -> Flow[bool]:
    """Ask for the names that are missing, and give whether all were typed. Only a lone person can be "you"."""
    people = humans(context.settings.seats)
    if len(people) <= 1:
        return True
    for seat in people:
        if not context.settings.seats[seat].name:
            is_named = yield from _ask_name(context, seat)
            if not is_named:
                return False
    return True


def _put_in_seat(context: Context, seat: int, player: Player) -> None:
    seats = list(context.settings.seats)
    seats[seat] = player
    context.preferences.change_and_save(seats=tuple(seats))
