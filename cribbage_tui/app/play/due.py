"""What a game's flow must do next. Working that out changes nothing."""

from dataclasses import dataclass
from typing import Literal

from cribbage_tui.app.play.game_so_far import GameSoFar
from cribbage_tui.storage.settings import Settings

Step = Literal[
    "discard",
    "play",
    "claim",
    "call",
    "count_for_practice",  # a bot's hand
    "play_last_card",
    "count_unasked",
    "hear_move",  # another player's, a deal, or one that has already come
]
_NEEDING_NO_ANSWER: tuple[Step, ...] = ("play_last_card", "count_unasked", "hear_move")


@dataclass(frozen=True)
class Due:
    """The next step, and the seat of ours that takes it, if one does."""

    step: Step
    seat: int | None = None

    @property
    def asks(self) -> bool:
        """Whether someone at this keyboard is asked for an answer."""
        return self.step not in _NEEDING_NO_ANSWER


def what_is_due(game: GameSoFar, settings: Settings) -> Due:
    seat = _seat_to_ask(game)
    if seat is None:
        if _practises_on_a_bot(game, settings):
            return Due("count_for_practice", game.mine[0])
        return Due("hear_move")
    return step_of(seat, game, settings)


def step_of(seat: int, game: GameSoFar, settings: Settings) -> Due:
    """How one of our seats takes its turn, which has come."""
    seen = game.view(seat)
    if seen.phase == "discarding":
        return Due("discard", seat)
    if seen.phase == "pegging":
        if settings.play_last_card and len(seen.hand) == 1:
            return Due("play_last_card", seat)
        return Due("play", seat)
    if _has_counting_done(game, settings):
        return Due("count_unasked", seat)
    if seen.phase == "calling":
        return Due("call", seat)
    return Due("claim", seat)


def _seat_to_ask(game: GameSoFar) -> int | None:
    """The first of our seats that must move, unless something must be heard before it."""
    if game.has_untold_move() or game.is_cut_short():
        return None
    if _a_bot_is_due(game):  # discards may come in any order, and bots are quick, so they go first
        return None
    for seat in game.due():
        if seat in game.mine and not game.venue.has_stand_in(seat):
            return seat
    return None


def _a_bot_is_due(game: GameSoFar) -> bool:
    players = game.setup.players
    return any(players[seat].bot for seat in game.due())


def _practises_on_a_bot(game: GameSoFar, settings: Settings) -> bool:
    """Whether the player counts the bot's hand that is due. Under called muggins they will check its claim instead."""
    seen = game.view()
    wants_to = settings.count_bots_hands and _own_settings_apply(game)
    return wants_to and seen.phase == "counting" and _a_bot_is_due(game) and not seen.rules.called_muggins


def _has_counting_done(game: GameSoFar, settings: Settings) -> bool:
    """Whether the game counts for the player. Against other people that is help, so it needs hints to be on."""
    is_allowed = game.setup.hints or not game.venue.is_shared
    return settings.count_for_me and _own_settings_apply(game) and is_allowed


def _own_settings_apply(game: GameSoFar) -> bool:
    """The settings for counting are one person's, and the teacher has its own way."""
    return len(game.mine) == 1 and not game.taught
