"""One script of keys for every screen reader, with what each key must make it say.

It has a menu, a field, a hot-seat round with a wrong claim, hand-overs, the clock's warning after an arrow and after
Backspace, and seven messages that no key caused, both in a list and while typing. A twin with no terminal gives the
words.
"""

import re
from dataclasses import dataclass

from cribbage_tui.app.inputs import Notice
from cribbage_tui.app.questions.question import Pause
from cribbage_tui.text.message import Message
from tests.support.sitter import Sitter

GAME = "play --players North,South --seed 1 --rounds 1 --thinking-time 120"
CUT = "[cut]"  # in what a reader said: it stopped its own speech here
NEWS = [f"Chat from East: {words}." for words in ("one", "good luck", "three", "well played", "five", "ha", "bye now")]
ECHOES = {"enter": "return", "pageup": "page up"}  # where a reader's name for a key is not ours


@dataclass
class Step:
    key: str  # or "start", "news" or "hurry"
    wanted: list[str]  # any one of these will do

    def heard_well(self, said):
        """Nothing is lost, cut, said twice or added, but for the reader's echo of the key."""
        text = " ".join(said)
        if words(text.rpartition(CUT)[0].replace(CUT, "")):
            return False
        heard, echo = words(text.rpartition(CUT)[2]), words(ECHOES.get(self.key, self.key))
        return any(heard in (words(each), echo + words(each), words(each) + echo) for each in self.wanted)


def words(text):
    """Less the name that Fenrir gives a hyphen."""
    return [word for word in re.findall(r"\w+", text.lower()) if word != "dash"]


def steps(home):
    twin, made = Sitter(home, GAME), []

    def note(key):
        reply, screen = twin.reply, twin.screen
        if reply.fresh:
            wanted = [" ".join((twin.said, *screen.texts))]
        elif key == "backspace":
            wanted = [reply.echo.split()[0]]
        elif key.isdecimal() and screen.field:  # whether a typed digit is echoed is the reader's own setting
            wanted = ["", f"{screen.field} {screen.typed}"]
        else:
            wanted = [twin.said or reply.echo] + ["selected"] * reply.echo.endswith(", selected")
        made.append(Step(key, wanted))

    def press(keys):
        for key in keys.split():
            twin.press(key)
            note(key)

    def news():
        made.append(Step("news", [" ".join(twin.send(Notice((Message(text),))) for text in NEWS)]))

    def hurry():
        twin.wait(twin.reply.wake_at - twin.time)
        note("hurry")

    note("start")
    press("x down down down enter 6 enter down enter 4")
    news()
    press("0 enter x x home enter enter s h down space down")
    news()
    press("space b end enter enter space space space down space right end enter")
    asked = iter(("c", "down", "v pageup", "left", "t f", "up", "p", "down"))
    while twin.table.view().phase == "pegging":
        press("enter" if isinstance(twin.session.question, Pause) else f"{next(asked)} enter")
    for before, after in (("down", "2"), ("7 backspace", "4"), ("", "6")):
        while not twin.counting:
            press("enter")
        if before:
            press(before)
            hurry()
        press(f"{after} enter" + " e" * (after == "2"))
    press("down end")
    return made


def badly_heard(script, hear):
    """`hear` does a step, and gives what was said."""
    return [(step.key, said, step.wanted[-1]) for step in script if not step.heard_well(said := hear(step))]
