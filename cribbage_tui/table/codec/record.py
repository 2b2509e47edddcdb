"""The forms of a record with no seed, as a server keeps it and sends it when its game has ended."""

from cribbage_tui.engine.cutting import Cut
from cribbage_tui.table.codec.forms import Form, Malformed, fields
from cribbage_tui.table.codec.game import ACTION, AID
from cribbage_tui.table.codec.values import CUTS, SEAT, SECONDS, SETUP
from cribbage_tui.table.record import Move, Opening
from cribbage_tui.table.setup import Setup


def _opening(setup: Setup, cuts: tuple[Cut, ...], dealer: int) -> Opening:
    if max((dealer, *(seat for cut in cuts for seat, _card in cut))) >= setup.rules.players:
        raise Malformed("a seat is not at this table")
    return Opening(setup, None, cuts, dealer)


OPENING: Form[Opening] = fields(_opening, setup=SETUP, cuts=CUTS, dealer=SEAT)
MOVE: Form[Move] = fields(Move, action=ACTION, seconds=SECONDS, aid=AID)
