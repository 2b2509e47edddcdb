"""A table's chat, as pure functions on what is saved."""

from dataclasses import replace

from cribbage_tui.network.protocol.messages import Chat, Say
from cribbage_tui.network.server import limits
from cribbage_tui.network.server.seating import Member, TableState


def with_line_counted(state: TableState, member: Member, line: Say) -> TableState:
    counted = replace(member, chats_sent=line.number + 1)
    return replace(state, members=tuple(counted if each == member else each for each in state.members))


def with_line(state: TableState, member: Member, line: Say, hold: bool) -> TableState:
    chat = Chat(0, member.number, member.names[0], line.text)
    if hold:
        return replace(state, held_chat=(*state.held_chat, chat)[: limits.CHAT_KEPT])
    return _said(state, chat)


def with_held_lines_said(state: TableState) -> TableState:
    for chat in state.held_chat:
        state = _said(replace(state, held_chat=()), chat)
    return state


def lines_after(state: TableState, number: int) -> list[Chat]:
    return [chat for chat in state.chat if chat.number > number]


def _said(state: TableState, chat: Chat) -> TableState:
    return replace(state, chat=(*state.chat, replace(chat, number=state.last_chat + 1))[-limits.CHAT_KEPT :])
