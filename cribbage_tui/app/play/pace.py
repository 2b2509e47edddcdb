"""Stopping for Enter, so that no stretch of speech runs on for too long. A reader never says when it has finished."""

from cribbage_tui.app.context.context import Context
from cribbage_tui.app.play.game_so_far import GameSoFar
from cribbage_tui.app.questions.question import Flow, Pause, Words
from cribbage_tui.text.language import _

LONGEST = 85  # words of news; with the prompt that follows, a stretch stays within 100, or 20 seconds
WORDS_A_SECOND = 5
LONG = 30  # words after which a new count is worth a stop


class Pace:
    """Decides where the telling stops. While it is stopped, the keys and the board stay on what was just told."""

    def __init__(self, context: Context, game: GameSoFar) -> None:
        self._context, self._game = context, game
        self.stopped = False

    def pause(self, prompt: Words) -> Flow[None]:
        self.stopped = True
        yield from Pause(prompt)
        self.stopped = False

    def before(self, words: int) -> Flow[None]:
        """Stop now if so many more words would be too many."""
        if self._context.outbox.words_said + words > LONGEST:
            yield from self.stop()

    def note_wait(self, seconds: float) -> None:
        """What was said before a long wait for other people has been heard by now."""
        if self._game.shared:
            outbox = self._context.outbox
            outbox.words_said = max(outbox.words_said - round(seconds * WORDS_A_SECOND), 0)

    def after_move_by_another(self, asking_next: bool) -> Flow[None]:
        """Stop at a natural place: where a count has ended, or a hand has been counted."""
        game = self._game
        on_board = self._context.preferences.frontend == "board"  # there the cards would go before they were seen
        if game.ended_pile():
            wanted = on_board or (not asking_next and self._context.outbox.words_said >= LONG)
        elif game.just_counted:
            wanted = on_board or sum(bool(player.bot) for player in game.setup.players) > 1
        else:
            wanted = False
        if wanted:
            yield from self.stop()

    def stop(self) -> Flow[None]:
        if self._context.preferences.stops and self._context.outbox.words_said and self._game.mine:
            yield from self.pause(lambda: _("Press Enter."))
