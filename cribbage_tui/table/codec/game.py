"""The forms of the engine's actions, events and views."""

from typing import get_args

from cribbage_tui.engine import events as ev
from cribbage_tui.engine.actions import Action, Call, Choice, Claim, Deal, Discard, Play, TimeUp
from cribbage_tui.engine.scoring import Combination, Kind, Score
from cribbage_tui.engine.views import Phase, View
from cribbage_tui.table.codec.forms import Form, fields, one_of, optional, plain, several
from cribbage_tui.table.codec.values import CARD, CARDS, NUMBER, NUMBERS, RULES, SEAT, SEATS, SWITCH
from cribbage_tui.table.record import Aid

AID = plain(str, get_args(Aid))

_CHOICES = {
    "discard": (Discard, {"seat": SEAT, "cards": CARDS}),
    "play": (Play, {"seat": SEAT, "card": CARD}),
    "claim": (Claim, {"seat": SEAT, "points": NUMBER}),
    "call": (Call, {"seat": SEAT, "points": NUMBER}),
}
CHOICE: Form[Choice] = one_of("do", **_CHOICES)
ACTION: Form[Action] = one_of(
    "do",
    deal=(Deal, {"hands": several(CARDS), "crib": CARDS, "starter": CARD}),
    time_up=(TimeUp, {"seat": SEAT}),
    **_CHOICES,
)

_COMBINATIONS = several(fields(Combination, kind=plain(str, get_args(Kind)), cards=CARDS, points=NUMBER))
_PLAYED = {"seat": SEAT, "card": CARD, "count": NUMBER}
_COUNTED = {
    "seat": SEAT,
    "cards": CARDS,
    "starter": CARD,
    "crib": SWITCH,
    "score": fields(Score, combinations=_COMBINATIONS),
    "claim": optional(NUMBER),
    "call": optional(fields(ev.Called, seat=SEAT, points=optional(NUMBER), stake=NUMBER)),
}
_AWARDED = {
    "seat": SEAT,
    "side": SEAT,
    "points": NUMBER,
    "reason": plain(str, get_args(ev.Reason)),
    "combinations": _COMBINATIONS,
    "total": NUMBER,
}
EVENT: Form[ev.Event] = one_of(
    "event",
    round_started=(ev.RoundStarted, {"round": NUMBER, "dealer": SEAT}),
    dealt=(ev.Dealt, {"seat": SEAT, "cards": CARDS}),
    put_in_crib=(ev.PutInCrib, {"seat": SEAT, "cards": CARDS}),
    discarded=(ev.Discarded, {"seat": SEAT}),
    starter_turned=(ev.StarterTurned, {"card": CARD}),
    played=(ev.Played, _PLAYED),
    said_go=(ev.SaidGo, {"seat": SEAT}),
    count_reset=(ev.CountReset, {}),
    claimed=(ev.Claimed, {"seat": SEAT, "points": NUMBER}),
    counted=(ev.Counted, _COUNTED),
    awarded=(ev.Awarded, _AWARDED),
    round_ended=(ev.RoundEnded, {"round": NUMBER, "scores": NUMBERS}),
    game_ended=(ev.GameEnded, {"winners": SEATS, "scores": NUMBERS, "skunks": plain(int, range(3))}),
)

VIEW = fields(
    View,
    rules=RULES,
    seat=optional(SEAT),
    phase=plain(str, get_args(Phase)),
    round=NUMBER,
    dealer=SEAT,
    scores=NUMBERS,
    waiting_for=SEATS,
    winners=SEATS,
    hand=CARDS,
    discards=CARDS,
    starter=optional(CARD),
    plays=several(fields(ev.Played, **_PLAYED)),
    pile=CARDS,
    counting=CARDS,
    counting_crib=SWITCH,
    claim=optional(NUMBER),
)
