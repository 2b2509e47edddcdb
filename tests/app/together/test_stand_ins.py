"""What is heard and kept when a bot plays in a person's place."""

import contextlib
import re

import pytest

from cribbage_tui.app.inputs import Hangup
from cribbage_tui.engine.actions import Call, Claim
from cribbage_tui.network.client import connection
from cribbage_tui.network.server import catching_up
from cribbage_tui.shuffling import shuffled_deal
from cribbage_tui.storage.games import Games
from cribbage_tui.table.referee import game as refereeing
from cribbage_tui.table.referee import host
from cribbage_tui.text.language import words_in
from tests.support.games import SHAPES
from tests.support.sitter import Sitter
from tests.support.together import Cable, play

AS_OWN = r"You (discard|play|score|claim|call|win|must)|That is right"


@pytest.fixture(autouse=True)
def fixed_deals(monkeypatch):
    """North deals first, and every run has the same cards, and bots that choose alike."""
    monkeypatch.setattr(host, "derived_seed", lambda _seed, _use: 1)
    monkeypatch.setattr(refereeing, "lowest", lambda _cut: (0,))
    monkeypatch.setattr(refereeing, "shuffled_deal", lambda _seed, *rest: shuffled_deal(7, *rest))


def history(guest):
    return "\n".join(message.text for message in guest.context.outbox.history._messages)


def returns(guest):
    said = (message.text for reply in guest.replies for message in reply.messages)
    return [text for text in said if "bot played for you" in text]


def put_bot_in(north):
    north.hear("South is away.").at_table("Seats", "Put a bot in")


def is_to_play_in_round(guest, number):
    seen = guest.game.view()
    return guest.asked and (seen.round, seen.phase) == (number, "pegging")


@pytest.mark.parametrize(("players", "teams"), SHAPES)
@pytest.mark.slow
def test_a_return_is_short_and_the_history_has_the_moves(evening, players, teams):
    seats = ["North", "guest", "bot:easy", "bot:easy", "bot:easy", "bot:easy"][:players]
    north = evening.host(f"--players {','.join(seats)} --teams {teams} --rounds 3")
    evening.join(north).hear("Round 1").kill()
    put_bot_in(north)
    play([north], until=lambda: is_to_play_in_round(north, 2))
    south = evening.start("South", "resume").hear("A bot played for you.")
    (said,) = returns(south)
    assert re.fullmatch(r"A bot played for you.\nRound 2 of 3. .*\n.* ha(s|ve) \d+\.\nYou hold .*", said)
    assert words_in(south.heard[south.heard.index(said) :]) < 60
    assert " plays " not in south.heard
    assert "Your bot discards" in history(south) and "Your bot plays" in history(south)
    assert not re.search(AS_OWN, history(south))


@pytest.mark.slow
def test_a_link_that_mends_slowly_brings_one_return_even_at_a_pause(evening, monkeypatch):
    monkeypatch.setattr(connection, "PAUSES", (0.05,) * 999)
    north = evening.host("--rounds 3")
    with contextlib.closing(Cable(north.address)) as cable:
        south = evening.join(north, address=cable.address)
        play([north, south], until=lambda: "End of round 1" in south.heard)
        cable.unplugged = True
        cable.cut()
        put_bot_in(north)
        play([north], until=lambda: is_to_play_in_round(north, 3))

        async def slowly(_pace):
            await catching_up.asyncio.sleep(0.01)

        monkeypatch.setattr(catching_up.Pace, "before_step", slowly)
        cable.unplugged = False
        south.hear("A bot played for you.\nRound 3 of 3.")
        play([north, south])
    assert len(returns(south)) == 1 and "Your bot" not in south.heard


def test_a_claim_that_a_bot_has_overtaken_is_not_told_as_the_player_s(evening, monkeypatch):
    monkeypatch.setattr(connection, "PAUSES", (0.05,) * 999)
    north = evening.host("--rounds 2")
    with contextlib.closing(Cable(north.address)) as cable:
        south = evening.join(north, address=cable.address)
        play([north, south], until=lambda: south.counting)
        cable.unplugged = True
        cable.cut()
        south.hear("has dropped").move()
        put_bot_in(north)
        play([north], until=lambda: north.asked and north.game.view().round == 2)
        cable.unplugged = False
        south.hear("A bot played for you.\nRound 2 of 2.")
    assert "Your bot scores" in history(south) and not re.search("That is right|Your bot", south.heard)


