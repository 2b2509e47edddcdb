"""What the keys answer about a table across computers, and the telling of its news."""

import contextlib

from cribbage_tui.app.context.command_handler import CommandHandler, Leave, Quit
from cribbage_tui.app.context.commands import AT_SHARED_TABLE, EVERYWHERE, Name
from cribbage_tui.app.context.context import Context
from cribbage_tui.app.context.shared_tables import SharedLink
from cribbage_tui.app.menus.settings import settings_menu
from cribbage_tui.app.questions.lists import MenuWithDefault
from cribbage_tui.app.questions.question import Flow
from cribbage_tui.app.together.chat import TableChat
from cribbage_tui.app.together.table_menu import table_menu
from cribbage_tui.network.client.news import LinkBack, LinkEnded, LinkLost, Reason
from cribbage_tui.network.protocol.messages import Chat, Company, Declined, Paused
from cribbage_tui.storage.fault_log import keep_fault
from cribbage_tui.text.language import _
from cribbage_tui.text.together import company as words
from cribbage_tui.text.together import network_faults


class TableCommands(CommandHandler):
    """Answers the keys by itself until the game starts. After that the game's own handler passes these on to it."""

    commands = (*AT_SHARED_TABLE, *EVERYWHERE)
    guards_enter = True
    plays_on_under_menus = True

    def __init__(self, context: Context, link: SharedLink) -> None:
        self._context, self.link = context, link
        self._chat = TableChat(context, link)
        self._company: Company | None = None  # as it has been told
        self.ended: Reason | None = None

    @property
    def has_entered(self) -> bool:
        return self._company is not None

    def take_in(self) -> None:
        self.link.take_in()

    def answer(self, command: Name, again: int) -> str | Flow[None]:
        company = self._company
        if command in ("back", "quit"):
            return self._leave(Quit) if command == "quit" else self._waiting_menu()
        if command == "options":
            return settings_menu(self._context, playing=True)
        if company is None:
            return _("The table has not been reached yet.")
        if self.ended and command in AT_SHARED_TABLE:
            return _("You are no longer at the table.")
        match command:
            case "chat":
                return self._chat.ask()
            case "people":
                return words.who_is_here(company, self.link.me)
            case "address":
                return words.how_to_join(self.link.code, self.link.addresses())
            case "table":
                return self.menu()
        return _("The game has not started yet.")

    def who_is_awaited(self) -> str:
        return words.yet_to_agree(self._company, self.link.me) if self._company and not self.ended else ""

    def chat(self, text: str) -> str:
        return self._chat.send(text) if self._company and not self.ended else _("The table has not been reached yet.")

    def menu(self) -> Flow[None]:
        if self._company:
            leave = None if self._company.started else self._leave_for_good
            yield from table_menu(self._context, self.link, self._company, self._chat, leave)

    def tell_news(self, may_stay: bool = False, match_goes_on: bool = False) -> None:
        """A player who `may_stay` has a finished game to hear and review, though the table itself has gone."""
        say, settled = self._context.outbox.say_and_keep, self._company
        for news in self.link.take_news():
            if isinstance(news, LinkLost | LinkBack | LinkEnded | Paused):
                self._chat.note_link(is_carried=news in (LinkBack(), Paused(False)))
            match news:
                case Company():
                    say(
                        words.comings_and_goings(self._company, news, self.link.me)
                        if self._company
                        else self._greeting(news)
                    )
                    settled, self._company = settled or news, news
                case Chat():
                    self._chat.tell(news)
                case Declined(why):
                    self._chat.note_declined()
                    say(network_faults.declined(why))
                case Paused(paused):
                    say(network_faults.paused(paused))
                case LinkLost(why):
                    say(network_faults.link_lost(why, self._company))
                case LinkBack() if self._company:
                    say(_("The table is back."))
                case LinkEnded(why):
                    self.ended = why
                    say(network_faults.why_not(why))
        if settled and self._company and not self.ended:  # so a link that has dropped and mended meanwhile is no news
            say(words.changes(settled, self._company, self.link.me, match_goes_on))
        if self.ended and not may_stay:
            raise Leave

    def survives(self, fault: Exception) -> bool:
        """A server's messages are checked, but no check can foresee every false one. So no fault here is fatal."""
        with contextlib.suppress(OSError):
            keep_fault(self._context.home, fault)
        self.ended = "garbled"
        self._context.outbox.say_and_keep(network_faults.why_not("garbled"))
        return True

    def may_leave(self, for_good: bool) -> Flow[bool]:
        """Ask first, where leaving cannot be undone or stops the others."""
        if self.link.hosted_here and for_good:
            warning = _("The table lives in your program, so this ends it for everyone.")
        elif self.link.hosted_here:
            warning = _("The table lives in your program, so the others must wait until you resume.")
        elif for_good:
            choices = (_("Stay"), None), (_("Yes, give it up"), True)
            return bool((yield from MenuWithDefault(_("Give up your seat for good?"), choices)))
        else:
            return True
        return bool((yield from MenuWithDefault(warning, ((_("Stay"), None), (_("Leave"), True)))))

    def _greeting(self, company: Company) -> str:
        me = self.link.me
        invitation = words.how_to_join(self.link.code, self.link.addresses()[:1]) if me == company.master else ""
        return words.greeting(company, me, invitation)

    def _waiting_menu(self) -> Flow[None]:
        if self._company:
            yield from self.menu()
            return
        choices = ((_("Keep trying"), None), (_("Leave, and resume later"), "later"), (_("Leave for good"), "for good"))
        if chosen := (yield from MenuWithDefault(_("The table has not been reached yet."), choices)):
            if chosen == "for good":
                self.link.abandon()
            raise Leave

    def _leave(self, how: type[Exception]) -> Flow[None]:
        sure = (yield from self.may_leave(for_good=False)) if self._has_company else True
        if sure:
            raise how

    def _leave_for_good(self) -> Flow[None]:
        sure = (yield from self.may_leave(for_good=True)) if self.link.hosted_here and self._has_company else True
        if sure:
            self.link.abandon()
            raise Leave

    @property
    def _has_company(self) -> bool:
        return self._company is not None and len(self._company.people) > 1
