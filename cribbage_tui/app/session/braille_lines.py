"""Fits replies to a braille display, which shows one short line.

News is cut into sentences, which wait in a queue. Each reply shows as many as fit on one line. While some are left, the
line ends with three dots, Enter brings the next, and a new question is kept back: it goes on the last line, with the
news if there is room. A line of news stays until a key has been pressed, so that none is replaced unread.

An answer to a key does not wait: it is printed whole, and the frontend rests the cursor at its start. The plain
frontend cannot do that, so there answers and long prompts come a line at a time too.
"""

from collections import deque
from dataclasses import replace

from cribbage_tui.app.context.context import Context
from cribbage_tui.app.replies import Reply, Screen
from cribbage_tui.text.braille import cells, fits, in_pieces, shortened, with_more
from cribbage_tui.text.message import Message


class BrailleLines:
    """Holds the news that has not yet come to the display."""

    def __init__(self, context: Context) -> None:
        self._context = context
        self._news: deque[Message] = deque()
        self._answer: deque[Message] = deque()  # what is left of one, in the plain frontend
        self._fresh = self._reask = False  # the question has yet to be drawn, or put again
        self._line = Message("")  # the last that was shown
        self._unread = self._wanted = self._skipping = False

    @property
    def waiting(self) -> bool:
        """Whether Enter brings another line."""
        return bool(self._news or self._answer) or self._fresh or self._reask

    @property
    def hides_question(self) -> bool:
        return self._fresh

    @property
    def line(self) -> str:
        return self._line.braille or ""

    def note_key(self) -> None:
        self._unread = False

    def next_line(self) -> None:
        self._wanted = True

    def skip(self) -> None:
        """Print all that is left at once."""
        self._wanted = self._skipping = True

    def drop_answer(self) -> None:
        self._answer.clear()

    def fit(self, reply: Reply, unasked: bool) -> Reply:
        style, interactive = self._context.preferences.style, self._context.terminal.interactive
        screen = _shortened(reply.screen) if reply.screen else None
        reply = replace(reply, screen=screen, braille=True)
        if reply.wipe:
            self._news = deque(each for each in self._news if not each.private)
            self._answer.clear()
        if reply.done or not interactive:
            return replace(reply, messages=(*self.take_all(), *map(_whole, reply.messages)))
        is_news = reply.fresh or (reply.onward and not screen) or (unasked and not reply.cut)
        if not (is_news or style.plain or self._wanted):
            return self._without_hidden_question(replace(reply, messages=tuple(map(_whole, reply.messages))))
        marked = self.waiting
        messages = list(reply.messages)
        if style.plain and screen and not screen.items:
            before, screen = _last_line_apart(screen, reply, self._room)
            messages += before
        pieces = [piece for message in messages for piece in in_pieces(message, self._room)]
        (self._news if is_news else self._answer).extend(pieces)
        self._fresh |= reply.fresh
        self._reask |= reply.reask
        reply = replace(reply, messages=(), screen=screen, fresh=False, reask=False)
        if unasked and not reply.cut and (marked or self._unread):
            if self.waiting and not marked:  # the line that is being read gets its dots
                self._line = replace(self._line, text="", braille=with_more(self.line))
                reply = replace(reply, messages=(self._line,))
            return self._without_hidden_question(reply)
        if pieces or self._wanted or (self.waiting and not marked) or reply.onward:
            return self._with_next_line(reply, is_news)
        return self._without_hidden_question(reply)

    def take_all(self) -> tuple[Message, ...]:
        """What is left, as when braille is turned off."""
        left = (*self._answer, *self._news)
        self._answer.clear()
        self._news.clear()
        self._fresh = self._reask = self._wanted = self._skipping = False
        return left

    @property
    def _room(self) -> int:
        """The cells for a line. In the plain frontend a space and the cursor follow it."""
        return self._context.settings.braille_cells - (2 if self._context.preferences.style.plain else 1)

    def _with_next_line(self, reply: Reply, is_news: bool) -> Reply:
        screen, fresh, reask = reply.screen, self._fresh, self._reask
        if self._skipping:
            return replace(reply, messages=self.take_all(), fresh=fresh, reask=reask)
        self._wanted = False
        line = self._pack(self._answer or self._news)
        text = line.braille or ""
        asks = screen is not None and (fresh or reask)
        question = screen.heading if screen and asks else ""
        apart = bool(screen and screen.items and self._context.preferences.style.plain)  # its list comes between
        joins = not (text and asks) or (not apart and cells(f"{text} {question}") <= self._room)
        self._unread = bool(text) and is_news and not line.private
        if self._news or self._answer or not joins:
            self._line = replace(line, braille=with_more(text))
            return self._without_hidden_question(replace(reply, messages=(self._line,)))
        self._line = replace(line, braille=f"{text} {question}".strip())
        self._fresh = self._reask = False
        screen = replace(screen, shares_line=bool(text)) if screen and asks else screen
        return replace(reply, messages=(line,) if line.text or text else (), screen=screen, fresh=fresh, reask=reask)

    def _pack(self, pieces: deque[Message]) -> Message:
        taken: list[Message] = []
        while pieces and (not taken or fits(_joined([*taken, pieces[0]]).braille or "", self._room)):
            taken.append(pieces.popleft())
        return _joined(taken)

    def _without_hidden_question(self, reply: Reply) -> Reply:
        return replace(reply, screen=None, reask=False) if self._fresh else reply


def _joined(pieces: list[Message]) -> Message:
    return Message(
        " ".join(each.text for each in pieces if each.text),
        any(each.private for each in pieces),
        all(each.aloud for each in pieces),
        " ".join(each.braille for each in pieces if each.braille),
    )


def _whole(message: Message) -> Message:
    return replace(message, braille=shortened(message.text if message.braille is None else message.braille))


def _shortened(screen: Screen) -> Screen:
    items = tuple(replace(item, label=shortened(item.label)) for item in screen.items)
    prompt, field, preamble = map(shortened, (screen.prompt, screen.field, screen.preamble))
    return replace(screen, prompt=prompt, items=items, field=field, preamble=preamble, whereabouts="")


def _last_line_apart(screen: Screen, reply: Reply, room: int) -> tuple[list[Message], Screen]:
    """A question of the plain frontend, as what comes before its last line, and that line."""
    *start, last = (piece.braille or "" for piece in in_pieces(Message(screen.question or " "), room))
    if cells(screen.question) <= room:
        start, last = [], screen.question
    before = [screen.preamble if reply.fresh else "", screen.prompt if screen.field else "", " ".join(start)]
    said = [Message(text, private=True) for text in before if text and (reply.fresh or reply.reask)]
    return said, replace(screen, preamble="", prompt="" if screen.field else last, field=last if screen.field else "")