def test_a_return_is_told_once(evening):
    north, south = evening.two()
    south.kill()
    put_bot_in(north)
    north.hear("South has discarded.")
    south = evening.start("South", "resume").hear("You hold")
    assert south.press("t") == "Still to discard: North.\nYour seat has discarded."
    south.kill()
    north.until(lambda: north.asked).move()
    south = evening.start("South", "resume")
    assert "bot" not in south.until(lambda: south.asked).heard


@pytest.mark.parametrize("options", ["", "--called-muggins", "--hints"])
def test_nothing_that_a_bot_does_is_told_or_counted_as_the_player_s(evening, options):
    north, south = evening.two(f"--rounds 1 {options}")
    north.at_table("Seats", "Put a bot in")
    south.hear("Your bot discards")
    play([north, south])
    assert south.heard.count("Your bot plays") == 4 and "Your bot wins" in south.heard
    assert "win" not in [cue for reply in south.replies for cue in reply.cues]
    assert "Every move was made for you" in south.choose("Review")
    assert "Your seat plays" in south.choose("Hear the game")
    assert not re.search(AS_OWN, south.heard + history(south))
    south.send(Hangup())
    statistics = Sitter(south.home, "stats").said
    assert "1 game is not among your wins and losses" in statistics
    assert not re.search("you have won|Skunks|best hand", statistics)


def test_in_braille_a_bot_s_moves_are_shown(evening):
    north, south = evening.two()
    south.context.preferences.change_for_this_run(braille=True)
    north.at_table("Seats", "Put a bot in")
    south.until(lambda: south.game.has_untold_move() or south.game.told > 1)
    play([north], until=lambda: is_to_play_in_round(north, 1))
    south.until(lambda: south.game.view().plays).press("end")
    shown = " ".join(message.braille for reply in south.replies for message in reply.messages if message.braille)
    assert re.search(r"Your bot discards \w+ and \w+\..*Your bot \w+, \d+\.", shown)


def test_a_last_card_and_a_count_that_make_themselves_are_the_player_s_own(evening):
    Sitter(evening.folder / "South").context.preferences.change_and_save(count_for_me=True, play_last_card=True)
    north, south = evening.two("--rounds 1 --hints")
    play([north, south])
    assert south.heard.count("You play ") == 4 and not re.search("bot|seat", south.heard)
    assert "made for you" not in south.choose("Review")
    south.send(Hangup())
    assert "Against other people" in Sitter(south.home, "stats").said


@pytest.mark.parametrize("options", ["", "--hints"])
def test_a_bot_that_only_counts_is_told_on_a_return(evening, options):
    north, south = evening.two(f"--rounds 1 {options}")
    play([north, south], until=lambda: south.counting)
    south.kill()
    put_bot_in(north)
    north.until(lambda: north.counting)
    south = evening.start("South", "resume").hear("A bot played for you.")
    play([north, south])
    (game,) = Games(south.home).results()
    assert game.counts_for(1) == bool(options)  # with hints on, its file cannot tell that from "Count for me"


def test_a_review_leaves_out_a_bot_s_miscount(evening, monkeypatch):
    north, south = evening.two("--rounds 1 --called-muggins")
    play([north, south], until=lambda: south.counting)
    monkeypatch.setattr(host.BotJob, "run", lambda job: (Call if job.view.claim is not None else Claim)(1, 1))
    north.at_table("Seats", "Put a bot in")
    south.hear("Your bot claims 1.")
    play([north, south])
    review = south.choose("Review")
    assert "You lost nothing to miscounts." in review and "The moves that were made for you are left out" in review


def test_a_game_with_no_count_of_one_s_own_is_in_the_statistics(evening):
    north, south = evening.two("--score-limit 2")
    play([north, south])
    south.send(Hangup())
    assert "Against other people, you have won 1 of 1 game." in Sitter(south.home, "stats").said


def test_someone_who_takes_over_a_seat_hears_of_no_bot(evening):
    north, south = evening.two()
    south.kill()
    put_bot_in(north)
    play([north], until=lambda: north.counting)
    north.at_table("Seats", "Remove from the table")
    north.hear("South has left.").at_table("Seats", "Give it to whoever")
    north.hear("gets a seat")
    west = evening.join(north, "West")
    play([north, west])
    west.choose("Review")
    west.choose("Hear the game")
    assert "Your seat wins" in west.heard
    assert not re.search(f"bot|{AS_OWN}", west.heard + history(west))
