"""The players' manual as web pages, in which a screen reader can move by headings and tables."""

import html
import re
from pathlib import Path, PurePosixPath
from urllib.parse import quote

from markdown_it import MarkdownIt

MANUAL = "Manual"
AT_THE_TOP = {"first-start.md": "Getting started.html", "arabic.md": "Getting started in Arabic.html"}
STYLE = "body { max-width: 45em; margin: auto; font-family: sans-serif; line-height: 1.5 } pre { direction: ltr }"


def write(root: Path, folder: Path) -> None:
    """A link to a page that is left out becomes plain words."""
    readme = (root / "README.md").read_text(encoding="utf-8")
    for_players = readme.split("## The manual for players")[1].split("\n## ")[0]
    sources = [root / path for path in re.findall(r"\]\((docs/[^)]+)\)", for_players)]
    places = {each.name: AT_THE_TOP.get(each.name, f"{MANUAL}/{each.stem}.html") for each in sources}
    (folder / MANUAL).mkdir(parents=True)
    for source in sources:
        place = PurePosixPath(places[source.name])
        links = {name: quote("../" * len(place.parent.parts) + other) for name, other in places.items()}
        language = 'lang="ar" dir="rtl"' if source.stem == "arabic" else 'lang="en"'
        (folder / place).write_text(_page(source.read_text(encoding="utf-8"), language, links), encoding="utf-8")


def _page(markdown: str, language: str, links: dict[str, str]) -> str:
    def link(found: re.Match[str]) -> str:
        page, anchor, words = found.groups()
        voice = ' lang="ar"' if re.match("[ء-ي]", words) else ""
        return f'<a href="{links[page]}{anchor}"{voice}>{words}</a>' if page in links else words

    def heading(found: re.Match[str]) -> str:
        anchor = re.sub(r"[^\w -]", "", found[2].lower()).replace(" ", "-")
        return f'<h{found[1]} id="{anchor}">{found[2]}'

    body = MarkdownIt().enable("table").render(markdown)
    body = re.sub(r'<a href="([^":#]+\.md)([^"]*)">(.*?)</a>', link, body, flags=re.DOTALL)
    body = re.sub(r"<h(\d)>([^<]*)", heading, body)
    title = html.escape(markdown.partition("\n")[0].removeprefix("# "))
    head = f'<meta charset="utf-8">\n<title>{title}</title>\n<style>{STYLE}</style>'
    return f"<!doctype html>\n<html {language}>\n{head}\n{body}</html>\n"
