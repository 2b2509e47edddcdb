"""Letter keys by their place, so that nobody need switch layouts to give a command."""

import math
import sys

# The Arabic B key sends a ligature, or else lam and alef, which are also G and H.
LAM = "ل"
ALEF = "ا"
LAM_KEY = "g"  # it gets no answer, as it may be the first half of a B
LIGATURE_GAP = 0.1  # lam and alef this close together are the one key B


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
        self._lam_at = -math.inf  # when lam came, if it was the last key

    def key_pressed(self, typed: str, now: float) -> str:
        """As `latin`, for keys that come one at a time: an alef straight after a lam is the B key."""
        ends_ligature = typed == ALEF and now - self._lam_at < LIGATURE_GAP
        self._lam_at = now if typed == LAM else -math.inf
        if ends_ligature:
            return "b"
        return self.latin(typed)

    def latin(self, key: str) -> str:
        """The key by its place on a Latin keyboard, in lower case."""
        if key.startswith("alt+"):
            return "alt+" + self._place_of(key.removeprefix("alt+"))
        return self._place_of(key)

    def _place_of(self, key: str) -> str:
        name = key.lower()
        self._learn_layout_from(name)
        if name in self._arabic:
            return self._arabic[name]
        return _EVERYWHERE.get(name, name)

    def _learn_layout_from(self, letter: str) -> None:
        if letter in _ARABIC_PC and letter not in _ARABIC_MAC:
            self._arabic = _ARABIC_PC
        elif letter in _ARABIC_MAC and letter not in _ARABIC_PC:
            self._arabic = _ARABIC_MAC
