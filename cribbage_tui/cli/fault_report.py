"""Telling of a fault of our own."""

import contextlib
from collections.abc import Sequence

from cribbage_tui.storage import files
from cribbage_tui.storage.fault_log import details_of, keep_fault
from cribbage_tui.storage.settings import VOICES
from cribbage_tui.storage.settings_file import SettingsFile
from cribbage_tui.text.language import _, language, lines
from cribbage_tui.text.program import window
from cribbage_tui.text.program.file_faults import how_to_report
from cribbage_tui.voice.survey import speech_test


def report_fault(error: BaseException) -> str:
    """Keep its details, and give the words that say so."""
    path = keep_fault(files.home(), error)
    if path is None:
        return lines(_stopped(), _("The details could not be kept in a file, so here they are:"), details_of(error))
    return lines(_stopped(), how_to_report(path))


def speak_fault(words: Sequence[str], closes: bool) -> None:
    """For a player on the system's voice, who has no screen reader to read what was printed."""
    with contextlib.suppress(Exception, KeyboardInterrupt):  # the fault may lie in the settings or the voice
        settings = SettingsFile(files.home()).load()[0]
        flagged = {word.lower().removeprefix("--voice=") for word in words} & set(VOICES)
        if "system" in (flagged or {settings.voice}):
            said = lines(_stopped(), window.to_close() if closes else "")
            speech_test(said, mode="system", rate=settings.rate, language=language())


def _stopped() -> str:
    return _("The program has stopped on a fault of its own, and saved games are safe.")
