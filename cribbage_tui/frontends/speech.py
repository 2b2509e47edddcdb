"""Gives each message one voice: the screen reader, the system's speech, or the terminal."""

import asyncio
from collections.abc import Callable
from dataclasses import replace

from cribbage_tui.app.context.context import Context
from cribbage_tui.app.inputs import Notice
from cribbage_tui.app.replies import Reply
from cribbage_tui.text.language import _, language
from cribbage_tui.text.message import Message
from cribbage_tui.text.program import voices
from cribbage_tui.voice.bridge import Lost, News, Utterance, Voice
from cribbage_tui.voice.choices import VoiceMode
from cribbage_tui.voice.cues import Cues

READER_PATIENCE = 2.0  # for a screen reader to open, and to take the last words
# After one of these keys NVDA reads at the cursor: at once if that has moved, and otherwise within 150 ms.
CURSOR_KEYS = ("up", "down", "left", "right", "home", "end", "pageup", "pagedown", "backspace", "delete")
CURSOR_MOVED, CURSOR_READ = 0.05, 0.2


class Speech:
    """Sends each reply's words and sounds to the voice, and turns the voice's news into inputs."""

    def __init__(self, context: Context, tell: Callable[[Notice], None], one_shot: bool) -> None:
        self._context, self._tell = context, tell
        self._unattended = one_shot or not context.terminal.interactive
        self._cues = Cues()
        self._delayed: list[asyncio.TimerHandle] = []
        self._open(self._wanted)

    @property
    def speaking(self) -> bool:
        return self._voice.speaking

    async def opened(self) -> None:
        """Wait for a screen reader, or it would read the first list before it was sent the words that go before."""
        await _until(lambda: self._voice.route != "reader" or bool(self._voice.output))

    async def handed_over(self) -> None:
        """Wait until a screen reader has all that was sent. It then finishes by itself."""
        await _until(lambda: self._voice.route != "reader" or not self._voice.speaking)

    def say(self, reply: Reply) -> tuple[Message, ...]:
        """Speak what is to be spoken, and give back the messages that are to be printed."""
        if self._wanted != self._mode:
            self._voice.close()
            self._open(self._wanted)
        voice = self._voice
        voice.rate, voice.language = self._context.settings.rate, language()
        if reply.retry_voice:
            voice.retry()
        if not self._unattended:
            self._cues.play(reply.cues)
        if reply.key or reply.onward or reply.wipe:
            while self._delayed:
                self._delayed.pop().cancel()
        route = voice.route
        # To the system's voice a question is private too: it names cards, and is not worth finishing once answered.
        if reply.wipe or (reply.onward and route == "system"):
            voice.drop_private()
        aloud = [Utterance(each.text, each.private, each.braille) for each in reply.messages if each.aloud]
        printed = reply.messages
        if route == "system":
            parts = [*aloud, *(Utterance(text, private=True) for text in _screen_read_out(reply))]
            if any(part.text for part in parts) or reply.cut:
                voice.say([part for part in parts if part.text], cut=reply.cut)
        elif route == "reader" and aloud and self._send_to_reader(aloud, reply) and not self._prints_too:
            printed = tuple(message for message in reply.messages if not message.aloud)
        return as_printed(printed)

    def say_item_alone(self, reply: Reply) -> None:
        """After an arrow for which a list was printed again, all of which NVDA would read."""
        if self._through_nvda(reply):
            self._say_after_cursor([Utterance(reply.echo, private=True, braille="")])

    def _send_to_reader(self, aloud: list[Utterance], reply: Reply) -> bool:
        """False if they are better printed."""
        if reply.screen and reply.screen.shares_line:
            aloud[-1] = replace(aloud[-1], braille=f"{aloud[-1].braille} {reply.screen.heading}")
        answers = self._through_nvda(reply) and not reply.fresh
        if answers and len(reply.key) == 1:
            return False  # NVDA holds a typed letter until the text changes, and would say it with some later key
        if answers and reply.key in CURSOR_KEYS and not reply.reask:
            self._say_after_cursor(aloud)
        else:
            self._voice.say(aloud)
        return True

    def _through_nvda(self, reply: Reply) -> bool:
        return self._voice.output == "NVDA" and reply.frontend == "menu"

    def _say_after_cursor(self, parts: list[Utterance]) -> None:
        """Silence what NVDA reads at the cursor, and say this instead."""
        voice, later = self._voice, asyncio.get_running_loop().call_later
        self._delayed += (
            later(CURSOR_MOVED, lambda: voice.say((), cut=True)),
            later(CURSOR_READ, lambda: voice.say(parts, cut=True)),
        )

    def close(self) -> None:
        self._voice.close()
        self._cues.close()

    @property
    def _wanted(self) -> VoiceMode:
        mode = self._context.settings.voice
        return "terminal" if mode == "auto" and self._unattended else mode

    @property
    def _prints_too(self) -> bool:
        context = self._context
        return (
            self._mode == "system"
            or context.settings.print_announcements
            or context.preferences.frontend == "board"
            or self._unattended
        )

    def _open(self, mode: VoiceMode) -> None:
        self._mode = mode
        self._voice = Voice(mode, rate=self._context.settings.rate, language=language(), on_news=self._on_news)

    def _on_news(self, news: News) -> None:
        if isinstance(news, Lost):
            unprinted = () if self._prints_too else news.unspoken
            told = _("The voice is set to print in the terminal.") if news.trouble == "off" else ""
            text = told or voices.lost(news.output, news.trouble)
            messages = [Message(text, aloud=False)] if news.first else []
            messages += (Message(part.text, part.private, aloud=False) for part in unprinted)
            if messages:
                self._tell(Notice(tuple(messages)))
        elif news.again:
            self._tell(Notice((Message(voices.found(news.output)),)))


def as_printed(messages: tuple[Message, ...]) -> tuple[Message, ...]:
    """The terminal is what a braille display shows, so it gets each message's braille form, if it has one."""
    printed = (each if each.braille is None else replace(each, text=each.braille) for each in messages)
    return tuple(message for message in printed if message.text)


def _screen_read_out(reply: Reply) -> tuple[str, ...]:
    """What a screen reader would have read from the terminal."""
    screen = reply.screen
    if screen and reply.fresh:
        items = "\n".join(item.label.removesuffix(".") + "." for item in screen.items)
        return screen.preamble, screen.prompt, screen.whereabouts, items, f"{screen.field} {screen.typed}".strip()
    return reply.echo, screen.question if screen and reply.reask else ""


async def _until(happened: Callable[[], bool]) -> None:
    now = asyncio.get_running_loop().time
    deadline = now() + READER_PATIENCE
    while not happened() and now() < deadline:
        await asyncio.sleep(0.005)
