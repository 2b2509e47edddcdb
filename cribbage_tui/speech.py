"""Gives each message one voice: the screen reader, the system's speech, or the terminal."""

from collections.abc import Callable

from cribbage_tui.app.context.context import Context
from cribbage_tui.app.inputs import Notice
from cribbage_tui.app.replies import Reply
from cribbage_tui.text import voices
from cribbage_tui.text.language import _, language
from cribbage_tui.text.message import Message
from cribbage_tui.voice.bridge import Lost, News, Utterance, Voice
from cribbage_tui.voice.choices import VoiceMode
from cribbage_tui.voice.cues import Cues


class Speech:
    """Sends each reply's words and sounds to the voice, and turns the voice's news into inputs."""

    def __init__(self, context: Context, tell: Callable[[Notice], None], one_shot: bool) -> None:
        self._context, self._tell = context, tell
        self._unattended = one_shot or not context.terminal.interactive
        self._cues = Cues()
        self._open(self._wanted)

    @property
    def speaking(self) -> bool:
        return self._voice.speaking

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
        route = voice.route
        # To the system's voice a question is private too: it names cards, and is not worth finishing once answered.
        if reply.wipe or (reply.onward and route == "system"):
            voice.drop_private()
        aloud = [Utterance(message.text, message.private) for message in reply.messages if message.aloud]
        if route == "system":
            parts = [*aloud, *(Utterance(text, private=True) for text in _screen_read_out(reply) if text)]
            if parts or reply.cut:
                voice.say(parts, cut=reply.cut)
        elif route == "reader" and aloud:
            voice.say(aloud)
            if not self._prints_too:
                return tuple(message for message in reply.messages if not message.aloud)
        return reply.messages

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


def _screen_read_out(reply: Reply) -> tuple[str, ...]:
    """What a screen reader would have read from the terminal."""
    screen = reply.screen
    if screen and reply.fresh:
        items = "\n".join(item.label.removesuffix(".") + "." for item in screen.items)
        return screen.preamble, screen.prompt, screen.whereabouts, items, f"{screen.field} {screen.typed}".strip()
    return reply.echo, screen.question if screen and reply.reask else ""
