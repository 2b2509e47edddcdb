"""The command join, from its arguments to its flow."""

import argparse

from cribbage_tui.app.context.context import Context
from cribbage_tui.app.questions.question import Flow
from cribbage_tui.app.together import fields
from cribbage_tui.app.together.stay import stay_at_table
from cribbage_tui.network.protocol.addresses import Address
from cribbage_tui.text.language import _
from cribbage_tui.text.typed.mistakes import Mistyped


def join(context: Context, options: argparse.Namespace) -> Flow[None]:
    if len(options.words) < 2:
        raise Mistyped(_("Give the table's address and then its code, as in cribbage join 192.168.1.5 123456789."))
    address, code = fields.address_of(options.words[0]), fields.code_of(" ".join(options.words[1:]))
    names = fields.known_names(context) if options.name is None else fields.names_of(options.name)
    if options.watch and options.name is not None and len(names) > 1:
        raise Mistyped(_("A watcher has just one name."))
    return _join(context, address, code, names, options.watch)


def _join(context: Context, address: Address, code: str, names: tuple[str, ...], watch: bool) -> Flow[None]:
    if names := names or (yield from fields.ask_names(context)):
        seated = names[:1] if watch else names
        failed = yield from stay_at_table(context, lambda: context.shared_tables.join(address, code, seated, watch))
        context.exit_status = 1 if failed else 0
