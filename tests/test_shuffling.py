from cribbage_tui.engine.cutting import lowest
from cribbage_tui.shuffling import cut_for_crib
from tests.support.games import moves_of, new_table


def test_only_those_tied_cut_again_and_the_lowest_deals():
    ties = 0
    for seed in range(60):
        cuts = cut_for_crib(seed, tuple(range(6)))
        ties += len(cuts) > 1
        for cut, again in zip(cuts, (*cuts[1:], None), strict=True):
            low = min(card.rank for _, card in cut)
            tied = [seat for seat, card in cut if card.rank == low]
            assert [seat for seat, _ in again] == tied if again else len(tied) == 1
        assert new_table(6, seed).view().dealer == lowest(cuts[-1])[0]
    assert ties > 3


def test_a_deal_depends_on_the_seed_and_the_round_alone():
    def deals(seed, play):
        moves = moves_of(new_table(seed=seed, rounds=3, score_limit=0), play)
        return [move.action for move in moves if hasattr(move.action, "hands")]

    assert deals(1, play=1) == deals(1, play=2) != deals(2, play=1)
    assert len(set(deals(1, play=1))) == 3
