"""What every drill does with an answer: keep it, adapt to it, and teach a skill that is missed again and again."""

from collections.abc import Iterable

from cribbage_tui.app.context.context import Context
from cribbage_tui.app.learn.lessons import take_lesson
from cribbage_tui.app.questions.lists import MenuWithDefault
from cribbage_tui.app.questions.question import Flow
from cribbage_tui.practice.course import LESSON_FOR
from cribbage_tui.practice.entries import Entry
from cribbage_tui.practice.learner import Learner
from cribbage_tui.practice.skills import Skill
from cribbage_tui.storage.faults import Unreadable
from cribbage_tui.text.language import _, lines
from cribbage_tui.text.learn.lessons import title
from cribbage_tui.text.learn.methods import method
from cribbage_tui.text.learn.skills import skill_name
from cribbage_tui.text.program.file_faults import unreadable


class Learning:
    """The progress of the player who is practising."""

    def __init__(self, context: Context) -> None:
        self._context = context
        self._player = context.settings.name
        self._last_missed = ""  # the skills that the latest entry missed, with spaces between
        try:
            self.learner = Learner(context.progress(self._player).recent())
        except Unreadable as fault:
            context.outbox.say_and_keep(unreadable(fault))
            self.learner = Learner()

    def note(self, entry: Entry) -> None:
        self._last_missed = entry.missed
        self.learner.note(entry)
        self._context.add_progress(self._player, entry)

    def name_blind_spot(self) -> Flow[bool]:
        """If the last answer has shown a blind spot, give its method and offer its lesson. Gives whether it had."""
        skill = self.learner.blind_spot(self._last_missed.split())
        if skill is None:
            return False
        self.note(Entry("method", mode=skill))
        self._context.outbox.say_and_keep(method(skill))
        topic = LESSON_FOR[skill]
        choices = ((_("Go on practising"), None), (_("Take the lesson: {lesson}").format(lesson=title(topic)), topic))
        wants_lesson = yield from MenuWithDefault(lambda: _("What next?"), choices)
        if wants_lesson:
            yield from take_lesson(self._context, topic)
        return True

    def sum_up(self, tally: str, skills: Iterable[Skill]) -> None:
        weakest = self.learner.weakest(skills)
        sentences = [tally]
        if weakest:
            sentences.append(_("Your weakest skill now is {skill}.").format(skill=skill_name(weakest)))
        self._context.outbox.say_and_keep(lines(*sentences))
