"""Asking for a player's name."""

from collections.abc import Iterable

from cribbage_tui.app.questions.fields import Field
from cribbage_tui.table.players import BadName, checked_name
from cribbage_tui.text.typed.mistakes import Mistyped
from cribbage_tui.text.typed.names import name_refusal


def name_field(label: str, taken: Iterable[str] = ()) -> Field[str]:
    """A field that takes only a name that a player may have, and none that is `taken`."""
    others = tuple(taken)

    def read(typed: str) -> str:
        try:
            return checked_name(typed, others)
        except BadName as bad:
            raise Mistyped(name_refusal(bad)) from None

    return Field(label, read)
