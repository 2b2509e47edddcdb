import re
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cribbage_tui import Claim, Deal, Discard
from cribbage_tui.engine.events import Awarded, Claimed, Counted, Played
from cribbage_tui.engine.pegging import playable
from cribbage_tui.text.cards import Wording
from cribbage_tui.text.game import queries
from cribbage_tui.text.game.narration import narrate
from cribbage_tui.text.people import People
from tests.support.games import SHAPES, moves_of, new_table

OPTIONS = st.fixed_dictionaries(
    {
        "score_limit": st.sampled_from((1, 31, 61, 121)),
        "rounds": st.sampled_from((0, 0, 2)),
        "thinking_time": st.sampled_from((0, 15)),
        "four_card_crib_flush": st.booleans(),
    }
)
MUGGING = ({"mugging": False}, {}, {"called_muggins": True})
QUERIES = (queries.count, queries.pile, queries.crib, queries.starter, queries.turn, queries.hand, queries.played)


@pytest.mark.parametrize(("players", "teams"), SHAPES)
@pytest.mark.parametrize("mugging", MUGGING)
@settings(max_examples=7)
@given(st.integers(0, 10**6), OPTIONS)
@pytest.mark.slow
def test_games_end_with_cards_conserved_and_scores_the_sum_of_their_awards(players, teams, mugging, seed, options):
    table = new_table(players, seed, teams=teams, **options, **mugging)
    scores = [0] * table.rules.sides
    for number, move in enumerate(moves_of(table, seed)):
        assert number < 5000
        if isinstance(move.action, Deal):
            dealt, pegged, counted = [*sum(move.action.hands, ()), *move.action.crib], [], []
        for event in table.latest:
            if isinstance(event, Awarded):
                scores[event.side] += event.points
                assert (event.total, event.side) == (scores[event.side], event.seat % table.rules.sides)
                if event.reason in ("heels", "play", "go"):
                    assert event.points == sum(each.points for each in event.combinations)
            elif isinstance(event, Played):
                pegged.append(event.card)
                assert event.count <= 31
            elif isinstance(event, Counted):
                counted += event.cards
                assert len(event.cards) == table.rules.hand_size
                if event.crib:
                    assert sorted(counted) == sorted(dealt) == sorted([*pegged, *event.cards])
        seen = table.view()
        assert list(seen.scores) == scores
        if seen.phase == "pegging":  # nobody is ever asked for a card that they cannot play
            assert playable(table.view(seen.waiting_for[0]).hand, seen.pile)
    assert max(scores) >= options["score_limit"] or table.view().round == options["rounds"]
    assert all(scores[side] == max(scores) for side in table.view().winners)


@pytest.mark.parametrize(("players", "teams"), SHAPES)
@settings(max_examples=3)
@given(st.integers(0, 10**6))
@pytest.mark.slow
def test_no_hidden_card_is_in_another_seat_s_view_events_or_text(players, teams, seed):
    table = new_table(players, seed, teams=teams, rounds=2, called_muggins=seed % 2 == 0)
    people = People(table.players, table.rules, Wording())
    for move in moves_of(table, seed):
        if isinstance(move.action, Deal):
            deal, thrown, this_round = move.action, [], []
        elif isinstance(move.action, Discard):
            thrown += move.action.cards
        this_round += table.latest
        public = {each.card for each in this_round if hasattr(each, "card")}  # played, or turned
        if table.view().counting_crib or table.view().phase in ("deal", "over"):
            public |= {*thrown, *deal.crib}
        for seat in (None, *range(players)):
            seen, events = table.view(seat), [each for each in this_round if each.audience in (None, seat)]
            hidden = (
                {*sum(deal.hands, ()), *deal.crib, deal.starter}
                - public
                - set(() if seat is None else deal.hands[seat])
            )
            assert not set(re.findall(r"<Card (..)>", repr((seen, events)))) & set(map(str, hidden))
            text = " ".join([*(each.text for each in narrate(events, people)), *(ask(seen, people) for ask in QUERIES)])
            assert not [each for each in hidden if people.wording.card(each) in text]
            assert all(f"<Card {each}>" in repr(seen) for each in seen.hand)


@pytest.mark.parametrize(("players", "teams"), SHAPES)
@settings(max_examples=3)
@given(st.integers(0, 10**6))
def test_until_its_call_a_claim_adds_nothing_but_itself_to_any_view_or_event(players, teams, seed):
    table, seats, claims = new_table(players, seed, teams=teams, rounds=2, called_muggins=True), range(players), 0
    before = []
    for move in moves_of(table, seed):
        after = [table.view(seat) for seat in (None, *seats)]
        if isinstance(claim := move.action, Claim):
            claims += 1
            waits = {"phase": "calling", "claim": claim.points, "waiting_for": ((claim.seat + 1) % players,)}
            assert table.latest == (Claimed(claim.seat, claim.points),)
            assert after == [replace(seen, **waits) for seen in before]
        before = after
    assert claims == 2 * (players + 1)
