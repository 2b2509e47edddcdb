"""What may follow a card, scored by the engine itself, so that a hint can name every point."""

from dataclasses import replace
from functools import lru_cache

from cribbage_tui.engine.cards import DECK, Card, Cards, count_of, without
from cribbage_tui.engine.pegging import playable
from cribbage_tui.engine.scoring import MAX_COUNT, Kind, Score, score_play
from cribbage_tui.engine.views import View
from cribbage_tui.strategy.beliefs import belief_about
from cribbage_tui.strategy.coach.advice import Line
from cribbage_tui.strategy.seats import acting_seat, cards_left, is_ours, need, seen_cards
from cribbage_tui.strategy.totals import VALUE, holdings


@lru_cache(maxsize=8)
def may_hold(view: View, seat: int) -> dict[int, float]:
    """The chance that a seat holds each rank, for those that it may hold."""
    belief, chances = belief_about(view, seat), dict.fromkeys(range(len(VALUE)), 0.0)
    for held, weight in zip(holdings(cards_left(view, seat)), belief, strict=True):
        for rank in set(held) if weight else ():
            chances[rank] += weight
    whole = sum(belief)
    return {rank: chance / whole for rank, chance in chances.items() if chance}


def repliers(view: View, count: int) -> list[int]:
    """The other seats, in order of play, that may hold a card which can be played on this count."""
    others = view.rules.seats_after(acting_seat(view))[:-1]
    return [seat for seat in others if any(count + VALUE[rank] <= MAX_COUNT for rank in may_hold(view, seat))]


def kinds(score: Score) -> tuple[tuple[Kind, int], ...]:
    """All that is said of a score."""
    return tuple((each.kind, each.points) for each in score.combinations)


def plain(view: View, card: Card) -> Line:
    return Line(card, score_play((*view.pile, card)))


def threats(view: View, card: Card) -> list[tuple[float, Line]]:
    """Each way in which the next opponent could score on a card, with the mean that it gives them, the most first."""
    pile = (*view.pile, card)
    seats = repliers(view, count_of(pile))
    if not seats or is_ours(view, seats[0]):
        return []
    held, unseen = may_hold(view, seats[0]), {each.rank: each for each in without(DECK, seen_cards(view))}
    alike: dict[object, list[tuple[Card, Score]]] = {}
    for reply in playable(tuple(unseen[rank] for rank in held), pile):
        if (score := score_play((*pile, reply))).total:
            alike.setdefault(kinds(score), []).append((reply, score))
    found, lacking = [], need(view, view.rules.side_of(seats[0]))
    for group in alike.values():
        ranks, score = tuple(reply.rank for reply, _ in group), group[0][1]
        line = replace(plain(view, card), replies=ranks, reply_score=score, reply_wins=score.total >= lacking)
        # We answer only if the turn is sure to come straight back.
        if len(seats) == 1 and not line.reply_wins:
            line = _answered(view, line, [(*pile, reply) for reply, _ in group])
        found.append((min(sum(held[rank] for rank in ranks), 1) * score.total, line))
    return sorted(found, key=lambda threat: -threat[0])


def follow_up(view: View, card: Card) -> Line:
    """With our best next card, if nobody else can play before it."""
    pile, line = (*view.pile, card), plain(view, card)
    return line if repliers(view, count_of(pile)) else _answered(view, line, [pile])


def _answered(view: View, line: Line, piles: list[Cards]) -> Line:
    """With our card that scores most, if it scores alike on each of these piles."""
    for card in without(view.hand, (line.card,)):
        scores = [score_play((*pile, card)) if playable((card,), pile) else Score() for pile in piles]
        named = {kinds(score) for score in scores}
        if len(named) == 1 and scores[0].total > line.answer_score.total:
            line = replace(line, answer=card, answer_score=scores[0])
    return line
