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
    def read(data: object) -> str:
        if not re.fullmatch(pattern, text := exactly(str, data)):
            raise Malformed("this text does not have the form that was expected")
        return text

    return Form(_itself, read)


def optional(form: Form[T]) -> Form[T | None]:
    return Form(
        lambda value: None if value is None else form.write(value),
        lambda data: None if data is None else form.read(data),
    )


def several(form: Form[T]) -> Form[tuple[T, ...]]:
    write = list if form.write is _itself else lambda values: list(map(form.write, values))
    return Form(write, lambda data: tuple(map(form.read, exactly(list, data))))


def fields(kind: Callable[..., T], /, **forms: Form[Any]) -> Form[T]:
    """An object with these keys. Other keys are passed over."""

    def read(data: object) -> T:
        given = exactly(dict, data)
        values = {key: form.read(given[key]) for key, form in forms.items() if key in given}
        try:
            return kind(**values)
        except (TypeError, ValueError) as error:  # a key is missing, or the values do not go together
            raise Malformed(str(error)) from None

    writers = [(key, None if form.write is _itself else form.write) for key, form in forms.items()]

    def write(value: T) -> dict[str, Any]:
        return {key: writer(getattr(value, key)) if writer else getattr(value, key) for key, writer in writers}

    return Form(write, read)


def one_of(tag: str, /, **kinds: tuple[type, dict[str, Form[Any]]]) -> Form[Any]:
    """An object of one of several classes. Its key `tag` names which, and each has its own other keys."""
    by_name: dict[str, Form[Any]] = {name: fields(kind, **forms) for name, (kind, forms) in kinds.items()}
    names = {kind: name for name, (kind, _forms) in kinds.items()}
    known = plain(str, by_name)

    def write(value: object) -> dict[str, Any]:
        return {tag: names[type(value)], **by_name[names[type(value)]].write(value)}

    return Form(write, lambda data: by_name[known.read(exactly(dict, data).get(tag))].read(data))
