import json

import pytest

from cribbage_tui.storage.settings import Settings
from cribbage_tui.storage.settings_file import SettingsFile
from tests.support.sitter import Sitter

CLEAN = '{\n"voice": "terminal",\n"brief": true,\n"name": "True ليلى",\n"score_limit": 61\n}\n'
MEANT = Settings(voice="terminal", brief=True, name="True ليلى").changed({"score_limit": 61})


def written(home, data):
    home.mkdir(exist_ok=True)
    (home / "settings.json").write_bytes(data if isinstance(data, bytes) else data.encode())
    return SettingsFile(home)


@pytest.mark.parametrize(
    "data",
    [
        CLEAN,
        CLEAN.encode("utf-8-sig"),
        CLEAN.encode("utf-16"),
        b"\xfe\xff" + CLEAN.encode("utf-16-be"),
        CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("61", '61, "version": 1.0,').replace(": ", ":\xa0"),
        CLEAN.replace("voice", "Voice").replace("terminal", "TERMINAL").replace("true", "True"),
        CLEAN.replace("true", '"On"').replace("61", '"٦١"'),
    ],
)
def test_files_from_notepad_read_like_clean_ones(home, data):
    assert written(home, data).load() == (MEANT, ())


@pytest.mark.parametrize("key", Settings().by_key())
def test_one_bad_value_is_named_and_the_others_stay(home, key):
    for bad in ("\x00", [[7]], {"a": 7}, 1e9):
        settings, named = written(home, json.dumps({"sounds": False, "rate": 3, key: bad})).load()
        assert (named, settings.by_key()[key]) == ((key,), Settings().by_key()[key])
        assert not settings.sounds or settings.rate == 3
    assert Sitter(home).said.startswith(f"The setting {key} in settings.json has a bad value")


def test_a_change_keeps_unknown_keys_and_another_copy_s_changes(home):
    file = written(home, '{"Colour": ["red"], "BRIEF": false}')
    first, second = Sitter(home).context, Sitter(home).context
    first.preferences.change_and_save(brief=True)
    second.preferences.change_and_save(rate=4)
    assert json.loads(file.path.read_text()) == {"Colour": ["red"], "BRIEF": True, "rate": 4}


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        ('{"brief": tr', "is cut short"),
        ('{"version": 2}', "is from a newer version"),
        ("[]", "is not one of this game's"),
        pytest.param('{"a":' * 100_000, "is nested too deeply", id="deep"),
    ],
)
def test_a_file_that_cannot_be_read_is_never_overwritten(home, data, cause):
    file = written(home, data)
    sitter = Sitter(home)
    assert sitter.said.startswith(f"The file settings.json {cause}")
    assert "last only until you leave" in sitter.press("o enter")
    assert (sitter.labels[0], file.path.read_text()) == ("Mugging: off", data)
