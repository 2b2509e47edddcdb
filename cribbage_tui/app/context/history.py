"""The announcements so far, and the player's place among them."""

from collections import deque

from cribbage_tui.text.language import _
from cribbage_tui.text.message import Message

KEPT = 500


class History:
    """The latest messages, for going back through."""

    def __init__(self) -> None:
        self._messages: deque[Message] = deque(maxlen=KEPT)
        self._steps_back = 0  # how far from the end the message last recalled is; 0 before any

    def add(self, message: Message) -> None:
        """Keep a message. One that comes while the player is going back leaves them where they are."""
        self._messages.append(message)
        if self._steps_back:
            self._steps_back = min(self._steps_back + 1, len(self._messages))

    def go_to_end(self) -> None:
        self._steps_back = 0

    def drop_private(self) -> None:
        self._messages = deque((message for message in self._messages if not message.private), maxlen=KEPT)
        self._steps_back = 0

    def latest(self) -> str:
        if not self._messages:
            return ""
        return self._messages[-1].text

    def older(self) -> str:
        if self._steps_back >= len(self._messages):
            return _("There are no older messages.")
        self._steps_back += 1
        return self._messages[-self._steps_back].text

    def newer(self) -> str:
        if self._steps_back <= 1:
            return _("There are no newer messages.")
        self._steps_back -= 1
        return self._messages[-self._steps_back].text
