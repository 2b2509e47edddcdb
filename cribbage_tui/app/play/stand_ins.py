"""Telling the moves of the people at this computer from those that were made for them."""

from cribbage_tui.app.play.due import step_of
from cribbage_tui.app.play.game_so_far import GameSoFar
from cribbage_tui.storage.settings import Settings
from cribbage_tui.table.messages import Moved
from cribbage_tui.table.stand_ins import may_count_unasked, moves_not_own
from cribbage_tui.text.people import People


class StandIns:
    """Knows which of our seats' moves a bot has made.

    An automatic move is a bot's unless this program sent it. Of those from before the bookmark, it can only be said
    that they were not the player's: they may be from someone who had the seat before.
    """

    def __init__(self, game: GameSoFar, settings: Settings) -> None:
        self._game = game
        self._bookmarked = game.told
        self._not_own_at_start: set[int] = set()
        self._left_unanswered: int | None = None  # the number of a move that our last run may have sent unasked
        if not game.venue.is_shared:
            return
        for seat in game.mine:
            self._not_own_at_start |= moves_not_own(game.moves, seat, may_count_unasked(game.setup, game.mine))
            moves_unasked = seat in game.due() and not step_of(seat, game, settings).asks
            if moves_unasked and game.has_untold_move() and game.told + 1 not in self._not_own_at_start:
                self._left_unanswered = game.told + 1

    def made(self, move: Moved) -> bool:
        """Whether a move at one of our seats was made in its player's place."""
        game = self._game
        if not (game.venue.is_shared and move.automatic and move.seat in game.mine):
            return False
        if move.number <= self._bookmarked:
            return move.number in self._not_own_at_start
        return move.number not in game.made_unasked and move.number != self._left_unanswered

    def first_before_return(self, after: int) -> Moved | None:
        """The first move after this one that a bot made at a seat whose player has it back."""
        for move in self._game.moves[after + 1 :]:
            if move.seat is not None and self.made(move) and not self._game.venue.has_stand_in(move.seat):
                return move
        return None

    def named(self, people: People, start: int, stop: int) -> People:
        """The people, with a name for each stand-in that has a part in the moves after `start`, up to `stop`."""
        game = self._game
        if not game.venue.is_shared:
            return people
        for seat in game.mine:
            latest = next((move for move in game.moves[stop:0:-1] if move.seat == seat), None)
            if latest is None or not self.made(latest):
                continue
            if latest.number <= self._bookmarked:
                as_stood_in = people.with_unknown_at(seat)
            else:
                as_stood_in = people.with_bot_at(seat)
            has_just_moved = latest.number > start
            has_claimed = game.moves[start].views[0].phase == "calling" and latest.number == start
            has_finished = bool(game.moves[stop].views[0].winners)
            if has_just_moved or has_claimed or has_finished or self._plays_on(seat, stop):
                people = as_stood_in
        return people

    def named_for_round(self, people: People, phase: str) -> People:
        """The people, for an answer about all that each seat has done in one phase of this round."""
        game = self._game
        this_round = game.view().round
        for move in game.moves[1 : game.told + 1]:
            before = game.moves[move.number - 1].views[0]
            if move.seat is not None and (before.round, before.phase) == (this_round, phase) and self.made(move):
                people = people.with_unknown_at(move.seat)
        return people

    def _plays_on(self, seat: int, after: int) -> bool:
        """Whether a bot still had the seat after this move, and so is the one that says go there."""
        following = next((move for move in self._game.moves[after + 1 :] if move.seat == seat), None)
        if following is None:
            return self._game.venue.has_stand_in(seat)
        return self.made(following)
