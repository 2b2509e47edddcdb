"""Choosing how several people share the keyboard."""

from cribbage_tui.app.questions.lists import Menu, value_menu
from cribbage_tui.table.hot_seat import HOT_SEAT_MODES, HotSeatMode
from cribbage_tui.text.game.hot_seat import mode_name
from cribbage_tui.text.language import _
from cribbage_tui.text.options import labelled


def hot_seat_label(mode: HotSeatMode) -> str:
    return labelled(_("Hot-seat"), mode_name(mode))


def choose_hot_seat(current: HotSeatMode) -> Menu[HotSeatMode]:
    return value_menu(_("Hot-seat:"), [(mode_name(mode), mode) for mode in HOT_SEAT_MODES], current)
