import doctest
import re
from pathlib import Path

import pytest

from tests.sitter import Sitter

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def test_the_api_s_examples_run():
    result = doctest.testfile(str(ROOT / "docs/api.md"), module_relative=False, encoding="utf-8")
    assert (result.failed, bool(result.attempted)) == (0, True)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for path, anchor in re.findall(r"\]\(([^)#:]*)#?([^):]*)\)", page.read_text(encoding="utf-8")):
        target = page.parent / path if path else page
        assert target.exists(), path
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text(encoding="utf-8"), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", each.lower()).replace(" ", "-") for each in headings]


def test_the_readme_lists_every_page():
    assert [
        page.name for page in PAGES[1:] if f"(docs/{page.name}) |" not in PAGES[0].read_text(encoding="utf-8")
    ] == []


@pytest.mark.parametrize(
    ("keys", "setting", "value"),
    [("8 enter 3 enter enter 3 enter", "voice", "system"), ("8 enter 2 enter 3 enter", "language", "ar")],
)
def test_the_keys_that_the_first_pages_give_to_one_who_cannot_follow_the_menus(home, keys, setting, value):
    sitter = Sitter(home)
    sitter.press(keys)
    assert getattr(sitter.context.settings, setting) == value


def test_the_commands_that_the_manual_shows_work(home):
    text = "\n".join(page.read_text(encoding="utf-8") for page in PAGES)
    commands = re.findall(r"^cribbage ((?:play|count|discard) .*)$", text, re.MULTILINE)
    assert commands
    assert all(Sitter(home, command).said for command in commands)
