"""Inviting others to a table: what is said of its code and address, and the menu's items for that."""

from collections.abc import Callable

from cribbage_tui.app.context.context import Context
from cribbage_tui.app.context.shared_tables import SharedLink
from cribbage_tui.app.questions.lists import Choices
from cribbage_tui.app.questions.question import Flow
from cribbage_tui.text.language import _
from cribbage_tui.text.together import invitation


def on_opening(link: SharedLink) -> str:
    """What the master is told first of all."""
    return invitation.how_to_join(link.code, link.addresses()[:1])


def answer(context: Context, link: SharedLink, again: int) -> str | Flow[None]:
    """The answer to the key for the address."""
    return invitation.how_to_join(link.code, link.addresses())


def menu_items(context: Context, link: SharedLink) -> Choices[Callable[[], Flow[None]]]:
    def say(words: Callable[[], str]) -> Callable[[], Flow[None]]:
        def action() -> Flow[None]:
            context.outbox.say_and_keep(words())
            yield from ()  # it asks nothing, but every item's action is a flow

        return action

    items = [(_("Code and address"), say(lambda: invitation.how_to_join(link.code, link.addresses())))]
    if link.hosted_here:
        items.append((_("Help, if nobody can join"), say(invitation.if_nobody_can_join)))
    return items
