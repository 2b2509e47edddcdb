"""Whether what a server says could be true. The app trusts its updates, so none reaches it that could not."""

from collections.abc import Iterable

from cribbage_tui.engine import events as ev
from cribbage_tui.engine.cards import Cards
from cribbage_tui.engine.pegging import playable
from cribbage_tui.engine.rules import Rules
from cribbage_tui.engine.scoring import HAND_KINDS, Combination
from cribbage_tui.engine.views import COUNTING_PHASES, View
from cribbage_tui.network.protocol.messages import Company
from cribbage_tui.network.protocol.strangers import checked_shared_names
from cribbage_tui.table.codec.forms import Malformed
from cribbage_tui.table.codec.record import check_earlier
from cribbage_tui.table.messages import ClockStarted, Moved, Seated

MOST_PEOPLE = 100
MOST_EVENTS = 40  # of one move
MOST_COMBINATIONS = 60


def require(true: object) -> None:
    if not true:
        raise Malformed("this cannot be true of the table")


def check_company(company: Company, me: int) -> None:
    seats, people = company.seats, company.people
    held = [seat for person in people for seat in person.seats]
    require(len(seats) == company.rules.players and len(people) <= MOST_PEOPLE)
    require(company.person(me) and company.person(company.master))
    require(_distinct(held) and _distinct(person.number for person in people))
    require(all(seat < len(seats) and seats[seat].name and not seats[seat].bot for seat in held))
    require(all(len(person.names) == (len(person.seats) or 1) and all(person.names) for person in people))
    require(all(seat.name for seat in seats) or not company.started)
    _check_names(seat.name for seat in seats if seat.name)


def check_seated(seated: Seated) -> None:
    rules, players = seated.setup.rules, seated.setup.players
    require(_distinct(seated.seats) and all(seat < rules.players and not players[seat].bot for seat in seated.seats))
    require(len(seated.cuts) < 20 and all(0 < len(cut) <= rules.players for cut in seated.cuts))
    require(all(seat < rules.players for cut in seated.cuts for seat, _card in cut))
    require(tuple(player.name for player in players) == _check_names(player.name for player in players))
    check_views(seated, seated)
    check_earlier(seated.setup, seated.earlier)
    require(seated.game and seated.views[0].phase == "deal")


def check_moved(moved: Moved, seated: Seated, before: View) -> None:
    rules = seated.setup.rules
    require(not before.winners and 0 < len(moved.events) <= MOST_EVENTS)
    require(moved.seat in before.waiting_for if before.waiting_for else moved.seat is None)
    first = {"deal": ev.RoundStarted, "discarding": (ev.PutInCrib, ev.Discarded), "pegging": ev.Played}
    first["counting"] = (ev.Claimed, ev.Counted) if rules.called_muggins else ev.Counted
    require(isinstance(moved.events[0], first.get(before.phase, ev.Counted)))  # type: ignore[arg-type]
    if isinstance(counted := moved.events[0], ev.Counted):
        require(bool(counted.call) == (before.phase == "calling"))
        require(not counted.call or (counted.call.seat, counted.claim) == (moved.seat, before.claim))
    check_views(moved, seated)
    for event in moved.events:
        _check_event(event, rules)


def check_views(update: Seated | Moved | ClockStarted, seated: Seated) -> None:
    seats = seated.seats
    require(tuple(view.seat for view in update.views) == (seats if len(seats) == 1 else (None, *seats)))
    first = update.views[0]
    for view in update.views:
        require(view.rules == seated.setup.rules)
        require((view.phase, view.waiting_for, view.claim) == (first.phase, first.waiting_for, first.claim))
        _check_view(view, hidden=not isinstance(update, ClockStarted))


def _check_view(view: View, hidden: bool) -> None:
    rules, played = view.rules, tuple(play.card for play in view.plays)
    require(len(view.scores) == rules.sides and all(side < rules.sides for side in view.winners))
    require(all(seat < rules.players for seat in (view.dealer, *view.waiting_for, *(each.seat for each in view.plays))))
    require(bool(view.winners) == (view.phase == "over") and _distinct(view.waiting_for) and _distinct(played))
    require(len(view.hand) <= 6 and len(view.discards) <= 2 and len(played) <= rules.players * rules.hand_size)
    require(view.pile == played[len(played) - len(view.pile) :])
    require(view.count <= 31 and _distinct((*view.hand, *view.discards)))
    require(len(view.counting) in (0, rules.hand_size))
    require((view.claim is not None) == (view.phase == "calling") and (view.claim is None or rules.called_muggins))
    if view.phase in ("pegging", *COUNTING_PHASES):
        require(view.starter and len(view.waiting_for) == 1)
    else:
        require(bool(view.waiting_for) == (view.phase == "discarding") and not view.counting)
    if view.phase in COUNTING_PHASES:
        require(view.counting or (hidden and rules.thinking_time))
        require(_distinct((*view.counting, view.starter)))
    if view.seat is not None and view.seat in view.waiting_for and view.phase == "discarding":
        require(len(view.hand) == rules.dealt(view.seat, view.dealer) > rules.hand_size)
    if view.seat is not None and view.seat in view.waiting_for and view.phase == "pegging":
        require(playable(view.hand, view.pile) and _distinct((*view.hand, *played, view.starter)))


def _check_event(event: ev.Event, rules: Rules) -> None:
    require(getattr(event, "seat", 0) < rules.players and getattr(event, "dealer", 0) < rules.players)
    match event:
        case ev.Dealt(_seat, cards) | ev.PutInCrib(_seat, cards):
            require(0 < len(cards) <= 6)
        case ev.Counted(_seat, cards, starter, _crib, score):
            require(len(cards) == rules.hand_size and _distinct((*cards, starter)))
            require(all(each.kind in HAND_KINDS for each in score.combinations))
            _check_combinations(score.combinations, (*cards, starter))
        case ev.Awarded():
            require(event.side < rules.sides and (event.combinations or event.reason in ("count", "mugging")))
            _check_combinations(event.combinations, None)
        case ev.RoundEnded(_round, scores):
            require(len(scores) == rules.sides)
        case ev.GameEnded(winners, scores):
            require(len(scores) == rules.sides and winners and all(side < rules.sides for side in winners))


def _check_combinations(combinations: tuple[Combination, ...], among: Cards | None) -> None:
    require(len(combinations) <= MOST_COMBINATIONS)
    for each in combinations:
        require(len(each.cards) <= 15 and (each.kind != "pair" or 2 <= len(each.cards) <= 4))
        require(among is None or (each.cards and set(each.cards) <= set(among)))


def _check_names(names: Iterable[str]) -> tuple[str, ...]:
    try:
        return checked_shared_names(names)
    except ValueError:
        raise Malformed("these cannot be the players' names") from None


def _distinct(values: Iterable[object]) -> bool:
    listed = list(values)
    return len(set(listed)) == len(listed)
