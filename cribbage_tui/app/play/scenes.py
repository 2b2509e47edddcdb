"""A game as something to draw, built from one seat's view and the public events."""

from cribbage_tui.app.scene import Explained, Scene, Track
from cribbage_tui.engine.awards import skunk_lines
from cribbage_tui.engine.events import Awarded, Counted, Event
from cribbage_tui.engine.views import View
from cribbage_tui.text.game.narration import round_heading
from cribbage_tui.text.language import _
from cribbage_tui.text.people import People


def table_scene(events: tuple[Event, ...], seen: View, people: People, counted: Counted | None) -> Scene:
    rules = seen.rules
    back = {event.side: event.total - event.points for event in events if isinstance(event, Awarded)}
    tracks = tuple(
        Track(
            "+".join(people.of_seat(seat, _("You"), "{name}") for seat in rules.seats_of(side)),
            score,
            back.get(side, 0),
        )
        for side, score in enumerate(seen.scores)
    )
    if seen.phase == "deal":
        heading = _("End of round {round}.").format(round=seen.round)
    else:
        heading = _("The game is over.") if seen.winners else round_heading(seen.round, seen.dealer, people)
    to_come = sum(rules.discards(seat, seen.dealer) for seat in seen.waiting_for) if seen.phase == "discarding" else 0
    return Scene(
        heading,
        tracks,
        rules.score_limit,
        hand=seen.hand,
        pile=seen.pile if seen.phase == "pegging" else None,
        starter=seen.starter,
        crib=None if seen.phase == "deal" or seen.counting_crib else rules.hand_size - to_come,
        explained=Explained(_whose(counted, people), counted.cards, counted.starter, counted.score)
        if counted
        else None,
        over=bool(seen.winners),
        skunk_lines=skunk_lines(rules),
    )


def _whose(counted: Counted, people: People) -> str:
    if counted.crib:
        return people.of_seat(counted.seat, _("Your crib"), _("{name}'s crib"))
    return people.of_seat(counted.seat, _("Your hand"), _("{name}'s hand"))
