"""Letter keys by their place, so that nobody need switch layouts to give a command."""

import sys

# The Arabic B key sends a ligature, or else lam and alef, which are also G and H.
LAM, ALEF = "ل", "ا"


def _by_place(letters: str, places: str) -> dict[str, str]:
    return dict(zip(letters, places, strict=True))


# Each layout has every letter key, so that a new command works on all of them.
_RUSSIAN = _by_place("йцукенгшщзфывапролдячсмитьбю", "qwertyuiopasdfghjklzxcvbnm,.")
_UKRAINIAN = _by_place("і", "s")
_GREEK = _by_place(";ςερτυθιοπασδφγηξκλζχψωβνμ", "qwertyuiopasdfghjklzxcvbnm")
_ARABIC = _by_place("ضصثقفغعهخحشسيبلاتنمئظءى،؟", "qwertyuiopasdfghjklzzxn,?")
_EVERYWHERE = {**_RUSSIAN, **_UKRAINIAN, **_GREEK, **_ARABIC}

# The letters of the bottom row, on which the two Arabic layouts differ.
_ARABIC_PC = {**_by_place("ؤرﻻةوز", "cvbm,."), LAM + ALEF: "b"}
_ARABIC_MAC = _by_place("طذدزرو", "xcvbnm")


class Layout:
    """Tells which key sent a letter.

    The Mac's Arabic layout and the usual one disagree over three letters. The system decides at first, and then any
    letter that is a command on only one of them.
    """

    def __init__(self) -> None:
        self._arabic = _ARABIC_MAC if sys.platform == "darwin" else _ARABIC_PC

    def latin(self, key: str) -> str:
        """The key by its place on a Latin keyboard, in lower case."""
        alt, name = ("alt+", key.removeprefix("alt+")) if key.startswith("alt+") else ("", key)
        name = name.lower()
        if (name in _ARABIC_PC) != (name in _ARABIC_MAC):
            self._arabic = _ARABIC_PC if name in _ARABIC_PC else _ARABIC_MAC
        return alt + self._arabic.get(name, _EVERYWHERE.get(name, name))
