"""Words about the game's own window on Windows."""

from cribbage_tui.text.language import _, lines


def to_close() -> str:
    return _("Press Enter to close this window.")


def not_unzipped(launcher: str) -> str:
    """For the portable folder's launcher, into which they are written when it is made."""
    return lines(
        _("Cribbage cannot start from inside its ZIP file, or away from its folder."),
        _("Select the ZIP file, press Shift+F10, choose Extract All, and press Enter."),
        _("Then open {launcher} in the new folder.").format(launcher=launcher),
        to_close(),
    )
