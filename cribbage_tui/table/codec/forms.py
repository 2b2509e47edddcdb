"""The few ways in which a value is written as JSON. Each form both writes and reads, so the two cannot drift apart."""

import re
from collections.abc import Callable, Container
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

T = TypeVar("T")


class Malformed(ValueError):
    """The JSON does not have the form that was expected."""


@dataclass(frozen=True)
class Form(Generic[T]):
    """How one type of value is written as JSON, and read from it."""

    write: Callable[[T], Any]
    read: Callable[[Any], T]


def _itself(value: T) -> T:
    return value


def exactly(kind: type[T], value: object) -> T:
    """The value, if it is of that very type: true is no number here."""
    if not isinstance(value, kind) or type(value) is not kind:
        raise Malformed(f"expected {kind.__name__}, and found {type(value).__name__}")
    return value


def plain(kind: type[T], allowed: Container[T] | None = None) -> Form[Any]:
    """A number, a switch or a text, written as itself."""

    def read(data: object) -> T:
        value = exactly(kind, data)
        if allowed is not None and value not in allowed:
            raise Malformed(f"this {kind.__name__} is not among those allowed")
        return value

    return Form(_itself, read)


def matching(pattern: str) -> Form[str]:
    """A text, all of which fits a regular expression."""

    def read(data: object) -> str:
        text = exactly(str, data)
        if not re.fullmatch(pattern, text):
            raise Malformed("this text does not have the form that was expected")
        return text

    return Form(_itself, read)


def optional(form: Form[T]) -> Form[T | None]:
    """A value or None, which is written as null."""

    def write(value: T | None) -> Any:
        if value is None:
            return None
        return form.write(value)

    def read(data: object) -> T | None:
        if data is None:
            return None
        return form.read(data)

    return Form(write, read)


def several(form: Form[T]) -> Form[tuple[T, ...]]:
    """A tuple, written as a list."""

    def write(values: tuple[T, ...]) -> list[Any]:
        return list(map(form.write, values))

    def read(data: object) -> tuple[T, ...]:
        return tuple(map(form.read, exactly(list, data)))

    if form.write is _itself:  # this spares a call for each value
        return Form(list, read)
    return Form(write, read)


def fields(kind: Callable[..., T], /, **forms: Form[Any]) -> Form[T]:
    """An object with these keys. Other keys are passed over."""
    writers = [(key, form.write) for key, form in forms.items()]

    def write(value: T) -> dict[str, Any]:
        written = {}
        for key, writer in writers:
            if writer is _itself:  # most are, and this spares a call for each
                written[key] = getattr(value, key)
            else:
                written[key] = writer(getattr(value, key))
        return written

    def read(data: object) -> T:
        given = exactly(dict, data)
        values = {key: form.read(given[key]) for key, form in forms.items() if key in given}
        try:
            return kind(**values)
        except (TypeError, ValueError) as error:  # a key is missing, or the values do not go together
            raise Malformed(str(error)) from None

    return Form(write, read)


def one_of(tag: str, /, **kinds: tuple[type, dict[str, Form[Any]]]) -> Form[Any]:
    """An object of one of several classes. Its key `tag` names which, and each has its own other keys."""
    form_by_name: dict[str, Form[Any]] = {name: fields(kind, **forms) for name, (kind, forms) in kinds.items()}
    name_by_kind = {kind: name for name, (kind, _forms) in kinds.items()}
    known_name = plain(str, allowed=form_by_name)

    def write(value: object) -> dict[str, Any]:
        name = name_by_kind[type(value)]
        return {tag: name, **form_by_name[name].write(value)}

    def read(data: object) -> Any:
        given = exactly(dict, data)
        name = known_name.read(given.get(tag))
        return form_by_name[name].read(given)

    return Form(write, read)
