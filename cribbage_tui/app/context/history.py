"""The announcements so far, and the player's place among them."""

from collections import deque

from cribbage_tui.text.language import _
from cribbage_tui.text.message import Message

KEPT = 500


class History:
    """The latest messages, for going back through."""

    def __init__(self) -> None:
        self._messages: deque[Message] = deque(maxlen=KEPT)
        self._back = 0  # how far from the end the message last recalled is; 0 before any

    def add(self, message: Message) -> None:
        """News that comes while the player is going back leaves them where they are."""
        self._messages.append(message)
        if self._back:
            self._back = min(self._back + 1, len(self._messages))

    def go_to_end(self) -> None:
        self._back = 0

    def drop_private(self) -> None:
        self._messages = deque((message for message in self._messages if not message.private), maxlen=KEPT)
        self._back = 0

    def latest(self) -> str:
        return self._messages[-1].text if self._messages else ""

    def older(self) -> str:
        if self._back >= len(self._messages):
            return _("There are no older messages.")
        self._back += 1
        return self._messages[-self._back].text

    def newer(self) -> str:
        if self._back <= 1:
            return _("There are no newer messages.")
        self._back -= 1
        return self._messages[-self._back].text
