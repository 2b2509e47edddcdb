"""Naming a value of the wrong type, where a program that calls the API has given one."""


def wrong_type(what: str, expected: type, given: object) -> str:
    """A sentence if the value is not of that type, and otherwise nothing. True is not taken for a number."""
    if isinstance(given, expected) and not (expected is int and isinstance(given, bool)):
        return ""
    return f"{what} must be of type {expected.__name__}, not {type(given).__name__}"


def require_type(what: str, expected: type, given: object) -> None:
    if sentence := wrong_type(what, expected, given):
        raise TypeError(sentence)
