"""A game, from the cut to the rematch: tell what is new; if a seat of ours is due, ask and send; otherwise wait."""

import contextlib

from cribbage_tui.app.context.command_handler import Leave
from cribbage_tui.app.context.context import Context
from cribbage_tui.app.play import coaching, exchange
from cribbage_tui.app.play.game_commands import GameCommands
from cribbage_tui.app.play.game_so_far import GameSoFar
from cribbage_tui.app.play.hot_seat import HotSeat
from cribbage_tui.app.play.narrator import Narrator
from cribbage_tui.app.play.turns import Turns
from cribbage_tui.app.questions.lists import Choices, start_menu
from cribbage_tui.app.questions.question import Flow, Pause
from cribbage_tui.engine.events import Counted
from cribbage_tui.table.link import Link
from cribbage_tui.table.messages import Seated, Update
from cribbage_tui.table.setup import Setup
from cribbage_tui.text import prompts, queries
from cribbage_tui.text.language import _
from cribbage_tui.text.message import Message
from cribbage_tui.text.narration import introduction, narrate
from cribbage_tui.text.options import unusual_options


def play_new(context: Context, setup: Setup, seed: int | None = None) -> Flow[None]:
    yield from play(context, context.tables.start(setup, seed))


def play(context: Context, link: Link) -> Flow[None]:
    """Play the link's game, and any rematches, until the players leave."""
    with contextlib.suppress(Leave), contextlib.closing(link):
        seated: Update | None = link.receive()
        while isinstance(seated, Seated):
            seated = yield from GameFlow(context, GameSoFar(link, seated)).run()


class GameFlow:
    """One game, for the people at this keyboard. It knows only what its link has been sent."""

    def __init__(self, context: Context, game: GameSoFar) -> None:
        self._context, self._game = context, game
        self._narrator = Narrator(context, game)
        self._hot_seat = HotSeat(context, game, self._narrator)
        self._commands = GameCommands(context, game, self._narrator, self._hot_seat)
        self._turns = Turns(context, game, self._narrator, self._hot_seat, self._commands)

    def run(self) -> Flow[Seated | None]:
        """Gives the start of the rematch, if there is one."""
        with self._context.handled_by(self._commands):
            try:
                return (yield from self._play())
            finally:
                self._hot_seat.leave()

    def _play(self) -> Flow[Seated | None]:
        self._introduce()
        while not self._game.view().winners:
            yield from self._pause()
            yield from self._next_move()
        if not self._game.mine:
            return None
        return (yield from self._the_end())

    def _introduce(self) -> None:
        game, people = self._game, self._narrator.people
        if not game.told:
            self._hot_seat.introduce((Message(unusual_options(game.setup)), *introduction(game.cuts, people)))
        elif game.view().winners:  # stopped between the last save and the news of it
            game.link.save(game.link.bookmark)
            self._hot_seat.introduce(narrate(game.latest, people))
        else:
            self._hot_seat.introduce([Message(queries.recap(game.view(), people))])

    def _pause(self) -> Flow[None]:
        """Wait for Enter after a wrong claim, and at the end of a round."""
        seen, preferences = self._game.view(), self._context.preferences
        round_over = seen.phase == "deal" and seen.round > 0
        if self._game.mine and (round_over or self._turns.miscounted):
            self._commands.at_last_count = True
            yield from Pause(
                lambda: prompts.go_on(
                    preferences.style.plain, round_over, self._turns.miscounted, self._hot_seat.private
                )
            )
        self._commands.at_last_count = self._turns.miscounted = False

    def _next_move(self) -> Flow[None]:
        game, settings = self._game, self._context.settings
        seen, due = game.view(), game.due()
        if seen.phase == "deal":
            exchange.ask_for_deal(game)
        alone = len(game.mine) == 1
        # Discards may come in any order. Bots are quick, so they are let go first.
        bots_due = any(game.setup.players[seat].bot for seat in due)
        ours = next((seat for seat in due if seat in game.mine), None)
        if bots_due and seen.phase == "counting" and alone and settings.count_bots_hands:
            yield from self._turns.claim_for_practice()
        elif ours is None or bots_due or game.untold():
            yield from exchange.take_move(game)
            self._hot_seat.tell()
        elif seen.phase != "counting":
            yield from self._turns.discard_or_play(ours)
        elif alone and settings.count_for_me:
            yield from self._turns.claim_unasked(ours)
        else:
            yield from self._turns.claim(ours)

    def _the_end(self) -> Flow[Seated | None]:
        context, game, hot_seat = self._context, self._game, self._hot_seat
        behind = hot_seat.behind()

        def choices() -> Choices[str | int | None]:
            name = self._narrator.people.name
            missed = ((_("Hear what {name} missed").format(name=name(seat)), seat) for seat in behind)
            return (*missed, (_("Rematch"), "rematch"), (_("Review the game"), "review"), (_("Leave"), None))

        self._commands.at_last_count = any(isinstance(event, Counted) for event in game.latest)
        if self._turns.miscounted:
            context.outbox.say_privately(prompts.offer_explanation(context.preferences.style.plain))
        menu = start_menu(lambda: _("What next?"), choices)
        while (chosen := (yield from menu)) not in ("rematch", None):
            if not isinstance(chosen, int):
                yield from coaching.review(context, game.setup, game.mine, game.moves, pauses=True)
            elif chosen in hot_seat.behind():
                hot_seat.catch_up(chosen)
            else:
                context.outbox.say_privately(narrate(game.latest, self._narrator.people)[-1].text)
        if not game.link.saved:
            context.outbox.say_and_keep(_("This game is not saved yet. It will be tried again until you quit."))
        if chosen is None:
            return None
        return (yield from exchange.ask_for_rematch(game))
