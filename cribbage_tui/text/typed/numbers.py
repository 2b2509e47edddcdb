"""Numbers as people type, say and dictate them, in English and Arabic."""

import re

from cribbage_tui.spelling import plain_spelling, plain_words

LONGEST_NUMBER = 100

_WRITTEN = {
    0: "zero nothing none nil nought صفر",
    1: "one واحد واحدة أحد إحدى",
    2: "two اثنان اثنين اثنتان اثنتين اثنا اثني اثنتا اثنتي اتنين نقطتان نقطتين",
    3: "three ثلاثة ثلاث تلاتة",
    4: "four أربعة أربع",
    5: "five خمسة خمس",
    6: "six ستة ست",
    7: "seven سبعة سبع",
    8: "eight ثمانية ثمان ثماني تمانية",
    9: "nine تسعة تسع",
    10: "ten عشرة عشر",
    11: "eleven حداشر احدعش",
    12: "twelve dozen اتناشر اطنعش",
    13: "thirteen تلتاشر",
    14: "fourteen اربعتاشر",
    15: "fifteen خمستاشر",
    16: "sixteen ستاشر",
    17: "seventeen سبعتاشر",
    18: "eighteen تمنتاشر",
    19: "nineteen تسعتاشر",
    20: "twenty عشرون عشرين",
    30: "thirty ثلاثون ثلاثين",
    40: "forty أربعون أربعين",
    50: "fifty خمسون خمسين",
    60: "sixty ستون ستين",
    70: "seventy سبعون سبعين",
    80: "eighty ثمانون ثمانين",
    90: "ninety تسعون تسعين",
    100: "hundred مئة مائة مية",
}
_VALUES = {word: value for value, words in _WRITTEN.items() for word in plain_words(words)}
_AROUND = plain_words(
    "a and i have got it its is that thats claim number point points pt pts second seconds player players round rounds"
    " please و لي معي عندي رقم نقطة نقاط ثانية ثوان لاعب لاعبين"
)
_SIGN_OR_SUM = re.compile(r"^\s*[-−–+.,]\s*\d|[+*/=×]")


def read_number(text: str) -> int | None:
    """None unless the text holds exactly one whole number. So "fifteen two" and "2+2" are never guessed at."""
    if len(text) > LONGEST_NUMBER or _SIGN_OR_SUM.search(plain_spelling(text)):
        return None
    said = plain_words(text)
    if said in (["no", "points"], ["لا", "شيء"], ["نقطه"]):
        return 1 if said == ["نقطه"] else 0
    words = [word for word in said if word not in _AROUND]
    if len(words) == 1 and words[0].isdecimal():
        return int(words[0])
    values = [_VALUES.get(word, _VALUES.get(word.removeprefix("و"), -1)) for word in words]
    if not values or -1 in values:
        return None
    return _put_together(values, units_first=not words[0].isascii())


def _put_together(values: list[int], units_first: bool) -> int | None:
    """English says "twenty one", and Arabic "one and twenty" and "four ten"."""
    hundreds = 0
    if 100 in values[:2] and (values[0] == 100 or 1 <= values[0] <= 9):
        hundreds, values = (100, values[1:]) if values[0] == 100 else (100 * values[0], values[2:])
    if len(values) == 2:
        tens, units = reversed(values) if units_first else values
        if 1 <= units <= 9 and tens in range(10 if units_first else 20, 100, 10):
            return hundreds + tens + units
    return hundreds + sum(values) if len(values) < 2 and 100 not in values else None
