"""A game as something to draw, built from one seat's view and the public events."""

from cribbage_tui.app.scene import Explained, Scene, Track
from cribbage_tui.engine.awards import skunk_lines
from cribbage_tui.engine.events import Awarded, Counted, Event
from cribbage_tui.engine.views import View
from cribbage_tui.text.game.narration import round_heading
from cribbage_tui.text.language import _
from cribbage_tui.text.people import People


def table_scene(events: tuple[Event, ...], seen: View, people: People, counted: Counted | None) -> Scene:
    return Scene(
        _heading(seen, people),
        _tracks(events, seen, people),
        seen.rules.score_limit,
        hand=seen.hand,
        pile=seen.pile if seen.phase == "pegging" else None,
        starter=seen.starter,
        crib=_cards_in_crib(seen),
        explained=_explained(counted, people),
        over=bool(seen.winners),
        skunk_lines=skunk_lines(seen.rules),
    )


def _heading(seen: View, people: People) -> str:
    if seen.phase == "deal":
        return _("End of round {round}.").format(round=seen.round)
    if seen.winners:
        return _("The game is over.")
    return round_heading(seen.round, seen.dealer, people)


def _tracks(events: tuple[Event, ...], seen: View, people: People) -> tuple[Track, ...]:
    """Each side's two pegs. The back one is where the side stood before its latest points."""
    back_pegs = {event.side: event.total - event.points for event in events if isinstance(event, Awarded)}
    tracks = []
    for side, score in enumerate(seen.scores):
        names = [people.of_seat(seat, _("You"), "{name}") for seat in seen.rules.seats_of(side)]
        tracks.append(Track("+".join(names), score, back_pegs.get(side, 0)))
    return tuple(tracks)


def _cards_in_crib(seen: View) -> int | None:
    """How many lie face down in the crib, or None between rounds and while it is being counted."""
    rules = seen.rules
    if seen.phase == "deal" or seen.counting_crib:
        return None
    if seen.phase == "discarding":
        to_come = sum(rules.discards(seat, seen.dealer) for seat in seen.waiting_for)
        return rules.hand_size - to_come
    return rules.hand_size


def _explained(counted: Counted | None, people: People) -> Explained | None:
    if counted is None:
        return None
    if counted.crib:
        title = people.of_seat(counted.seat, _("Your crib"), _("{name}'s crib"))
    else:
        title = people.of_seat(counted.seat, _("Your hand"), _("{name}'s hand"))
    return Explained(title, counted.cards, counted.starter, counted.score)
