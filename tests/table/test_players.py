import pytest

from cribbage_tui.table.players import BadName, checked_name


@pytest.mark.parametrize("name", ["ليلى", "👩\u200d🦯", "<b>", "{0}", "%s", "-x", "می\u200cنا", "x" * 30])
def test_names_stay_as_typed(name):
    assert checked_name(f" {name} ") == name


@pytest.mark.parametrize(
    ("name", "fault"),
    [
        ("", "empty"),
        ("\u00a0\u200d", "empty"),
        ("x" * 31, "long"),
        ("a\x1b[2J", "control"),
        ("a\n", "control"),
        ("a\u202eb", "control"),
        ("a\udc80", "control"),
        ("NORTH", "taken"),
    ],
)
def test_bad_names(name, fault):
    with pytest.raises(BadName) as refusal:
        checked_name(name, ["North"])
    assert refusal.value.fault == fault
