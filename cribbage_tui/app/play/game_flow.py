"""A game, from the cut to the rematch: tell what is new; if a seat of ours is due, ask and send; otherwise wait."""

from __future__ import annotations

import contextlib
from dataclasses import replace
from typing import TYPE_CHECKING

from cribbage_tui.app.context.command_handler import Leave
from cribbage_tui.app.context.context import Context
from cribbage_tui.app.play import coaching, exchange
from cribbage_tui.app.play.game_commands import GameCommands
from cribbage_tui.app.play.game_so_far import GameSoFar
from cribbage_tui.app.play.hot_seat import HotSeat
from cribbage_tui.app.play.narrator import Narrator
from cribbage_tui.app.play.pace import Pace
from cribbage_tui.app.play.turns import Turns
from cribbage_tui.app.questions.lists import Choices, start_menu
from cribbage_tui.app.questions.question import Flow
from cribbage_tui.table.hot_seat import HotSeatMode
from cribbage_tui.table.link import Link
from cribbage_tui.table.messages import Seated, Update
from cribbage_tui.table.setup import Setup
from cribbage_tui.text import prompts, queries
from cribbage_tui.text.language import _, words_in
from cribbage_tui.text.narration import introduction, narrate
from cribbage_tui.text.options import unusual_options

if TYPE_CHECKING:
    from cribbage_tui.app.play.together.table_commands import TableCommands


def play_new(context: Context, setup: Setup, seed: int | None = None, mode: HotSeatMode | None = None) -> Flow[None]:
    yield from play(context, context.tables.start(setup, seed), mode)


def play(context: Context, link: Link, mode: HotSeatMode | None = None) -> Flow[None]:
    """Play a local link's game, and any rematches, until the players leave."""
    with contextlib.suppress(Leave), contextlib.closing(link):
        yield from play_games(context, link, link.receive(), mode, table=None)


def play_games(
    context: Context, link: Link, seated: Update | None, mode: HotSeatMode | None, table: TableCommands | None
) -> Flow[None]:
    while isinstance(seated, Seated):
        game = GameSoFar(link, seated, context.now, table.link if table else None)
        flow = GameFlow(context, game, game.bookmark.hot_seat or mode, table)
        try:
            seated = yield from flow.run()
        except exchange.CutShort:
            context.outbox.say_and_keep(_("That game ended while you were away."))
            seated = game.next_game()
        mode = flow.hot_seat.mode


