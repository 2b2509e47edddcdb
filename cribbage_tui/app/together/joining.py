"""Joining a table from the menus."""

from functools import partial

from cribbage_tui.app.context.context import Context
from cribbage_tui.app.questions.fields import Field
from cribbage_tui.app.questions.lists import Choices, Menu
from cribbage_tui.app.questions.question import Flow, Work
from cribbage_tui.app.together.fields import address_of, ask_names, code_of, known_names
from cribbage_tui.app.together.stay import stay_at_table
from cribbage_tui.network.protocol.addresses import Address, read_address
from cribbage_tui.text.language import _


class _TablesFound(Menu[str]):
    """A list of tables with no item for Back, though Escape goes back.

    So it ends with typing an address, which works where nothing can be found.
    """

    def choices(self) -> Choices[str | None]:
        return super().choices()[:-1]


def join_table(context: Context, watch: bool) -> Flow[None]:
    """Ask for a table, its code and a name. If the table refuses the code or the name, ask again for that alone."""
    address = yield from _choose_address(context)
    if not address:
        return
    names = known_names(context)
    code = None
    while True:
        if not code:
            code = yield from Field(_("The table's code:"), code_of)
        if not code:
            return
        if not names:
            names = yield from ask_names(context)
        if not names:
            return
        if watch:
            names = names[:1]  # a watcher has one name

        open_link = partial(context.shared_tables.join, address, code, names, watch)
        refusal = yield from stay_at_table(context, open_link)
        if refusal == "wrong_code":
            code = None
        elif refusal in ("name_taken", "bad_name"):
            names = ()
        else:
            return


def _choose_address(context: Context) -> Flow[Address | None]:
    while True:
        chosen = yield from _look_and_choose(context)
        if chosen is None:
            return None
        if chosen == "":
            return (yield from _type_address(context))
        if chosen != "again":
            return read_address(chosen)


def _look_and_choose(context: Context) -> Flow[str | None]:
    """Look for tables, and list them. Gives an address, "again" to look again, "" to type one, or None to go back."""
    found = yield from Work(context.shared_tables.look, _("Looking for tables."))
    choices = [(_("{name}'s table").format(name=table.name), table.address) for table in found]
    remembered = context.settings.joined_address
    if remembered:
        choices.append((_("The table at {address}").format(address=remembered), remembered))
    choices.append((_("Look again"), "again"))
    choices.append((_("Type an address"), ""))
    prompt = _("Which table?") if found else _("No table was found on this network.")
    return (yield from _TablesFound(prompt, choices))


def _type_address(context: Context) -> Flow[Address | None]:
    address = yield from Field(_("Address:"), address_of)
    if address:
        context.preferences.change_and_save(joined_address=str(address))
    return address
