"""The form in which a table's state is saved."""

from cribbage_tui.network.protocol import wire
from cribbage_tui.network.protocol.messages import Chat
from cribbage_tui.network.server.seating import Member, TableState
from cribbage_tui.table.codec.forms import fields, several
from cribbage_tui.table.codec.values import MATCH_KEYS, NUMBER, RULES, SEATS, SWITCH, TEXT, TOKEN

_MEMBER = fields(
    Member,
    number=NUMBER,
    token_hash=TEXT,
    names=several(wire.NAME),
    seats=SEATS,
    chats_sent=NUMBER,
    came_at_chat=NUMBER,
    came_at_game=NUMBER,
    came_at_move=NUMBER,
)
_CHAT = several(fields(Chat, **wire.CHAT_KEYS))
TABLE_STATE = fields(
    TableState,
    table=TOKEN,
    code=wire.CODE,
    rules=RULES,
    hints=SWITCH,
    seats=several(wire.SEAT_AT_TABLE),
    members=several(_MEMBER),
    master=NUMBER,
    numbered=NUMBER,
    admits=wire.ADMITS,
    game=NUMBER,
    ended=SWITCH,
    chat=_CHAT,
    held_chat=_CHAT,
    **MATCH_KEYS,
)
