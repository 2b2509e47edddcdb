"""The commands host and join, from their arguments to their flows."""

import argparse
import re
from dataclasses import replace

from cribbage_tui.app.context.context import Context
from cribbage_tui.app.questions.question import Flow
from cribbage_tui.app.together import fields
from cribbage_tui.app.together.hosting import open_table
from cribbage_tui.app.together.stay import stay_at_table
from cribbage_tui.cli import arguments
from cribbage_tui.network.protocol.addresses import Address
from cribbage_tui.table.hot_seat import HotSeatMode
from cribbage_tui.table.players import Player
from cribbage_tui.table.setup import Setup
from cribbage_tui.text.language import _
from cribbage_tui.text.people import unless_you
from cribbage_tui.text.typed.mistakes import Mistyped


def host(context: Context, options: argparse.Namespace) -> Flow[None]:
    if options.allow_hints and options.hints is not None:
        raise Mistyped(_("Choose only one of --hints and --no-hints."))
    if options.server is not None and options.port is not None:
        raise Mistyped(_("--port is for a table at this computer; give a server's port in its address."))
    entries = re.split("[,،]", options.players or "you,guest")
    arguments.players_of(str(len(entries)))
    players = tuple(Player() if _is_guest(entry) else arguments.player_of(entry) for entry in entries)
    named = [each.name for each in players if each.name]
    if not named:
        raise Mistyped(_("One of the players must be at this computer, so give a name among them."))
    you = next((name for name in named if not unless_you(name)), "")
    if you:
        named.remove(you)
    if named:
        fields.names_of(",".join(named))
    setup = replace(arguments.setup_of(players, options), hints=options.allow_hints)
    server = None if options.server is None else fields.address_of(options.server)
    return _host(context, setup, you, server, arguments.port_of(options.port), arguments.hot_seat_of(options.hot_seat))


def join(context: Context, options: argparse.Namespace) -> Flow[None]:
    if len(options.words) < 2:
        raise Mistyped(_("Give the table's address and then its code, as in cribbage join 192.168.1.5 123456789."))
    address, code = fields.address_of(options.words[0]), fields.code_of(" ".join(options.words[1:]))
    names = fields.known_names(context) if options.name is None else fields.names_of(options.name)
    if options.watch and options.name is not None and len(names) > 1:
        raise Mistyped(_("A watcher has just one name."))
    return _join(context, address, code, names, options.watch)


def _is_guest(entry: str) -> bool:
    return entry.strip().lower() in ("guest", _("guest"))


def _host(
    context: Context, setup: Setup, you: str, server: Address | None, port: int | None, mode: HotSeatMode | None
) -> Flow[None]:
    if you:
        if not (names := fields.known_names(context) or (yield from fields.ask_names(context))):
            return
        setup = replace(setup, players=tuple(Player(names[0]) if each.name == you else each for each in setup.players))
    failed = yield from open_table(context, setup, server, port, mode)
    context.exit_status = 1 if failed else 0


def _join(context: Context, address: Address, code: str, names: tuple[str, ...], watch: bool) -> Flow[None]:
    if names := names or (yield from fields.ask_names(context)):
        seated = names[:1] if watch else names
        failed = yield from stay_at_table(context, lambda: context.shared_tables.join(address, code, seated, watch))
        context.exit_status = 1 if failed else 0
