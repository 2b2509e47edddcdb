"""A game, from the cut to the rematch: tell what is new; if a seat of ours is due, ask and send; otherwise wait."""

from __future__ import annotations

import contextlib
from dataclasses import replace
from typing import TYPE_CHECKING

from cribbage_tui.app.context.command_handler import Leave
from cribbage_tui.app.context.context import Context
from cribbage_tui.app.play import exchange
from cribbage_tui.app.play.asker import Asker
from cribbage_tui.app.play.counting_turns import CountingTurns
from cribbage_tui.app.play.game_commands import GameCommands
from cribbage_tui.app.play.game_end import after_game
from cribbage_tui.app.play.game_so_far import GameSoFar
from cribbage_tui.app.play.hot_seat import HotSeat
from cribbage_tui.app.play.narrator import Narrator
from cribbage_tui.app.play.next_game import PlayAnother, after_first_game
from cribbage_tui.app.play.pace import Pace
from cribbage_tui.app.play.teacher import Teacher
from cribbage_tui.app.play.turns import Turns
from cribbage_tui.app.questions.question import Flow
from cribbage_tui.engine.views import View
from cribbage_tui.table import first_game
from cribbage_tui.table.hot_seat import HotSeatMode
from cribbage_tui.table.link import Link
from cribbage_tui.table.messages import Seated, Update
from cribbage_tui.table.players import Player
from cribbage_tui.table.setup import Setup
from cribbage_tui.text import matches, prompts, queries
from cribbage_tui.text.language import _, lines, words_in
from cribbage_tui.text.narration import introduction, narrate, the_cut
from cribbage_tui.text.options import unusual_options
from cribbage_tui.text.people import as_seated

if TYPE_CHECKING:
    from cribbage_tui.app.play.together.table_commands import TableCommands


def play_new(context: Context, setup: Setup, seed: int | None = None, mode: HotSeatMode | None = None) -> Flow[None]:
    yield from play(context, context.tables.start(setup, seed), mode)


def play_first_game(context: Context) -> Flow[None]:
    learner, opponent = as_seated((Player(context.settings.name), Player(bot="easy")))
    yield from play(context, context.tables.start_taught(first_game.setup_for(learner, opponent.name)))


def play(context: Context, link: Link, mode: HotSeatMode | None = None) -> Flow[None]:
    """Play a local link's game, and any rematches, until the players leave."""
    try:
        with contextlib.suppress(Leave), contextlib.closing(link):
            yield from play_games(context, link, link.receive(), mode, table=None)
    except PlayAnother as another:
        yield from play_new(context, another.setup)


