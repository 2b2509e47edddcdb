"""Waiting at a shared table for its next game, and withdrawing from that."""

from cribbage_tui.app.context.context import Context
from cribbage_tui.app.context.shared_tables import SharedLink
from cribbage_tui.app.play.game_so_far import GameSoFar
from cribbage_tui.app.questions.question import Flow, WaitingForTable
from cribbage_tui.network.protocol.messages import Withdraw
from cribbage_tui.text.language import _, lines
from cribbage_tui.text.together import seats, waiting


class NextGameWait:
    """Says whom the next game waits for, and says it afresh whenever that changes."""

    def __init__(self, context: Context, link: SharedLink) -> None:
        self._context = context
        self._link = link
        self.can_withdraw = False
        self._has_withdrawn = False

    def run(self, game: GameSoFar) -> Flow[None]:
        """Wait until the next game has begun, the table has gone, or the player has withdrawn."""
        company = self._link.company
        self.can_withdraw = bool(game.mine and company and company.additions)
        self._has_withdrawn = False
        try:
            while not self._is_over(game):
                yield from self._question(game)
        finally:
            self.can_withdraw = False

    def withdraw(self) -> Flow[None]:
        if self.can_withdraw:  # or the next game has begun while the menu was open
            self._link.order(Withdraw())
            self._has_withdrawn = True
            self._context.outbox.say_and_keep(_("You have withdrawn."))
        yield from ()  # it asks nothing, but every item's action is a flow

    def whom_it_awaits(self, game: GameSoFar) -> str:
        company = self._link.company
        if company is None or self._link.ended:
            return ""
        return seats.before_next_game(company, self._link.me, game.match().goes_on)

    def _is_over(self, game: GameSoFar) -> bool:
        return bool(game.next_game or self._link.ended) or self._has_withdrawn

    def _question(self, game: GameSoFar) -> WaitingForTable:
        awaited = self.whom_it_awaits(game)

        def has_changed() -> bool:
            now_awaited = self.whom_it_awaits(game)
            return self._is_over(game) or bool(now_awaited and now_awaited != awaited)

        if not awaited:  # the last to agree gets the new game at once, and need not hear of a wait
            return WaitingForTable(has_changed, waiting.for_table(), ends_under_menus=True)
        way_out = _("Escape opens the menu where you can withdraw.") if self.can_withdraw else ""
        return WaitingForTable(has_changed, lines(awaited, way_out), awaited, ends_under_menus=True)
