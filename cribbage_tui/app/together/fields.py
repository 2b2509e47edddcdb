"""Asking for what it takes to reach a table: a name, an address and a code."""

import re

from cribbage_tui.app.context.context import Context
from cribbage_tui.app.questions.fields import Field
from cribbage_tui.app.questions.question import Flow
from cribbage_tui.engine.rules import PLAYERS
from cribbage_tui.network.protocol.addresses import Address, read_address, read_code
from cribbage_tui.network.protocol.strangers import checked_shared_names
from cribbage_tui.table.players import BadName
from cribbage_tui.text.language import _
from cribbage_tui.text.options import rule_refusal
from cribbage_tui.text.typed.mistakes import Mistyped, quoted
from cribbage_tui.text.typed.names import name_refusal


def names_of(typed: str) -> tuple[str, ...]:
    """Read the names of those at one computer, which have Latin or Arabic commas between them."""
    entries = re.split("[,،]", typed)
    if len(entries) > PLAYERS[-1]:
        raise Mistyped(rule_refusal("players"))
    try:
        return checked_shared_names(entries)
    except BadName as bad:
        raise Mistyped(name_refusal(bad)) from None


def address_of(typed: str) -> Address:
    address = read_address(typed)
    if not address:
        sentence = _("{typed} is not an address, which is a name or four numbers with full stops between.")
        raise Mistyped(sentence.format(typed=quoted(typed)))
    return address


def code_of(typed: str) -> str:
    code = read_code(typed)
    if not code:
        raise Mistyped(_("A table's code is nine digits, which whoever opened it can tell you."))
    return code


def known_names(context: Context) -> tuple[str, ...]:
    """The names in the settings, or none if they would not do at a shared table."""
    try:
        return names_of(context.settings.shared_name or context.settings.name)
    except Mistyped:
        return ()


def ask_names(context: Context) -> Flow[tuple[str, ...]]:
    """Ask for the names and remember them. Gives none if the player goes back."""
    names = yield from Field(_("Your name, as the others will hear it:"), names_of)
    if not names:
        return ()
    context.preferences.change_and_save(shared_name=", ".join(names))
    return names
