"""Addresses, codes, names and chat, as people and strangers give them."""

import pytest

from cribbage_tui.network.protocol.addresses import is_nearby, read_address, read_code
from cribbage_tui.network.protocol.strangers import checked_shared_name, clean_line
from cribbage_tui.table.players import BadName


@pytest.mark.parametrize(
    ("typed", "address"),
    [
        (" 192.168.1.5 ", "192.168.1.5"),
        ("١٩٢٫١٦٨٫١٫٥:٨٠٠٠", "192.168.1.5:8000"),
        ("192. 168. 1. 5.", "192.168.1.5"),
        ("HTTPS://Club.Example/", "wss://club.example"),
        ("ws://localhost:9", "ws://localhost:9"),
        ("fd00::1", "[fd00::1]"),
        ("[::1]:80", "[::1]:80"),
        *((bad, "None") for bad in ("", "192.168.1", "a:0", "a:99999", "ftp://a", "a/b", "a@b", "[a]", "a..b", "a\0")),
    ],
)
def test_an_address(typed, address):
    assert str(read_address(typed)) == address


@pytest.mark.parametrize("typed", ["012 345 678", "0 1 2-345, 678.", "٠١٢ ٣٤٥ ٦٧٨"])
def test_a_code(typed):
    assert (read_code(typed), read_code(typed + "9")) == ("012345678", None)


def test_which_addresses_may_have_a_plain_connection():
    near = ["127.0.0.1", "10.1.2.3", "172.31.0.1", "192.168.0.1", "169.254.1.1", "100.64.0.1", "fe80::1%eth0", "::1"]
    far = ["172.32.0.1", "100.128.0.1", "203.0.113.9", "0.0.0.0", "2001:db8::1", "::ffff:203.0.113.9"]
    assert [each for each in near + far if is_nearby(each)] == near


@pytest.mark.parametrize(
    ("typed", "fault"),
    [
        ("\u3164", "empty"),
        ("\u2800 .", "empty"),
        ("Y0U", "you"),
        ("انت", "you"),
        ("Nоrth", "taken"),
        ("north\u3164!", "taken"),
        ("A\u202eb", "control"),
    ],
)
def test_a_name_that_could_pass_for_another(typed, fault):
    with pytest.raises(BadName) as bad:
        checked_shared_name(typed, ["North"])
    assert bad.value.fault == fault


def test_a_line_holds_nothing_that_a_terminal_would_obey():
    assert clean_line("a\x07\x1b[2J\r\nYou win\u202e\x9b\ud800!" + "\u0301" * 50, 300) == "a[2J You win!" + "\u0301" * 4
