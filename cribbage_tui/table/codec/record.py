"""The forms of a record with no seed, as a server keeps it and sends it when its game has ended."""

from cribbage_tui.engine.cutting import Cut
from cribbage_tui.table.codec.forms import Form, Malformed, fields, several
from cribbage_tui.table.codec.game import ACTION, AID
from cribbage_tui.table.codec.values import CARDS, CUTS, NUMBER, NUMBERS, RESULT, SEAT, SECONDS, SETUP
from cribbage_tui.table.match import Match
from cribbage_tui.table.record import Move, Opening, Result, RoundStart
from cribbage_tui.table.setup import Setup
from cribbage_tui.table.totals import Totals


def check_earlier(setup: Setup, earlier: tuple[Result, ...]) -> None:
    """Malformed unless these could be the results of the games before another at this table."""
    for result in earlier:
        top_sides = tuple(side for side, score in enumerate(result.scores) if score == max(result.scores))
        if len(result.scores) != setup.rules.sides or result.winners != top_sides:
            raise Malformed("an earlier game is not of this table")
    if Match(setup, earlier).is_over:
        raise Malformed("the match has already ended")


def checked_opening(setup: Setup, cuts: tuple[Cut, ...], dealer: int, earlier: tuple[Result, ...] = ()) -> Opening:
    cutters = [seat for cut in cuts for seat, _card in cut]
    if any(seat >= setup.rules.players for seat in (dealer, *cutters)):
        raise Malformed("a seat is not at this table")
    check_earlier(setup, earlier)
    return Opening(setup, None, cuts, dealer, earlier=earlier)


OPENING: Form[Opening] = fields(checked_opening, setup=SETUP, cuts=CUTS, dealer=SEAT, earlier=several(RESULT))
MOVE: Form[Move] = fields(Move, action=ACTION, seconds=SECONDS, aid=AID)
TOTALS = several(
    fields(
        Totals,
        hands=NUMBER,
        hand_points=NUMBER,
        cribs=NUMBER,
        crib_points=NUMBER,
        cards_played=NUMBER,
        pegged=NUMBER,
        best=NUMBER,
        best_cards=CARDS,
    )
)
ROUND_START = fields(RoundStart, moves=NUMBER, rounds=NUMBER, dealer=SEAT, scores=NUMBERS, totals=TOTALS)
