"""Stopping a terminal's own echo, where it reads whole lines for us and one of them is a password."""

import sys


class TerminalEcho:
    """Switches the echo of standard input off and on again. On a pipe, and on Windows, it does nothing."""

    def __init__(self) -> None:
        self._is_hidden = False

    def hide(self) -> None:
        if not self._is_hidden:
            self._is_hidden = _set_echo(False)

    def restore(self) -> None:
        if self._is_hidden:
            _set_echo(True)
            self._is_hidden = False


def _set_echo(is_on: bool) -> bool:
    """False if it could not be set. Enter is echoed either way."""
    if sys.platform == "win32" or sys.stdin is None:
        return False
    import termios  # Windows has none

    try:
        modes = termios.tcgetattr(sys.stdin)
        local_modes = modes[3] & ~(termios.ECHO | termios.ECHONL)
        modes[3] = local_modes | (termios.ECHO if is_on else termios.ECHONL)
        termios.tcsetattr(sys.stdin, termios.TCSANOW, modes)
    except (termios.error, OSError, ValueError):  # it is no terminal, or has gone
        return False
    return True
