"""What the board is drawn with. Shapes tell everything apart, and colour only helps."""

from dataclasses import astuple, dataclass

from prompt_toolkit.styles import Style
from wcwidth import wcswidth

Row = list[tuple[str, str]]  # pieces of text, each after its style


@dataclass(frozen=True)
class Glyphs:
    box: str  # the corners from the top left, then the level and the upright edge
    bold_box: str
    suits: str  # clubs, diamonds, hearts, spades
    hole: str
    front_peg: str
    back_peg: str
    last_hole: str
    pointer: str
    chosen: str
    barred: str
    card_back: str
    more: str

    @property
    def everything(self) -> str:
        return "".join(astuple(self))


# All of these are in the fonts that Windows' own console offers.
FANCY = Glyphs("┌┐└┘─│", "╔╗╚╝═║", "♣♦♥♠", "·", "●", "○", "□", "►", "√", "×", "▒", "…")
LETTERS = Glyphs("++++-|", "####=#", "CDHS", ".", "@", "o", "|", ">", "*", "x", "/", "~")

# Whatever sets a background sets its foreground too, so it reads the same on a dark terminal and a light one.
STYLE = Style.from_dict(
    {
        "wood": "bg:#5f3a1a #f3dcb2",
        "hole": "#b98d57",
        "title": "bold #ffffff",
        "side0": "bold #ffd75f",
        "side1": "bold #87d7ff",
        "side2": "bold #afff87",
        "side3": "bold #ffafd7",
        "side4": "bold #ffffff",
        "side5": "bold #ffaf5f",
        "felt": "bg:#005f3f #e4f5e9",
        "card": "bg:#ffffff #1c1c1c",
        "edge": "#8a8a8a",
        "red": "#d70000",
        "face": "bold",
        "back": "#005faf",
        "lit": "bg:#ffffaf",
        "barred": "bg:#bcbcbc",
        "faint": "#7fb89c",
        "old": "#808080",
        "prompt": "bold",
        "focus": "reverse bold",
        "keys": "bg:#303030 #d0d0d0",
        "key": "bold #ffd75f",
    }
)


def width_of(row: Row) -> int:
    return sum(max(wcswidth(text), 0) for _style, text in row)


def clipped(text: str, width: int, glyphs: Glyphs) -> str:
    if wcswidth(text) <= width:
        return text
    while text and wcswidth(text) >= width:
        text = text[:-1]
    return text + glyphs.more


def padded(row: Row, width: int, style: str = "") -> Row:
    """On a background, and filled out to a width."""
    return [(f"{style} {own}", text) for own, text in (*row, ("", " " * (width - width_of(row))))]
