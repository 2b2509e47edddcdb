"""Finding a table's address and code in whatever is typed, dictated or pasted, in English or Arabic.

The text may be a friend's whole message, in a language that is not the game's, so no word here is translated. The
addresses are taken out first, and the code is looked for in what is left. All patterns are in plain spelling.
"""

import re
from dataclasses import dataclass, replace
from itertools import groupby

from cribbage_tui.network.protocol.addresses import PORTS, Address, is_ip_address, read_address, read_code
from cribbage_tui.network.protocol.messages import CODE_DIGITS
from cribbage_tui.spelling import plain_spelling
from cribbage_tui.text.language import _, listed
from cribbage_tui.text.typed.mistakes import Mistyped, quoted
from cribbage_tui.text.typed.numbers import read_number

LONGEST_INVITATION = 2000
MOST_NAMED = 3  # addresses that a refusal says back
_GAP = " | "  # stands where something was taken out, so that the numbers on either side do not meet

_DOT = r" (?:dot|point|نقطه|دوت) "
_OCTET = r"(?:\d(?: \d){1,2}|\d{1,3})"
_DICTATED_NUMBERS = re.compile(rf"\b{_OCTET}(?:{_DOT}{_OCTET}){{3}}\b")
_DICTATED_NAME = re.compile(r"(?<=[a-z]) dot (?=[a-z])")
_PORT = re.compile(r"\b(?:port|colon|[وب]?(?:ال)?منفذ(?:ها)?)(?: is| هو)?:? (\d(?: \d){1,4}|\d{1,5})\b")

_ADDRESS_WORD = re.compile(r"[a-z0-9\[][a-z0-9\[\].:/@_%?=&-]*")  # a link or an email is one word, and no address
_ADDRESS_LABEL = re.compile(r"(?:address(?: is)?|cribbage join|عنوان(?:ها|ه| الطاوله)?(?: هو)?)[^\w.?!]*$")
_DOMAIN = re.compile(r"[^.]*[a-z].*\.[a-z]{2,}")
_END_OF_CLAUSE = re.compile(r"[.,،;]|\W*(?:\d|$)")
_OTHER_WAYS_IN = re.compile(r"(?:may also be reached at|الوصول اليها ايضا في) .*?(?:\.(?= )|$)")  # as the game says

_NUMBERS = re.compile(r"(?<![\d+])\+?\d+(?:(?:[ ,،-]+|\.)\d+)*")
_TIME = re.compile(r"\b\d{1,2}(?::\d\d|(?= ?[ap]\.?m\b))")
_NUMBER_LABEL = re.compile(r"(?P<code>code|رمز|كود)|phone|mobile|\bcall\b|\bring\b|هاتف|جوال|اتصل")


@dataclass(frozen=True)
class Invitation:
    """The way to a table, or as much of it as is known."""

    address: Address | None = None
    code: str | None = None
    amid_words: bool = False  # the address was picked out of other text, so the player may not know what it is


def read_invitation(typed: str, guesses: bool = True) -> Invitation:
    """The address and the code that a text holds, if it holds them. Mistyped if two of either are as likely.

    A word such as "club.example" may be only two sentences with no space between. It is taken for want of a surer
    address, and without `guesses` not at all.
    """
    text = _in_writing(typed[:LONGEST_INVITATION])
    text, port = _without_port(text)
    address = _address_alone(text)
    if address:
        return Invitation(_with_port(address, port))

    sure, guessed, rest = _take_addresses(_without_other_ways_in(text))
    amid_words = any(character.isalpha() for character in rest)
    if guesses or not amid_words:
        sure = sure or guessed
    address = _only_address([_with_port(each, port) for each in sure])
    if amid_words:
        code = _only_code(_codes_in(rest))
    else:
        code = _code_alone(rest)
    return Invitation(address, code, amid_words=amid_words and address is not None)


# Dictation


def _in_writing(typed: str) -> str:
    """The text on one line, in plain spelling, with digits and full stops for the words that dictate them."""
    text = " ".join(plain_spelling(typed).split())
    text = text.replace("٫", ".")  # an Arabic keyboard's decimal point
    text = re.sub("[‐-―−]", "-", text)
    text = re.sub(r"\b(address|code):", r"\1: ", text)
    text = re.sub(r"(?<![\w.-])[^\W\d]+(?:-[^\W\d]+)*(?![\w-]|\.\w)", _as_digits, text)
    text = _DICTATED_NUMBERS.sub(lambda found: re.sub(_DOT, ".", found[0]).replace(" ", ""), text)
    return _DICTATED_NAME.sub(".", text)


