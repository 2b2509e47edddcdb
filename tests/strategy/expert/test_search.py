"""The expert's model of pegging, held against the engine."""

from dataclasses import replace
from random import Random

import pytest

from cribbage_tui.engine.actions import Play
from cribbage_tui.engine.game import apply
from cribbage_tui.engine.pegging import playable
from cribbage_tui.engine.rules import Rules
from cribbage_tui.engine.views import view
from cribbage_tui.strategy.beliefs import belief_about
from cribbage_tui.strategy.expert.odds import outlook
from cribbage_tui.strategy.expert.rollouts import play_out
from cribbage_tui.strategy.expert.search import search
from cribbage_tui.strategy.habits import appeal, stance
from cribbage_tui.strategy.piles import pile_of
from cribbage_tui.strategy.seats import OUT_OF_REACH
from cribbage_tui.strategy.totals import holdings, key_of, ranks_of
from tests.strategy.positions import TABLES, discarding, moves_in, pegging


def pile_in(state):
    return pile_of(card.rank for card in state.pile)


def by_rank(state):
    return {card.rank: card for card in playable(state.held(state.waiting_for[0]), state.pile)}


def after(state, rank):
    return apply(state, Play(state.waiting_for[0], by_rank(state)[rank]))[0]


def by_the_engine(state, me, worth):
    """With every card known: our best play against the opponent's habits."""
    if state.phase != "pegging":
        return worth(state)
    values = {rank: by_the_engine(after(state, rank), me, worth) for rank in by_rank(state)}
    if state.waiting_for == (me,):
        return max(values.values())
    needs = [(state.rules.score_limit or OUT_OF_REACH) - score for score in state.scores]
    appeals = appeal(pile_in(state), stance(state.dealer != me, needs[1 - me], needs[me]))
    return sum(appeals[rank] * value for rank, value in values.items()) / sum(appeals[rank] for rank in values)


def by_search(state, me, stakes, needs=(63, 63)):
    theirs = ranks_of(state.held(1 - me))
    belief = [float(held == theirs) for held in holdings(len(theirs))]
    shown = key_of(card.rank for card in (*view(state, me).played_by(1 - me), state.starter))
    return search(
        pile_in(state), ranks_of(state.held(me)), belief, len(theirs), shown, stakes, needs, 0.0, state.dealer == me
    )


def late_plays(rounds):
    moves = moves_in(Rules(score_limit=0, rounds=rounds), 2)
    return [(state, action.seat) for state, action in moves if len(state.plays) >= 3]


def test_the_search_pegs_as_the_engine_does():
    for state, me in late_plays(40):

        def worth(end, state=state, me=me):
            return 3 * (end.scores[me] - state.scores[me]) - 2 * (end.scores[1 - me] - state.scores[1 - me])

        expected = {rank: by_the_engine(after(state, rank), me, worth) for rank in by_rank(state)}
        assert by_search(state, me, lambda ours, theirs, *_: 3 * ours - 2 * theirs) == pytest.approx(expected)


def test_the_search_knows_who_pegs_out_first():
    chance = Random(0)
    for state, me in late_plays(40):
        needs = chance.randint(1, 3), chance.randint(1, 3)
        scores = (121 - needs[me], 121 - needs[1 - me])
        close = replace(state, rules=Rules(), scores=scores)

        def stakes(ours, theirs, their_hand, we_were_first, needs=needs):
            return 1 if ours >= needs[0] and (we_were_first or theirs < needs[1]) else -(theirs >= needs[1])

        def worth(end, me=me):
            return (me in end.winners) - (1 - me in end.winners)

        expected = {rank: by_the_engine(after(close, rank), me, worth) for rank in by_rank(close)}
        assert by_search(close, me, stakes, needs) == pytest.approx(expected)


@pytest.mark.parametrize(("players", "teams"), TABLES)
def test_a_rollout_pegs_as_the_engine_does(players, teams):
    for state, action in moves_in(Rules(players=players, teams=teams, score_limit=0, rounds=3), 1):
        if isinstance(action, Play) and len(state.plays) % 5 == 0:
            hands, scores = [list(ranks_of(state.held(seat))) for seat in range(players)], list(state.scores)
            play_out(pile_in(state), hands, action.seat, action.card.rank, scores, OUT_OF_REACH)
            end = after(state, action.card.rank)
            while end.phase == "pegging":
                end = after(end, max(by_rank(end), key=appeal(pile_in(end)).__getitem__))
            assert tuple(scores) == end.scores


@pytest.mark.parametrize("players", [2, 3, 5, 6])
def test_the_true_hand_is_never_ruled_out(players):
    for state, action in moves_in(Rules(players=players, rounds=6 if players < 5 else 1), 4):
        if isinstance(action, Play):
            other = (action.seat + 1) % players
            held = ranks_of(state.held(other))
            assert belief_about(view(state, action.seat), other)[holdings(len(held)).index(held)] > 0


def test_a_go_rules_out_every_card_that_could_have_been_played():
    seen = pegging(["TC 6D AH 2S", "9H 8C 7D QD"], "TC 9H 6D")
    possible = [held for held, weight in zip(holdings(3), belief_about(seen, 1), strict=True) if weight]
    assert min(map(min, possible)) == 7


@pytest.mark.parametrize(
    "options", [{}, {"score_limit": 61}, {"score_limit": 241}, {"rounds": 1}, {"score_limit": 0, "rounds": 4}]
)
def test_points_never_hurt_the_chance_of_winning(options):
    row = outlook(discarding("AC 2C 3C 4C 5C 6C", 1, Rules(**options), (30, 32)))
    for gain in range(40):
        assert all(0 <= less <= more + 0.01 <= 1.01 for less, more in zip(row(gain), row(gain + 1), strict=True))
        assert all(more + 0.01 >= less for more, less in zip(row(gain), row(gain)[1:], strict=False))
    assert row(25)[5] > 0.7 > 0.3 > row(5)[25]