class GameFlow:
    """One game, for the people at this keyboard. It knows only what its link has been sent."""

    def __init__(
        self, context: Context, game: GameSoFar, mode: HotSeatMode | None, table: TableCommands | None
    ) -> None:
        self._context, self._game = context, game
        self._narrator, self._pace = Narrator(context, game), Pace(context, game)
        self.hot_seat = HotSeat(context, game, self._narrator, self._pace, mode)
        self._commands = GameCommands(context, game, self._narrator, self._pace, self.hot_seat, table)
        self._turns = Turns(context, game, self._narrator, self._pace, self.hot_seat, self._commands)
        self._unasked = False  # the last move told was made with no answer from this keyboard
        self._stopped_at = -1

    def run(self) -> Flow[Seated | None]:
        """Gives the start of the rematch, if there is one."""
        with self._context.handled_by(self._commands):
            try:
                self.hot_seat.begin()
                yield from self._introduce()
                while not self._game.view().winners:
                    yield from self._pause()
                    yield from self._next_move()
                if self._game.mine:
                    return (yield from self._the_end())
                return (yield from exchange.ask_for_rematch(self._game)) if self._game.shared else None
            finally:
                self.hot_seat.leave()

    def _introduce(self) -> Flow[None]:
        """Introduce a new table, or say where a resumed game stands. Everyone hears it, once."""
        game, people, hot_seat = self._game, self._narrator.people, self.hot_seat
        seen = game.view()
        if not game.told:
            options = unusual_options(
                replace(game.setup, hints=True) if game.shared else game.setup
            )  # said on arriving
            told = [options, *(message.text for message in introduction(game.cuts, people))]
        elif seen.winners:  # stopped between the last save and the news of it
            game.link.save(game.bookmark)
            told = [message.text for message in narrate(game.latest, people)]
        else:
            told = [queries.recap(seen, people, with_cards=hot_seat.mode != "headphones")]
        for text in (*told, "" if seen.winners else hot_seat.explanation()):
            yield from self._pace.before(words_in(text))
            self._context.outbox.say_and_keep(text)

    def _pause(self) -> Flow[None]:
        """Wait for Enter after a wrong claim, and at the end of a round."""
        seen, preferences, miscounted = self._game.view(), self._context.preferences, self._turns.miscounted
        round_over = seen.phase == "deal" and seen.round > 0
        if self._game.mine and (round_over or miscounted):
            yield from self._pace.pause(
                lambda: prompts.go_on(preferences.style.plain, preferences.wording, round_over, miscounted)
            )
        self._turns.miscounted = False

    def _next_move(self) -> Flow[None]:
        game, settings, turns = self._game, self._context.settings, self._turns
        seen, due, alone = game.view(), game.due(), len(game.mine) == 1
        if seen.phase == "deal":
            exchange.ask_for_deal(game)
        # Discards may come in any order. Bots are quick, so they are let go first.
        bots_due = any(game.setup.players[seat].bot for seat in due)
        playing = [seat for seat in due if seat in game.mine and not game.has_stand_in(seat)]
        ours = None if bots_due or game.untold() or game.is_cut_short() else next(iter(playing), None)
        asks = True
        if ours is None:
            asks = bots_due and seen.phase == "counting" and alone and settings.count_bots_hands
            move = turns.claim_for_practice() if asks else self._tell_next_move()
        elif seen.phase == "discarding":
            move = turns.discard(ours)
        elif seen.phase == "pegging":
            asks = not (settings.play_last_card and len(game.view(ours).hand) == 1)
            move = turns.play(ours) if asks else turns.play_last_card(ours)
        else:
            asks = not (alone and settings.count_for_me and (game.setup.hints or not game.shared))
            move = turns.claim(ours) if asks else turns.claim_unasked(ours)
        if self._unasked and self._stopped_at != game.told:
            self._stopped_at = game.told
            yield from self._pace.after_move_by_another(asking_next=asks)
        yield from move
        self._unasked = not asks

    def _tell_next_move(self) -> Flow[None]:
        game = self._game
        began = self._context.now()
        yield from exchange.wait_for_move(game, self._narrator.people)
        self._pace.note_wait(self._context.now() - began)
        if not game.untold():
            return
        yield from self._pace.before(self._narrator.words_up_to(game.told + 1))
        game.told += 1
        yield from self.hot_seat.tell()

    def _the_end(self) -> Flow[Seated | None]:
        context, game = self._context, self._game

        def choices() -> Choices[str | None]:
            return ((_("Rematch"), "rematch"), (_("Review the game"), "review"), (_("Leave"), None))

        self._pace.stopped = True
        if self._turns.miscounted:
            context.outbox.say_privately(prompts.offer_explanation(context.preferences.style.plain))
        menu = start_menu(lambda: _("What next?"), choices)
        if game.shared:  # a rematch can begin without a player for whom a bot stands in
            menu.withdrawn = lambda: bool(game.next_game())
        while (chosen := None if game.next_game() else (yield from menu)) is not None:
            if chosen == "review":
                yield from coaching.review(context, game.setup, game.mine, game.moves, pauses=True)
            elif game.shared and game.shared.ended:
                context.outbox.say_privately(_("There can be no rematch, as you are no longer at the table."))
            else:
                break
        if not game.link.saved:
            context.outbox.say_and_keep(_("This game is not saved yet. It will be tried again until you quit."))
        return (yield from exchange.ask_for_rematch(game)) if chosen else game.next_game()
