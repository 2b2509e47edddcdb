"""Hosting a table, in this program or on a server."""

import os
import sys
from collections.abc import Sequence
from dataclasses import replace

from cribbage_tui.app.context.context import Context
from cribbage_tui.app.menus.options import options_menu, players_menu, remembered_options
from cribbage_tui.app.questions.fields import Field
from cribbage_tui.app.questions.lists import Choices, Menu, MenuWithDefault
from cribbage_tui.app.questions.question import Flow, Pause
from cribbage_tui.app.together.fields import address_of, ask_names, known_names
from cribbage_tui.app.together.stay import stay_at_table
from cribbage_tui.engine.rules import PLAYERS, team_choices
from cribbage_tui.network.client.news import Reason
from cribbage_tui.network.protocol.addresses import PASSWORD_VARIABLE, Address, only_address, read_address
from cribbage_tui.network.protocol.messages import NewTable
from cribbage_tui.strategy.levels import LEVELS
from cribbage_tui.table.hot_seat import HotSeatMode
from cribbage_tui.table.players import Player
from cribbage_tui.table.setup import Setup
from cribbage_tui.text.language import _, listed
from cribbage_tui.text.levels import bot_name
from cribbage_tui.text.options import labelled, option_labels
from cribbage_tui.text.people import seat_name, with_bots_named


def open_table(
    context: Context, setup: Setup, server: Address | None, port: int | None = None, mode: HotSeatMode | None = None
) -> Flow[Reason | None]:
    """In `setup` a person with no name is a guest, and a bot with none is given one."""
    table = NewTable(setup.rules, with_bots_named(setup.players), setup.hints, best_of=setup.best_of, games=setup.games)
    if server:
        password = os.environ.get(PASSWORD_VARIABLE) or (yield from Field(_("The server's password:"), str))
        if not password:
            return None
        table = replace(table, password=password)
    elif sys.platform == "win32" and not only_address().startswith("127."):
        yield from _warn_of_firewall(context)
    return (yield from stay_at_table(context, lambda: context.shared_tables.host(table, server, port), mode))


def host_table(context: Context) -> Flow[None]:
    """Set a table up from the menus. It starts from the last one that was hosted, and is remembered."""
    names = known_names(context) or (yield from ask_names(context))

    def choices() -> Choices[str | int]:
        setup, server = _setup(context, names), context.settings.server_address
        options = option_labels(setup.options)
        return (
            (_("Open the table"), "open"),
            (labelled(_("Number of players"), len(setup.players)), "number"),
            *((_seat_label(seat, player), seat) for seat, player in enumerate(setup.players) if seat >= len(names)),
            *([(options["teams"], "teams")] if len(team_choices(len(setup.players))) > 1 else []),
            (options["hints"], "hints"),
            (_("Options"), "options"),
            (labelled(_("Your name"), listed(names)), "name"),
            (labelled(_("Where"), server or _("at this computer")), "where"),
        )

    menu, save = MenuWithDefault(lambda: _("Host a table:"), choices), context.preferences.change_and_save
    while names and (chosen := (yield from menu)) is not None:
        setup = _setup(context, names)
        others = setup.players[len(names) :]
        match chosen:
            case int(seat):
                who = [(_("a guest"), Player()), *((bot_name(level), Player(bot=level)) for level in LEVELS)]
                if player := (yield from Menu(_("Who is player {number}?").format(number=seat + 1), who)):
                    save(shared_seats=(*setup.players[len(names) : seat], player, *setup.players[seat + 1 :]))
            case "number":
                if number := (yield from players_menu(len(setup.players), fewest=len(names))):
                    save(shared_seats=(others + (Player(),) * number)[: max(number - len(names), 1)])
            case "teams":
                teams = team_choices(len(setup.players))
                save(shared_teams=teams[(teams.index(setup.rules.teams) + 1) % len(teams)])
            case "hints":
                save(shared_hints=not setup.hints)
            case "options":
                yield from options_menu(context, quick=False, without=("teams", "hints"))
            case "name":
                names = (yield from ask_names(context)) or names
            case "where":
                yield from _choose_where(context)
            case "open":
                failed = yield from open_table(context, setup, read_address(context.settings.server_address))
                if not failed:
                    return


def _setup(context: Context, names: Sequence[str]) -> Setup:
    settings = context.settings
    players = (*map(Player, names), *(Player(bot=each.bot) for each in settings.shared_seats))[: PLAYERS[-1]]
    teams = settings.shared_teams if settings.shared_teams in team_choices(len(players)) else 0
    options = {**remembered_options(settings, len(players)), "teams": teams, "hints": settings.shared_hints}
    return Setup.of(players, options)


def _seat_label(seat: int, player: Player) -> str:
    return labelled(seat_name(seat), bot_name(player.bot) if player.bot else _("a guest"))


def _choose_where(context: Context) -> Flow[None]:
    choices = ((_("at this computer, for guests on the same Wi-Fi"), "here"), (_("on a server"), "server"))
    chosen = yield from Menu(_("Where is the table to be?"), choices)
    if chosen == "here":
        context.preferences.change_and_save(server_address="")
    elif chosen and (address := (yield from Field(_("The server's address:"), address_of))):
        context.preferences.change_and_save(server_address=str(address))


def _warn_of_firewall(context: Context) -> Flow[None]:
    """Before listening, since cancelling Windows' question makes a rule that blocks the game for good."""
    if context.settings.warned_of_firewall:
        return
    context.outbox.say_and_keep(
        _("Windows may now ask whether to let Python use the network. Choose Allow, or nobody can join.")
    )
    if context.terminal.interactive:
        yield from Pause()
    context.preferences.change_and_save(warned_of_firewall=True)
