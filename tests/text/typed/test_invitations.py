"""Finding a table's address and code in what is typed, dictated or pasted."""

import contextlib
import shutil
import subprocess

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cribbage_tui.app.together.fields import address_of, with_code_of
from cribbage_tui.languages import languages
from cribbage_tui.text.braille import shortened
from cribbage_tui.text.language import use_language
from cribbage_tui.text.together.invitation import how_to_join, line_to_send
from cribbage_tui.text.typed.invitations import read_invitation
from cribbage_tui.text.typed.mistakes import Mistyped

CODE = "553559419"


def read(text):
    found = read_invitation(text)
    return found.address and str(found.address), found.code


@pytest.mark.parametrize(
    "typed",
    [
        "The table's code is 553 559 419.",
        'code: "553–559–419"',
        "five five three five five nine four one nine",
        "Five-five-three, five-five-nine, four-one-nine.",
        "خمسة خمسة ثلاثة، خمسة خمسة تسعة، أربعة واحد تسعة",
        "رمز الطاولة ٥٥٣ ٥٥٩ ٤١٩.",
        "code:553 559 419",
        "553.559.419",
        "55 35 59 41 9",
        "The code is 55 35 59 41 9, see you",
        "553 559 419, 7 pm",
        "5 5 3, 5 5 9, 4 1 9, 7:30 tonight",
        "553559419, I said 553 559 419",
        "Code 553559419. My phone is 612 345 678",
        "Call me, the code is 553559419, or +34 612 345 678",
    ],
)
def test_a_code(typed):
    assert with_code_of(typed).code == CODE


@pytest.mark.parametrize(
    "typed", ["", "55355941", "553 559 419 2", "code 5535594190", "192.168.10.5", "a 555 123 4567"]
)
def test_what_is_not_a_code(typed):
    with pytest.raises(Mistyped, match="nine digits"):
        with_code_of(typed)


@pytest.mark.parametrize(
    ("typed", "address"),
    [
        ("127.0.0.1:21331.", "127.0.0.1:21331"),
        ("Its address is 127.0.0.1.", "127.0.0.1"),
        ("127 dot 0 dot 0 dot 1 port 21331", "127.0.0.1:21331"),
        ("one two seven dot zero dot oh dot one", "127.0.0.1"),
        ("127 نقطة 0 نقطة 0 نقطة 1 المنفذ 21331", "127.0.0.1:21331"),
        ("It is at 127.0.0.1, and the port is 21331", "127.0.0.1:21331"),
        ("club dot example", "club.example"),
        ("192. 168. 10. 5", "192.168.10.5"),
        ("attic", "attic"),
        ("attic port 80", "attic:80"),
        ("address:club.example", "club.example"),
        ("It may also be reached at 10.0.0.2.", "10.0.0.2"),
    ],
)
def test_an_address(typed, address):
    assert str(address_of(typed)) == address


@pytest.mark.parametrize("typed", ["", "see you at eight", "Its address is 300.0.0.1.", "me@club.example", CODE])
def test_what_is_not_an_address(typed):
    with pytest.raises(Mistyped, match="is not an address"):
        address_of(typed)


@pytest.mark.parametrize("code", languages())
@pytest.mark.parametrize(
    "address", ["10.0.0.1", "10.0.0.1:80", "[fd00::1]:80", "wss://a.example", "a.example", "attic"]
)
def test_all_that_the_game_says_can_be_pasted_back_in_another_language(code, address):
    use_language(code)
    spoken = how_to_join("084116584", [address])
    with_others = how_to_join("084116584", [address, "10.0.0.2", "[fd00::2]"])
    texts = [line_to_send("084116584", address), spoken, shortened(spoken), with_others]
    use_language("en")
    assert [read(text) for text in texts] == [(address, "084116584")] * len(texts)


@pytest.mark.parametrize(
    "message",
    [
        "club.example 553 559 419",
        "club.example. 553559419",
        "Come and play!\r\nclub.example/\r\n553559419\r\nSee you at 7:30",
        "[25/12/2026, 21:08] North: hi.it is on. Join my cribbage table: address club.example, code 553559419. 😀",
        "cribbage join club.example 553559419 --name South",
        "Rules at https://rules.example/six, or ask me@mail.example. We are at (club.example), 553-559-419",
        "مساء الخير، \u200fالعنوان \u2066club.example\u2069 والرمز ٥٥٣٥٥٩٤١٩، نلتقي الساعة ٨",
    ],
)
def test_a_friends_message(message):
    assert read(message) == ("club.example", CODE)


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("The address is 10.0.0.1 or 10.0.0.2, code 553559419", "more than one address, 10.0.0.1 and 10.0.0.2,"),
        ("Try a.example or b.example", "more than one address"),
        ("10.0.0.1, code 553559419, sorry, 553559418", "more than one code"),
        ("553559419 553559418", "more than one code"),
        ("10.0.0.1 port 99999", "A port is a number"),
    ],
)
def test_where_two_are_likely_neither_is_taken(typed, cause):
    with pytest.raises(Mistyped, match=cause):
        read_invitation(typed)


def test_a_missing_space_does_not_replace_a_table_that_was_chosen():
    assert with_code_of("Hello.The code is 553559419").address is None


@given(
    st.lists(st.sampled_from([*"1.:[]-|, \n²é", "address", "port ", " dot ", "code", "553", "::", "wss://", "five"]))
)
def test_any_text_is_read_or_refused(pieces):
    with contextlib.suppress(Mistyped):
        read_invitation("".join(pieces))


@pytest.mark.parametrize("code", languages())
def test_braille_has_the_code_in_threes(code):
    use_language(code)
    assert "084 116 584." in shortened(how_to_join("084116584", ["10.0.0.1"]))


@pytest.mark.skipif(not shutil.which("espeak-ng"), reason="eSpeak is not installed")
@pytest.mark.parametrize("code", languages())
def test_espeak_says_nine_digits_with_a_pause_after_each_three(code):
    def clauses(text):
        done = subprocess.run(["espeak-ng", "-q", "-x", "-v", code, text], capture_output=True, text=True, check=True)
        return [clause.split() for clause in done.stdout.strip().splitlines()]

    use_language(code)
    first, second, third = clauses(how_to_join("084116584", ["10.0.0.1"]).splitlines()[0])
    assert [first[-3:], second, third] == clauses("0 8 4. 1 1 6. 5 8 4.".replace(". ", ".\n\n"))
    assert len(second) == len(third) == 3
