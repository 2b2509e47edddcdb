"""The bots' public face. Each level is imported only when it first has to think."""

from dataclasses import dataclass

from cribbage_tui.engine.actions import Call, Choice, Claim, Discard, Play
from cribbage_tui.engine.types import require_type
from cribbage_tui.engine.views import View
from cribbage_tui.strategy.levels import LEVELS, Level


@dataclass(frozen=True)
class Bot:
    """A player of one level. It keeps nothing between moves."""

    level: Level
    seed: int

    def choose(self, view: View) -> Choice:
        """The action for the view's seat. It depends on the seed and the view alone."""
        from cribbage_tui.strategy import miscounts
        from cribbage_tui.strategy.seats import acting_seat, chance_for

        require_type("what a bot is given", View, view)
        seat = acting_seat(view)
        if view.phase == "counting":
            return Claim(seat, miscounts.claim(view, self.level, self.seed))
        if view.phase == "calling":
            return Call(seat, miscounts.call(view, self.level, self.seed))
        if self.level == "expert":
            from cribbage_tui.strategy.expert import bot as expert

            return Discard(seat, expert.discard(view)) if view.phase == "discarding" else Play(seat, expert.play(view))
        from cribbage_tui.strategy import casual, easy, normal

        discard, play = {
            "easy": (easy.discard, easy.play),
            "casual": (casual.discard, casual.play),
            "normal": (normal.discard, normal.play),
        }[self.level]
        chance = chance_for(view, self.seed)
        return Discard(seat, discard(view, chance)) if view.phase == "discarding" else Play(seat, play(view, chance))


def make_bot(level: str = "normal", seed: int = 0) -> Bot:
    for known in LEVELS:
        if level == known:
            return Bot(known, seed)
    raise ValueError(f"a bot's level is one of {', '.join(LEVELS)}, not {level!r}")
