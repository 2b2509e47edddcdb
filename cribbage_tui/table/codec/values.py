"""The forms of cards, numbers, rules and seats."""

from typing import Any

from cribbage_tui.engine.cards import Card, Cards, parse_cards
from cribbage_tui.engine.cutting import Cut
from cribbage_tui.engine.rules import PLAYERS, ImpossibleRules, Rules
from cribbage_tui.strategy.levels import LEVELS
from cribbage_tui.table.codec.forms import Form, Malformed, exactly, fields, matching, optional, plain, several
from cribbage_tui.table.hot_seat import HOT_SEAT_MODES
from cribbage_tui.table.players import Player, check_names
from cribbage_tui.table.record import Result
from cribbage_tui.table.setup import MATCH_OPTIONS, Setup

LARGEST_NUMBER = 999_999
LONGEST_SECONDS = 999_999_999.9
_SECONDS_ONCE_WRITTEN = 10**9  # release 1.1 could round a time up to this
_OPTION_NAMES = frozenset(vars(Rules()))
# Those of release 1.1. It refuses rules that name any other option, so none is ever added here.
_ALWAYS_WRITTEN = frozenset(
    ("players", "teams", "mugging", "score_limit", "rounds", "thinking_time", "four_card_crib_flush", "called_muggins")
)


class UnknownOption(Malformed):
    """The rules have an option that only a newer version can play."""


def _read_cards(data: object) -> Cards:
    try:
        return parse_cards(exactly(str, data))
    except ValueError as error:
        raise Malformed(str(error)) from None


def _read_card(data: object) -> Card:
    cards = _read_cards(data)
    if len(cards) != 1:
        raise Malformed("expected one card")
    return cards[0]


def _read_seconds(data: object) -> float:
    """Seconds, rounded as they are written, so that what is accepted is what is saved."""
    if isinstance(data, bool) or not isinstance(data, int | float) or not 0 <= data <= _SECONDS_ONCE_WRITTEN:
        raise Malformed("expected a number of seconds")
    return _rounded_seconds(float(data))


def _rounded_seconds(seconds: float) -> float:
    return min(round(seconds, 1), LONGEST_SECONDS)


def _write_rules(rules: Rules) -> dict[str, Any]:
    """The rules by name. A later option is left out at its default, so that older programs can play such a table."""
    written = dict(vars(rules))
    for name in written.keys() - _ALWAYS_WRITTEN:
        default = getattr(type(rules), name)
        if written[name] == default:
            del written[name]
    return written


def _read_rules(data: object) -> Rules:
    given = exactly(dict, data)
    if given.keys() - _OPTION_NAMES:
        raise UnknownOption("the rules have an unknown option")
    try:
        return Rules(**given)
    except ImpossibleRules as impossible:
        raise Malformed(str(impossible)) from None


def _checked_setup(rules: Rules, players: tuple[Player, ...], hints: bool, best_of: int = 0, games: int = 0) -> Setup:
    check_names(players)
    if len(players) != rules.players:
        raise Malformed("the seats do not match the rules")
    return Setup(rules, players, hints, best_of, games)


def _write_cut_card(cut_card: tuple[int, Card]) -> dict[str, Any]:
    seat, card = cut_card
    return {"seat": seat, "card": str(card)}


def _read_cut_card(data: object) -> tuple[int, Card]:
    given = exactly(dict, data)
    return SEAT.read(given.get("seat")), CARD.read(given.get("card"))


SWITCH = plain(bool)
TEXT = plain(str)
NUMBER = plain(int, range(LARGEST_NUMBER + 1))
NUMBERS = several(NUMBER)
SEAT = plain(int, range(PLAYERS[-1]))
SEATS = several(SEAT)
SECONDS: Form[float] = Form(_rounded_seconds, _read_seconds)
CARD: Form[Card] = Form(str, _read_card)
CARDS: Form[Cards] = Form(lambda cards: " ".join(map(str, cards)), _read_cards)
RULES: Form[Rules] = Form(_write_rules, _read_rules)
PLAYER = fields(Player, name=TEXT, bot=optional(plain(str, LEVELS)))
MATCH_KEYS = dict.fromkeys(MATCH_OPTIONS, NUMBER)
SETUP = fields(_checked_setup, rules=RULES, players=several(PLAYER), hints=SWITCH, **MATCH_KEYS)
RESULT = fields(Result, scores=NUMBERS, winners=SEATS, rounds=NUMBER)
_CUT_CARD: Form[Any] = Form(_write_cut_card, _read_cut_card)
CUTS: Form[tuple[Cut, ...]] = several(several(_CUT_CARD))
TOKEN = matching("[0-9a-f]{32}")
TABLE_ID = matching("([0-9a-f]{32})?")
BOOKMARK_KEYS: dict[str, Form[Any]] = {
    "told": NUMBER,
    "heard": NUMBERS,
    "hint_at": optional(NUMBER),
    "hot_seat": optional(plain(str, HOT_SEAT_MODES)),
}
