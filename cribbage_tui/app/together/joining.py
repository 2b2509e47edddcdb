"""Joining a table from the menus."""

from cribbage_tui.app.context.context import Context
from cribbage_tui.app.questions.fields import Field
from cribbage_tui.app.questions.lists import Choices, Menu
from cribbage_tui.app.questions.question import Flow, Work
from cribbage_tui.app.together.fields import address_of, ask_names, code_of, known_names
from cribbage_tui.app.together.stay import stay_at_table
from cribbage_tui.network.protocol.addresses import Address, read_address
from cribbage_tui.text.language import _


class _TablesFound(Menu[str]):
    """It ends with typing an address, which works where nothing can be found. Escape goes back."""

    def choices(self) -> Choices[str | None]:
        return super().choices()[:-1]


def join_table(context: Context, watch: bool) -> Flow[None]:
    if not (address := (yield from _choose_address(context))):
        return
    names = known_names(context)
    code = None
    while code := code or (yield from Field(_("The table's code:"), code_of)):
        if not (names := names or (yield from ask_names(context))):
            return
        why = yield from _join(context, address, code, names[:1] if watch else names, watch)
        if why == "wrong_code":
            code = None
        elif why in ("name_taken", "bad_name"):
            names = ()
        else:
            return


def _join(context: Context, address: Address, code: str, names: tuple[str, ...], watch: bool) -> Flow[str | None]:
    return (yield from stay_at_table(context, lambda: context.shared_tables.join(address, code, names, watch)))


def _choose_address(context: Context) -> Flow[Address | None]:
    while True:
        found = yield from Work(context.shared_tables.look, _("Looking for tables."))
        choices = [(_("{name}'s table").format(name=each.name), each.address) for each in found]
        if remembered := context.settings.joined_address:
            choices.append((_("The table at {address}").format(address=remembered), remembered))
        choices += [(_("Look again"), "again"), (_("Type an address"), "")]
        chosen = yield from _TablesFound(
            _("Which table?") if found else _("No table was found on this network."), choices
        )
        if chosen == "":
            if address := (yield from Field(_("Address:"), address_of)):
                context.preferences.change_and_save(joined_address=str(address))
            return address
        if chosen != "again":
            return read_address(chosen) if chosen else None
