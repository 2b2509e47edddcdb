"""The menus of practice and statistics."""

import random

from cribbage_tui.app.drilling import drill
from cribbage_tui.app.lists import Choices, Menu, start_menu
from cribbage_tui.app.options import labelled
from cribbage_tui.app.preferences import name_field
from cribbage_tui.app.questions import Flow, Work
from cribbage_tui.app.room import Room
from cribbage_tui.app.teaching import lessons_menu
from cribbage_tui.practice.drills import MODES, Mode
from cribbage_tui.practice.tallies import Tallies, tallies
from cribbage_tui.storage.faults import Unreadable
from cribbage_tui.storage.progress import known_players
from cribbage_tui.table.record import Result
from cribbage_tui.text import statistics as words
from cribbage_tui.text.language import _, lines


def practice_menu(room: Room, chance: random.Random | None = None) -> Flow[None]:
    def choices() -> Choices[str]:
        return (*((_mode_name(mode), mode) for mode in MODES), (_("Lessons for beginners"), "lessons"), _player(room))

    menu = start_menu(lambda: _("Practise counting:"), choices)
    while chosen := (yield from menu):
        if chosen == "player":
            yield from _choose_player(room)
        else:
            yield from practise(room, chosen, chance or random.Random())


def practise(room: Room, what: str, chance: random.Random) -> Flow[None]:
    mode = next((mode for mode in MODES if mode == what), None)
    yield from (drill(room, mode, chance) if mode else lessons_menu(room))


def statistics(room: Room) -> Flow[None]:
    def choices() -> Choices[str]:
        return ((_("Skill by skill"), "skills"), (_("Month by month"), "months"), _player(room))

    summed = yield from _tell(room)
    menu = Menu(lambda: _("More statistics:"), choices)
    while chosen := (yield from menu):
        if chosen == "player":
            yield from _choose_player(room)
            summed = yield from _tell(room)
        else:
            room.say(words.by_skill(summed) if chosen == "skills" else words.by_month(summed))


def tell_statistics(room: Room, in_full: bool) -> Flow[None]:
    yield from _tell(room, in_full)


def _tell(room: Room, in_full: bool = False) -> Flow[Tallies]:
    progress = room.progress(room.settings.name)

    def add_up() -> tuple[Tallies, int, list[Unreadable]]:
        games = list(room.games.results())
        faults = [game for game in games if isinstance(game, Unreadable)]
        try:
            entries, unread = progress.whole()
        except Unreadable as fault:
            entries, unread, faults = [], 0, [fault, *faults]
        return tallies(entries, (game for game in games if isinstance(game, Result)), progress.player), unread, faults

    summed, unread, faults = yield from Work(add_up, _("Adding up your statistics."))
    whose = _("Statistics for {name}.").format(name=progress.player) if progress.player else ""
    more = (words.by_skill(summed), words.by_month(summed)) if in_full else ()
    room.say(lines(whose, words.overview(summed, unread), *more, *map(str, faults)))
    return summed


def _mode_name(mode: Mode) -> str:
    return {
        "hands": _("Hands"),
        "cribs": _("Cribs"),
        "five": _("Five-card hands, as with six players"),
        "pegging": _("Pegging: what does this card score?"),
        "clock": _("Against the clock"),
    }[mode]


def _player(room: Room) -> tuple[str, str]:
    return labelled(_("Player"), room.settings.name or _("you")), "player"


def _choose_player(room: Room) -> Flow[None]:
    known = ((name, name) for name in known_players(room.home))
    choices: Choices[str | bool] = ((_("you, with no name"), ""), *known, (_("a new name"), True))
    name = yield from Menu(_("Who is practising?"), choices)
    if name is True:
        name = yield from name_field(_("Name:"))
    if name is not None:
        room.change(name=name)
