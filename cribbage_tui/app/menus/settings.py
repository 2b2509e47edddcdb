"""The settings menu: how the game speaks, looks and helps."""

from collections.abc import Iterable, Sequence

from cribbage_tui.app.context.context import Room
from cribbage_tui.app.menus.options import labelled, on_or_off
from cribbage_tui.app.questions.fields import Field
from cribbage_tui.app.questions.lists import Choices, Menu, value_menu
from cribbage_tui.app.questions.question import Flow
from cribbage_tui.storage.settings import RATES, VIEWS, VOICES, ViewName, VoiceMode
from cribbage_tui.strategy.bots import LEVELS
from cribbage_tui.table.players import BadName, checked_name, name_key
from cribbage_tui.text.language import _, languages, own_name
from cribbage_tui.text.people import level_name
from cribbage_tui.text.refusals import name_refusal
from cribbage_tui.text.typed import Mistyped


def view_name(view: ViewName | None) -> str:
    names = {
        "menu": _("menus, for listening"),
        "plain": _("plain lines, typed"),
        "board": _("the board, for sighted players"),
    }
    return names[view] if view else _("the same as the table")


def voice_name(voice: VoiceMode) -> str:
    return {
        "auto": _("automatic"),
        "reader": _("sent to the screen reader"),
        "system": _("the system's own voice"),
        "terminal": _("printed in the terminal"),
    }[voice]


def name_field(label: str, taken: Iterable[str] = ()) -> Field[str]:
    others = tuple(taken)

    def read(typed: str) -> str:
        try:
            return checked_name(typed, others)
        except BadName as bad:
            raise Mistyped(name_refusal(bad)) from None

    return Field(label, read)


def settings_menu(room: Room, hot_seat: Sequence[str] = (), at_keyboard: str = "") -> Flow[None]:
    def choices() -> Choices[str]:
        views = ((own_view_label(room, name), f"view of {name}") for name in hot_seat)
        labels = ((label, key) for key, label in _labels(room).items())
        return (next(labels), *views, *labels)

    menu = Menu(lambda: _("Settings:"), choices)
    while key := (yield from menu):
        if key.startswith("view of "):
            yield from choose_own_view(room, name := key.removeprefix("view of "))
            if name == at_keyboard:
                room.own_view = room.view_of(name)
        else:
            yield from _change(room, key)


def own_view_label(room: Room, name: str) -> str:
    return labelled(_("View for {name}").format(name=name), view_name(room.view_of(name)))


def choose_own_view(room: Room, name: str) -> Flow[None]:
    choices = [(view_name(view), (view,)) for view in (None, *VIEWS)]
    if chosen := (yield from value_menu(_("View for {name}:").format(name=name), choices, (room.view_of(name),))):
        views = {who: view for who, view in room.settings.views.items() if name_key(who) != name_key(name)}
        room.change(views=views | ({name: chosen[0]} if chosen[0] else {}))


def _labels(room: Room) -> dict[str, str]:
    settings = room.settings
    switches = {
        "print_announcements": _("Print announcements too"),
        "sounds": _("Sounds"),
        "brief": _("Brief wording"),
        "short_cards": _("Short cards"),
        "tutor": _("Tutor after a costly move"),
        "count_bots_hands": _("Count the bots' hands too"),
        "count_for_me": _("Count for me"),
        "open_hands": _("Open hands in hot-seat"),
    }
    return {
        "view": labelled(_("View"), view_name(settings.view)),
        "language": labelled(_("Language"), _language_name(settings.language)),
        "voice": labelled(_("Voice"), voice_name(settings.voice)),
        "rate": labelled(_("Rate of the system's voice"), _rate_name(settings.rate)),
        "retry": _("Try the voice again"),
        **{key: labelled(name, on_or_off(getattr(settings, key))) for key, name in switches.items()},
        "opponent": labelled(_("Level of the bot in a quick game"), level_name(settings.opponent)),
    }


def _language_name(code: str) -> str:
    return _("the system's") if code == "auto" else own_name(code)


def _rate_name(rate: int) -> str:
    if not rate:
        return _("normal speed")
    return (_("faster by {steps}") if rate > 0 else _("slower by {steps}")).format(steps=abs(rate))


def _change(room: Room, key: str) -> Flow[None]:
    lists: dict[str, tuple[str, Choices[object]]] = {
        "view": (_("View:"), [(view_name(view), view) for view in VIEWS]),
        "language": (_("Language:"), [(_language_name(code), code) for code in ("auto", *languages())]),
        "voice": (_("Voice:"), [(voice_name(voice), voice) for voice in VOICES]),
        "rate": (_("Rate:"), [(_rate_name(rate), rate) for rate in RATES[::2]]),
        "opponent": (_("Level:"), [(level_name(level), level) for level in LEVELS]),
    }
    if key == "retry":
        room.outbox.retry_voice = True
    elif key not in lists:
        room.change(**{key: not getattr(room.settings, key)})
    elif (value := (yield from value_menu(*lists[key], getattr(room.settings, key)))) is not None:
        room.change(**{key: value})
        if key == "view" and not room.terminal.draws and value != "plain":
            room.answer(_("This terminal can show only the plain view."))
        elif key == "view" and room.own_view:
            room.answer(_("Players with a view of their own keep it."))
