"""What every flow shares: the settings, the files, the clock, and what is about to be said."""

import contextlib
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from cribbage_tui.app.context.command_handler import CommandHandler
from cribbage_tui.app.context.history import History
from cribbage_tui.app.questions.question import Style
from cribbage_tui.app.replies import Cue
from cribbage_tui.practice.entries import Entry
from cribbage_tui.storage.faults import Unreadable, write_failure
from cribbage_tui.storage.games import Games
from cribbage_tui.storage.progress import Progress
from cribbage_tui.storage.settings import FrontendName, Settings
from cribbage_tui.storage.settings_file import SettingsFile
from cribbage_tui.table.players import name_key
from cribbage_tui.text.cards import Wording
from cribbage_tui.text.language import _, lines, system_language, use_language
from cribbage_tui.text.narration import Message


@dataclass(frozen=True)
class Terminal:
    interactive: bool = True  # a person types at it, rather than a pipe
    draws: bool = True  # it can move its cursor and erase
    encoding: str = "utf-8"

    def shows(self, text: str) -> bool:
        return text.encode(self.encoding, "ignore").decode(self.encoding) == text


@dataclass
class Outbox:
    messages: list[Message] = field(default_factory=list)
    cues: list[Cue] = field(default_factory=list)
    wipe: bool = False
    retry_voice: bool = False


class Context:
    def __init__(self, home: Path, now: Callable[[], float], terminal: Terminal, language: str | None = None) -> None:
        self.home, self.now, self.terminal = home, now, terminal
        self.settings = Settings()
        self.games = Games(home)
        self.handler = CommandHandler()
        self.history = History()
        self.outbox = Outbox()
        self.frontend_flagged = False  # a flag's view holds for every player, until a view is chosen in the menus
        self.own_frontend: FrontendName | None = None  # of the hot-seat player at the keyboard
        self._settings_file = SettingsFile(home)
        self._unsaved_settings: dict[str, object] = {}
        self._progress: dict[str, Progress] = {}
        self._failing: set[str] = set()
        self._load_settings(language)

    @property
    def wording(self) -> Wording:
        return Wording(self.settings.brief, self.settings.short_cards)

    @property
    def frontend(self) -> FrontendName:
        return (self.own_frontend or self.settings.view) if self.terminal.draws else "plain"

    @property
    def style(self) -> Style:
        return Style(self.frontend == "plain", self.wording)

    def frontend_of(self, name: str) -> FrontendName | None:
        if self.frontend_flagged:
            return None
        return next((view for who, view in self.settings.views.items() if name_key(who) == name_key(name)), None)

    def say(self, text: str, private: bool = False) -> None:
        self.announce(Message(text, private))

    def announce(self, message: Message, keep: bool = True) -> None:
        if message.text:
            self.outbox.messages.append(message)
            if keep:
                self.history.add(message)

    def answer(self, text: str) -> None:
        """For the one who asked: not kept in the history, and never left for the next player."""
        self.announce(Message(text, private=True), keep=False)

    def cue(self, cue: Cue) -> None:
        if self.settings.sounds and cue not in self.outbox.cues:
            self.outbox.cues.append(cue)

    def wipe(self) -> None:
        self.history.drop_private()
        self.outbox.messages = [message for message in self.outbox.messages if not message.private]
        self.outbox.wipe = True

    @contextlib.contextmanager
    def handled_by(self, handler: CommandHandler) -> Iterator[None]:
        before, self.handler = self.handler, handler
        try:
            yield
        finally:
            self.handler = before

    def override(self, **flags: Any) -> None:
        """For this run only."""
        self.settings = replace(self.settings, **flags)

    def change(self, **changes: Any) -> None:
        self.override(**changes)
        self.frontend_flagged = self.frontend_flagged and not changes.keys() & {"view", "views"}
        if "language" in changes:
            self._speak_language()
        self._unsaved_settings |= changes
        try:
            if self.store("settings", lambda: self._settings_file.change(self._unsaved_settings)):
                self._unsaved_settings.clear()
        except Unreadable as fault:
            if "settings file" not in self._failing:
                self._failing.add("settings file")
                self.say(lines(str(fault), _("Your changes last only until you leave."), self._remedy()))

    def progress(self, player: str) -> Progress:
        return self._progress.setdefault(name_key(player), Progress(self.home, player))

    def note(self, player: str, entry: Entry) -> None:
        self.store("progress", lambda: self.progress(player).add(entry))

    def store(self, what: str, write: Callable[[], None]) -> bool:
        """Write, with one warning when writing stops working and one word when it works again."""
        try:
            write()
        except OSError as error:
            if not self._failing - {"settings file"}:
                self.say(lines(write_failure(error), _("You can go on, and it will be tried again.")))
                self.cue("error")
            self._failing.add(what)
            return False
        if what in self._failing:
            self._failing &= {"settings file"}
            self.say(_("Saving works again."))
        return True

    def _load_settings(self, language: str | None) -> None:
        stored, bad, fault = Settings(), tuple[str, ...](), None
        try:
            stored, bad = self._settings_file.load()
        except Unreadable as unreadable:
            fault = unreadable
        self.settings = replace(stored, language=language or stored.language)
        self._speak_language()
        if fault:
            self.say(lines(str(fault), _("The default settings are used."), self._remedy()))
        for key in bad:
            sentence = _("The setting {key} in {file} has a bad value, so its default is used.")
            self.say(sentence.format(key=key, file=self._settings_file.path.name))

    def _remedy(self) -> str:
        return _("You can mend it or delete it in the folder {folder}.").format(folder=self.home)

    def _speak_language(self) -> None:
        use_language(system_language() if self.settings.language == "auto" else self.settings.language)
        if not self.terminal.shows(_("Main menu:")):
            use_language("en")
            self.say(_("This terminal cannot show that language, so English is used. Set it to UTF-8."))