def play_games(
    context: Context, link: Link, seated: Update | None, mode: HotSeatMode | None, table: TableCommands | None
) -> Flow[None]:
    game = None
    while isinstance(seated, Seated):
        before, game = game, GameSoFar(link, seated, context.now, table.link if table else None)
        flow = GameFlow(context, game, game.bookmark.hot_seat or mode, table)
        try:
            seated = yield from flow.run(before)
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
        self._teacher = Teacher(context, game, self._pace) if game.taught else None
        asker = Asker(context, game, self._pace, self._commands, self._teacher)
        self._turns = Turns(context, game, self._narrator, self.hot_seat, asker)
        self._counting = CountingTurns(context, game, self._narrator, self.hot_seat, asker)
        self._unasked = False  # the last move told was made with no answer from this keyboard
        self._stopped_at = -1

    def run(self, before: GameSoFar | None) -> Flow[Seated | None]:
        """Gives the start of the next game, or of this one afresh after a take-back, if there is one."""
        with self._context.handled_by(self._commands):
            try:
                self.hot_seat.begin()
                if before and self._game.take_backs > before.take_backs:
                    self._say_where(before.view())
                else:
                    yield from self._introduce(first=before is None)
                while not self._game.view().winners:
                    if self._teacher:
                        yield from self._teacher.before_move()
                    yield from self._pause()
                    yield from self._next_move()
                if self._teacher:
                    yield from self._teacher.farewell()
                    yield from after_first_game(self._context, self._game.setup)
                    return None
                return (yield from self._the_end())
            except Leave:
                if (afresh := self._game.next_game()) and afresh.take_backs > self._game.take_backs:
                    return afresh
                raise
            finally:
                self.hot_seat.leave()

    def _introduce(self, first: bool) -> Flow[None]:
        """Introduce a new game, or say where a resumed one stands. The table is introduced only at the `first`."""
        game, people, hot_seat = self._game, self._narrator.people, self.hot_seat
        seen, number = game.view(), len(game.earlier) + 1
        standing = matches.standing(game.match(), number, people)
        if not game.told and self._teacher:
            yield from self._teacher.welcome()
            told = [_("You play against {name}, and you deal first.").format(name=people.name(first_game.OPPONENT))]
        elif not game.told:
            setup = replace(game.setup, hints=True) if game.shared else game.setup  # hints were told on arriving
            table = [unusual_options(setup), *(message.text for message in introduction(people))] if first else []
            told = [*table, standing, *(message.text for message in the_cut(game.cuts, people))]
        elif seen.winners:  # stopped between two games of a match, or between the last save and the news of it
            game.link.save(game.bookmark)
            between = game.match().goes_on
            news = narrate(game.latest[-1:] if between else game.latest, people)
            told = [*(message.text for message in news), standing if between else ""]
        else:
            told = [standing, queries.recap(seen, people, with_cards=hot_seat.mode != "headphones")]
        for text in (*told, hot_seat.explanation() if first and not seen.winners else ""):
            yield from self._pace.before(words_in(text))
            self._context.outbox.say_and_keep(text)

    def _say_where(self, before: View) -> None:
        """After a take-back."""
        seen, people = self._game.view(), self._narrator.people
        scores = queries.scores(seen, people) if seen.scores != before.scores else ""
        self._context.outbox.say_and_keep(lines(scores, queries.pile(seen, people) if seen.pile else ""))

    def _pause(self) -> Flow[None]:
        """Wait for Enter after a wrong claim, and at the end of a round."""
        seen, preferences, miscounted = self._game.view(), self._context.preferences, self._counting.miscounted
        round_over = seen.phase == "deal" and seen.round > 0
        if self._game.mine and (round_over or miscounted):
            yield from self._pace.pause(
                lambda: prompts.go_on(preferences.style.plain, preferences.wording, round_over, miscounted)
            )
        self._counting.miscounted = False

    def _next_move(self) -> Flow[None]:
        game, settings, turns, counting = self._game, self._context.settings, self._turns, self._counting
        seen, due, alone = game.view(), game.due(), len(game.mine) == 1 and not game.taught
        if seen.phase == "deal":
            exchange.ask_for_deal(game)
        # Discards may come in any order. Bots are quick, so they are let go first.
        bots_due = any(game.setup.players[seat].bot for seat in due)
        playing = [seat for seat in due if seat in game.mine and not game.has_stand_in(seat)]
        ours = None if bots_due or game.untold() or game.is_cut_short() else next(iter(playing), None)
        asks = True
        if ours is None:
            practises = alone and settings.count_bots_hands and not seen.rules.called_muggins
            asks = bots_due and seen.phase == "counting" and practises
            move = counting.claim_for_practice() if asks else self._tell_next_move()
        elif seen.phase == "discarding":
            move = turns.discard(ours)
        elif seen.phase == "pegging":
            asks = not (settings.play_last_card and len(game.view(ours).hand) == 1)
            move = turns.play(ours) if asks else turns.play_last_card(ours)
        else:
            asks = not (alone and settings.count_for_me and (game.setup.hints or not game.shared))
            ask = counting.call if seen.phase == "calling" else counting.claim
            move = ask(ours) if asks else counting.count_unasked(ours)
        if self._unasked and self._stopped_at != game.told:
            self._stopped_at = game.told
            yield from self._pace.after_move_by_another(asking_next=asks)
        told = game.told
        yield from move
        answered = game.told > told and counting.note_verdict()
        self._unasked = not (asks or answered)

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
        game, match = self._game, self._game.match()
        if match.is_over:
            result = matches.result(match, self._narrator.people)
            yield from self._pace.before(words_in(result))
            self._context.outbox.say_and_keep(result)
        if not game.mine:
            return (yield from exchange.ask_for_rematch(game)) if game.shared else game.next_game()
        self._pace.stopped = True
        return (yield from after_game(self._context, game, self._commands, self._counting.miscounted))
