"""A table's chat, as pure functions on what is saved."""

from dataclasses import replace

from cribbage_tui.network.protocol.messages import Chat, Say
from cribbage_tui.network.server import limits
from cribbage_tui.network.server.seating import Member, TableState
from cribbage_tui.table.codec.values import LARGEST_NUMBER


def with_line_counted(state: TableState, member: Member, line: Say) -> TableState:
    """Note that a member's line has come, said or not, so that it is passed over if it comes again."""
    members = list(state.members)
    members[members.index(member)] = replace(member, chats_sent=min(line.number + 1, LARGEST_NUMBER))
    return replace(state, members=tuple(members))


def with_line_said(state: TableState, member: Member, line: Say) -> TableState:
    return _with_numbered(state, _unnumbered(member, line))


def with_line_held(state: TableState, member: Member, line: Say) -> TableState:
    """Keep a line to be said later. If too many are waiting, it is dropped."""
    held = (*state.held_chat, _unnumbered(member, line))
    return replace(state, held_chat=held[: limits.CHAT_KEPT])


def with_held_lines_said(state: TableState) -> TableState:
    for chat in state.held_chat:
        state = _with_numbered(state, chat)
    return replace(state, held_chat=())


def has_room(state: TableState) -> bool:
    """Whether a number is left for another line."""
    return state.last_chat + len(state.held_chat) < LARGEST_NUMBER


def lines_after(state: TableState, number: int) -> list[Chat]:
    return [chat for chat in state.chat if chat.number > number]


def _unnumbered(member: Member, line: Say) -> Chat:
    return Chat(number=0, person=member.number, name=member.names[0], text=line.text)


def _with_numbered(state: TableState, chat: Chat) -> TableState:
    """Add a line under the table's next number. Only the latest lines are kept."""
    lines = (*state.chat, replace(chat, number=state.last_chat + 1))
    return replace(state, chat=lines[-limits.CHAT_KEPT :])
