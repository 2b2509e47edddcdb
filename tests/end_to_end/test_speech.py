"""Games heard through a real, private Speech Dispatcher."""

import pytest

from tests.support.speech_daemon import speech_daemon, wait_until
from tests.support.terminal import pair, run, squeezed, window

pytestmark = pytest.mark.slow

GAME = "--voice system play --players North,bot --seed 1 --rounds 1"


@pytest.fixture
def daemon():
    with speech_daemon() as running:
        yield running


def heard(daemon):
    return squeezed(" ".join(daemon.said()))


def test_a_round_is_spoken_in_order_once_and_is_not_silent(home, daemon):
    with pair(home, GAME, **daemon.env) as both:

        def listen():
            screen = both.twin.screen
            asked = " ".join((screen.prompt, *(item.label.removesuffix(".") + "." for item in screen.items)))
            wait_until(lambda: heard(daemon).endswith(asked))

        both.play(listen)
        listen()
    words, place = heard(daemon), 0
    for reply in both.twin.replies:
        for text in [*(message.text for message in reply.messages), *[reply.screen.prompt] * reply.fresh]:
            place = words.index(squeezed(text), place) + 1
    assert words.count(" plays ") == 8
    assert daemon.peak() > 1000


def test_a_query_cuts_in_and_what_was_cut_is_in_the_history(home, daemon):
    daemon.hold = True
    with pair(home, GAME, **daemon.env) as both:
        wait_until(daemon.said)
        both.shown.press("s")
        both.shown.hear("North has 0.")
        daemon.hold = False
        wait_until(lambda: "North has 0." in heard(daemon))
        assert "Round 1 of 1." not in heard(daemon)
        both.shown.press(",")
        wait_until(lambda: "Round 1 of 1." in heard(daemon))


def test_a_hand_over_drops_the_cards_and_keeps_the_news(home, daemon):
    daemon.hold = True
    with pair(home, "--plain --voice system play --players North,South --seed 1", **daemon.env) as both:
        both.shown.send("\n")
        both.twin.move()
        both.check()
        both.move()
        daemon.hold = False
        wait_until(lambda: "Pass to North" in heard(daemon))
    assert "Round 1." in heard(daemon)
    assert "You hold" not in heard(daemon)


@pytest.mark.parametrize(("fault", "cure"), [("kill", "start"), ("freeze", "thaw")])
def test_a_service_that_fails_in_mid_game_is_told_of_once_and_taken_up_again(home, daemon, fault, cure):
    with pair(home, GAME, **daemon.env) as both:
        shown = both.shown
        wait_until(lambda: heard(daemon).endswith("Done."))
        getattr(daemon, fault)()
        shown.press("f")
        shown.hear("No starting card yet.").hear("Everything is printed until it is back.")
        both.move()
        getattr(daemon, cure)()
        shown.hear("Speaking through Speech Dispatcher.")
        assert squeezed(shown.raw).count("Everything is printed") == 1
        shown.press("b")
        wait_until(lambda: heard(daemon).endswith("North has the crib."))
        daemon.freeze()
        shown.send("s\x03")
        assert shown.ended() == 0


def test_arabic_is_sent_with_its_language_set(daemon):
    assert run("--lang ar --voice system count 5C 5D 5S JH 5H", **daemon.env).returncode == 0
    assert "ولد" in heard(daemon)
    assert "language ar" in daemon.log().lower()


def test_nothing_talks_unasked(daemon):
    with window("play", **daemon.env) as shown:
        shown.hear("Done").send("\x04")
        shown.ended()
    assert daemon.said() == []


def test_the_speech_test_names_its_output_and_why_not_the_others(daemon):
    done = run("speech-test", **daemon.env)
    assert (done.returncode, done.stderr) == (0, "")
    assert done.stdout.startswith("The test sentence was sent to Speech Dispatcher.\nNVDA is for another")
    assert "This is cribbage speaking." in heard(daemon)
    daemon.kill()
    assert "Install the packages speech-dispatcher" in run("speech-test", **daemon.env).stdout