def _as_digits(found: re.Match[str]) -> str:
    """The digits for "five" or "five-five-three". Any other word is left as it is."""
    digits = []
    for word in found[0].split("-"):
        number = read_number(word.replace("oh", "zero"))
        is_a_dot = word == "نقطه"  # which is also one point
        if number is None or number > 9 or is_a_dot:
            return found[0]
        digits.append(str(number))
    return " ".join(digits)


# The address


def _without_port(text: str) -> tuple[str, int | None]:
    """Take out a port that is given in words, as in "port 21331"."""
    found = _PORT.search(text)
    if not found:
        return text, None
    port = int(found[1].replace(" ", ""))
    if port not in PORTS:
        raise Mistyped(_("A port is a number up to 65535, and {typed} is not.").format(typed=quoted(found[1])))
    return text.replace(found[0], _GAP), port


def _with_port(address: Address, port: int | None) -> Address:
    return replace(address, port=address.port or port)


def _address_alone(text: str) -> Address | None:
    """The address, if the text is nothing else. One bare word is not taken, as any word could be a computer's name."""
    address = read_address(text.strip(" |,،"))
    is_bare_word = not re.search(r"\w\W*[.:]\W*\w|::|\|", text)
    if is_bare_word and address != Address("localhost"):
        return None
    return address


def _without_other_ways_in(text: str) -> str:
    """Take out the game's sentence about a table's further addresses, unless that is all there is."""
    rest = _OTHER_WAYS_IN.sub(_GAP, text)
    sure, guessed, _words = _take_addresses(rest)
    if sure or guessed:
        return rest
    return text


def _take_addresses(text: str) -> tuple[list[Address], list[Address], str]:
    """The words that are surely addresses, those that may be, and the text without either."""
    sure = []
    guessed = []
    rest = ""
    taken_to = 0
    for found in _ADDRESS_WORD.finditer(text):
        word = found[0].rstrip(".:?_-")
        address = read_address(word)
        if not address:
            continue
        end = found.start() + len(word)
        is_labelled = bool(_ADDRESS_LABEL.search(text[: found.start()][-40:]))
        is_domain = bool(_DOMAIN.fullmatch(address.host))
        is_labelled_name = is_labelled and word != "is" and bool(_END_OF_CLAUSE.match(text, end))
        if _is_unmistakable(address, word) or (is_labelled and "." in address.host):
            sure.append(address)
        elif is_domain or is_labelled_name or address.port:
            guessed.append(address)
        else:
            continue
        rest += text[taken_to : found.start()] + _GAP
        taken_to = end
    return sure, guessed, rest + text[taken_to:]


def _is_unmistakable(address: Address, word: str) -> bool:
    """Whether a word has a form that nothing but a table's address is likely to have."""
    is_domain_with_port = "." in address.host and address.port is not None
    is_for_a_socket = word.startswith(("ws://", "wss://"))
    return is_ip_address(address.host) or address.host == "localhost" or is_domain_with_port or is_for_a_socket


def _only_address(addresses: list[Address]) -> Address | None:
    different = list(dict.fromkeys(addresses))
    if len(different) > 1:
        named = listed(str(address) for address in different[:MOST_NAMED])
        raise Mistyped(_("That has more than one address, {addresses}, so give just one.").format(addresses=named))
    return next(iter(different), None)


# The code


def _code_alone(text: str) -> str | None:
    """The code in text that has no words. Every digit counts there, so one too many is not passed over."""
    code = read_code(re.sub(r"\D", "", text))
    if code:
        return code
    codes = _codes_in(text)
    if len(codes) > 1:
        return _only_code(codes)
    return None


def _codes_in(text: str) -> list[str]:
    """Every number that could be a code, but for those that are given as a telephone's."""
    text = _TIME.sub(_GAP, text)
    codes = []
    last_end = 0
    for found in _NUMBERS.finditer(text):
        labels = list(_NUMBER_LABEL.finditer(text, last_end, found.start()))
        last_end = found.end()
        is_called_a_code = bool(labels and labels[-1]["code"])
        is_a_telephone = found[0].startswith("+") or (bool(labels) and not is_called_a_code)
        whole = read_code(found[0])
        if is_called_a_code and whole:
            codes.append(whole)
        elif not is_a_telephone:
            codes += _evenly_grouped(found[0])
    return codes


def _evenly_grouped(numbers: str) -> list[str]:
    """The codes that are written in one piece, in threes or digit by digit, whatever other numbers stand beside."""
    codes = []
    for length, groups in groupby(re.findall(r"\d+", numbers), key=len):
        pieces = list(groups)
        if length == CODE_DIGITS:
            codes += pieces
        elif length * len(pieces) == CODE_DIGITS:
            codes.append("".join(pieces))
    return codes


def _only_code(codes: list[str]) -> str | None:
    if len(set(codes)) > 1:
        raise Mistyped(_("That has more than one code, so give just one."))
    return next(iter(codes), None)
