"""The settings menu: how the game speaks, looks and helps."""

from collections.abc import Iterable, Sequence

from cribbage_tui.app.context.context import Context
from cribbage_tui.app.menus.options import options_menu
from cribbage_tui.app.questions.fields import Field, Number
from cribbage_tui.app.questions.lists import Choices, Menu, value_menu
from cribbage_tui.app.questions.question import Flow
from cribbage_tui.languages import languages
from cribbage_tui.storage.settings import BRAILLE_CELLS, FRONTENDS, RATES, VOICES, FrontendName
from cribbage_tui.strategy.levels import LEVELS
from cribbage_tui.table.players import BadName, checked_name, name_key
from cribbage_tui.text.language import _, language, own_name
from cribbage_tui.text.levels import level_name
from cribbage_tui.text.options import labelled, on_or_off
from cribbage_tui.text.typed.mistakes import Mistyped
from cribbage_tui.text.typed.names import name_refusal
from cribbage_tui.voice.choices import VoiceMode

_GROUPS = {
    "voice": ("voice", "rate", "retry", "print_announcements", "sounds"),
    "braille": ("braille", "braille_cells"),
    "wording": ("brief", "short_cards", "cadence", "english_cards"),
    "playing": ("stops", "play_last_card", "tutor", "count_bots_hands", "count_for_me", "open_hands"),
}


def frontend_name(frontend: FrontendName | None) -> str:
    names = {
        "menu": _("menus, for listening"),
        "plain": _("plain lines, typed"),
        "board": _("the board, for sighted players"),
    }
    return names[frontend] if frontend else _("the same as the table")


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


def settings_menu(
    context: Context, hot_seat: Sequence[str] = (), at_keyboard: str = "", playing: bool = False
) -> Flow[None]:
    start_menu_label = ""
    if context.terminal.on_windows:
        from cribbage_tui.app.menus import shortcut  # it loads Windows' own libraries

        start_menu_label = shortcut.label()  # it reads a file, and the choices are made afresh at every key

    def choices() -> Choices[str]:
        labels = _labels(context)
        return (
            (labels["view"], "view"),
            *((own_frontend_label(context, name), f"view of {name}") for name in hot_seat),
            (labels["language"], "language"),
            *((title, group) for group, title in _group_titles().items()),
            *([] if playing else [(_("Options of a game against a bot"), "options")]),
            *([(start_menu_label, "shortcut")] if start_menu_label else []),
        )

    menu = Menu(lambda: _("Settings:"), choices)
    while key := (yield from menu):
        if key.startswith("view of "):
            yield from choose_own_frontend(context, name := key.removeprefix("view of "))
            if name == at_keyboard:
                context.preferences.use_own_frontend(context.preferences.frontend_of(name))
        elif key in _GROUPS:
            yield from _group_menu(context, key)
        elif key == "shortcut":
            shortcut.switch(context)
            start_menu_label = shortcut.label()
        elif key == "options":
            yield from options_menu(context, quick=True)
        else:
            yield from change_setting(context, key)


def _group_titles() -> dict[str, str]:
    return {"voice": _("Voice and sounds"), "braille": _("Braille"), "wording": _("Wording"), "playing": _("Playing")}


def _group_menu(context: Context, group: str) -> Flow[None]:
    def choices() -> Choices[str]:
        labels = _labels(context)
        return [(labels[key], key) for key in _GROUPS[group] if key != "english_cards" or language() != "en"]

    menu = Menu(lambda: _group_titles()[group] + ":", choices)
    while key := (yield from menu):
        yield from change_setting(context, key)


def own_frontend_label(context: Context, name: str) -> str:
    return labelled(_("View for {name}").format(name=name), frontend_name(context.preferences.frontend_of(name)))


def choose_own_frontend(context: Context, name: str) -> Flow[None]:
    choices = [(frontend_name(frontend), (frontend,)) for frontend in (None, *FRONTENDS)]
    if chosen := (
        yield from value_menu(
            _("View for {name}:").format(name=name), choices, (context.preferences.frontend_of(name),)
        )
    ):
        views = {who: frontend for who, frontend in context.settings.views.items() if name_key(who) != name_key(name)}
        context.preferences.change_and_save(views=views | ({name: chosen[0]} if chosen[0] else {}))


def _labels(context: Context) -> dict[str, str]:
    settings = context.settings
    switches = {
        "print_announcements": _("Print announcements too"),
        "sounds": _("Sounds"),
        "braille": _("Braille mode"),
        "brief": _("Brief wording"),
        "short_cards": _("Short cards"),
        "cadence": _("Count as at a table, with a running total"),
        "english_cards": _("Card names in English"),
        "stops": _("Stop for Enter in long stretches"),
        "play_last_card": _("A last card plays itself"),
        "tutor": _("Tutor after a costly move"),
        "count_bots_hands": _("Count the bots' hands too"),
        "count_for_me": _("Count for me"),
        "open_hands": _("Open hands in hot-seat"),
    }
    return {
        "view": labelled(_("View"), frontend_name(settings.view)),
        "language": labelled(_("Language"), _language_name(settings.language)),
        "voice": labelled(_("Voice"), voice_name(settings.voice)),
        "rate": labelled(_("Rate of the system's voice"), _rate_name(settings.rate)),
        "braille_cells": labelled(_("Cells on the display"), settings.braille_cells),
        "retry": _("Try the voice again"),
        **{key: labelled(name, on_or_off(getattr(settings, key))) for key, name in switches.items()},
    }


def _language_name(code: str) -> str:
    return _("the system's") if code == "auto" else own_name(code)


def _rate_name(rate: int) -> str:
    if not rate:
        return _("normal speed")
    return (_("faster by {steps}") if rate > 0 else _("slower by {steps}")).format(steps=abs(rate))


def _display_cells(number: int | None) -> int:
    if number is None or number not in BRAILLE_CELLS:
        sentence = _("A display can have from {fewest} to {most} cells.")
        raise Mistyped(sentence.format(fewest=BRAILLE_CELLS[0], most=BRAILLE_CELLS[-1]))
    return number


def change_setting(context: Context, key: str) -> Flow[None]:
    lists: dict[str, tuple[str, Choices[object]]] = {
        "view": (_("View:"), [(frontend_name(frontend), frontend) for frontend in FRONTENDS]),
        "language": (_("Language:"), [(_language_name(code), code) for code in ("auto", *languages())]),
        "voice": (_("Voice:"), [(voice_name(voice), voice) for voice in VOICES]),
        "rate": (_("Rate:"), [(_rate_name(rate), rate) for rate in RATES[::2]]),
        "opponent": (_("Level:"), [(level_name(level), level) for level in LEVELS]),
    }
    if key == "retry":
        context.outbox.retry_voice()
    elif key == "braille_cells":
        if cells := (yield from Number(lambda: _("How many cells?"), _display_cells)):
            context.preferences.change_and_save(braille_cells=cells)
    elif key not in lists:
        context.preferences.change_and_save(**{key: not getattr(context.settings, key)})
    elif (value := (yield from value_menu(*lists[key], getattr(context.settings, key)))) is not None:
        context.preferences.change_and_save(**{key: value})
        if key == "view" and not context.terminal.draws and value != "plain":
            context.outbox.say_privately(_("This terminal can show only the plain view."))
        elif key == "view" and context.preferences.own_frontend:
            context.outbox.say_privately(_("Players with a view of their own keep it."))
