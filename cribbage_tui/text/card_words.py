"""Every word that a card may be typed with. All languages are understood, whichever the game speaks."""

from cribbage_tui.spelling import plain_spelling

_RANKS = {
    1: "a 1 ace aces one آس أص إكة واحد",
    2: "2 two deuce اثنان اثنين اتنين",
    3: "3 three ثلاثة ثلاث تلاتة",
    4: "4 four أربعة أربع",
    5: "5 five خمسة خمس",
    6: "6 six ستة ست",
    7: "7 seven سبعة سبع",
    8: "8 eight ثمانية ثمان ثماني تمانية",
    9: "9 nine تسعة تسع",
    10: "t 0 10 ten عشرة عشر",
    11: "j jack knave ولد شاب شب جاك",
    12: "q queen بنت ملكة",
    13: "k king ملك شايب شيخ",
}
_SUITS = {
    "C": "c ♣ ♧ club clubs سباتي اسباتي شيريا س",
    "D": "d ♦ ♢ diamond diamonds ديناري دينار ديمن ماس د",
    "H": "h ♥ ♡ ❤ heart hearts قلوب قلب كبة كوبة هاص ق",
    "S": "s ♠ ♤ spade spades بستوني سبيت ب",
}


def _spellings(words: str) -> list[str]:
    plain = plain_spelling(words).split()
    return plain + ["ال" + word for word in plain if len(word) > 1 and not word.isascii()]


RANK_WORDS = {word: rank for rank, words in _RANKS.items() for word in _spellings(words)}
SUIT_WORDS = {word: suit for suit, words in _SUITS.items() for word in _spellings(words)}
OF_WORDS = ("of", "من")
AND_WORDS = ("and", "و", "&", "+")
CUT_WORDS = ("|", "cut", *_spellings("قطع بداية"))
