"""The forms of requests and updates."""

from typing import get_args

from cribbage_tui.engine.actions import Fault
from cribbage_tui.table import messages
from cribbage_tui.table.codec.forms import Form, one_of, optional, plain, several
from cribbage_tui.table.codec.game import AID, CHOICE, EVENT, VIEW
from cribbage_tui.table.codec.values import CUTS, NUMBER, RESULT, SEAT, SEATS, SECONDS, SETUP, SWITCH

REQUEST: Form[messages.Request] = one_of(
    "request",
    act=(messages.Act, {"choice": CHOICE, "number": NUMBER, "seconds": SECONDS, "aid": AID}),
    ready=(messages.Ready, {"seat": SEAT, "number": NUMBER}),
    rematch=(messages.Rematch, {"seat": SEAT}),
)

_VIEWS = several(VIEW)
UPDATE: Form[messages.Update] = one_of(
    "update",
    seated=(
        messages.Seated,
        {"setup": SETUP, "cuts": CUTS, "seats": SEATS, "views": _VIEWS, "game": NUMBER, "earlier": several(RESULT)},
    ),
    moved=(
        messages.Moved,
        {
            "number": NUMBER,
            "seat": optional(SEAT),
            "events": several(EVENT),
            "views": _VIEWS,
            "automatic": SWITCH,
            "hinted": SWITCH,
        },
    ),
    clock_started=(messages.ClockStarted, {"number": NUMBER, "views": _VIEWS, "seconds_left": SECONDS}),
    refused=(messages.Refused, {"fault": plain(str, (*get_args(Fault), *get_args(messages.RequestFault)))}),
)
