"""Validating what a request holds. It uses dacite because Pydantic is too large to send to a device."""

import json
import operator
import re
from collections.abc import Callable, Iterable
from dataclasses import fields, is_dataclass
from datetime import date
from enum import Enum, StrEnum
from functools import cache, partial
from typing import Any, Literal, TypeVar, get_args, get_origin

import dacite

from whist.service.refusals import InvalidRequest

Body = TypeVar("Body")

_LARGEST_NUMBER = 2**53
_FLAGS = {"true": True, "1": True, "false": False, "0": False}
_READERS: dict[object, Callable[[str], object]] = {
    int: int,
    bool: _FLAGS.__getitem__,
    date: date.fromisoformat,
}
# A field's metadata sets its limits. The keys are Pydantic's, so the OpenAPI description shows them too.
_LIMITS: dict[str, tuple[Callable[[Any, Any], object], str]] = {
    "ge": (operator.ge, "must be at least {}"),
    "le": (operator.le, "must be at most {}"),
    "lt": (operator.lt, "must be less than {}"),
    "max_length": (lambda value, most: len(value) <= most, "is too long: the limit is {}"),
    "pattern": (lambda value, pattern: re.fullmatch(pattern, value), "is not valid"),
}


def parse_body(kind: type[Body], content: bytes) -> Body:
    """A JSON object as a dataclass. An unknown field is refused, so that a misspelt one is not ignored."""
    try:
        data = json.loads(content or "{}")
        # Python's reader lets in NaN and half of a character, which no answer could then carry.
        json.dumps(data, ensure_ascii=False, allow_nan=False).encode()
    except (ValueError, RecursionError):
        raise InvalidRequest("body", "is not valid JSON") from None
    if not isinstance(data, dict):
        raise InvalidRequest("body", "must be a JSON object")
    return parse_fields(kind, data)


def parse_fields(kind: type[Body], data: dict[str, Any]) -> Body:
    """Raises InvalidRequest unless `data` has exactly the fields of `kind`, each within its limits."""
    try:
        parsed = dacite.from_dict(kind, data, _config(kind.__name__))
    except dacite.MissingValueError as error:
        raise InvalidRequest(error.field_path or "body", "is missing") from None
    except dacite.UnexpectedDataError as error:
        raise InvalidRequest(min(error.keys), "is not a field of this request") from None
    except dacite.WrongTypeError as error:
        raise InvalidRequest(error.field_path or "body", _fault(error.field_type)) from None
    _check_limits(parsed)
    return parsed


def parse_parameter(name: str, kind: Any, text: str | None) -> object:
    """A value from a path or a query."""
    if text is None:
        raise InvalidRequest(name, "is missing")
    if get_origin(kind) is Literal and text not in get_args(kind):
        raise InvalidRequest(name, _fault(kind))
    try:
        return _READERS.get(_without_none(kind), str)(text)
    except (KeyError, ValueError):
        raise InvalidRequest(name, _fault(kind)) from None


@cache
def _config(_body_name: str) -> dacite.Config:
    """Made on a body's first use, by when all the enums that it names have been imported."""
    readers: dict[type, Callable[[Any], object]] = {kind: kind for kind in StrEnum.__subclasses__()}
    readers |= {date: date.fromisoformat, int: _whole_number, float: _number}
    return dacite.Config({kind: partial(_read, kind, read) for kind, read in readers.items()}, strict=True)


def _read(kind: type, read: Callable[[Any], object], value: object) -> object:
    """Turn a reader's failure into dacite's own error, to which it adds the name of the field."""
    try:
        return read(value)
    except (AttributeError, TypeError, ValueError):
        raise dacite.WrongTypeError(kind, value) from None


def _number(value: Any) -> Any:
    if isinstance(value, bool) or abs(value) > _LARGEST_NUMBER:
        raise ValueError
    return value


def _whole_number(value: Any) -> int:
    return operator.index(_number(value))


def _check_limits(body: object, path: str = "") -> None:
    for field in fields(body) if is_dataclass(body) else ():
        value = getattr(body, field.name)
        for limit in field.metadata.keys() & _LIMITS:
            allows, fault = _LIMITS[limit]
            if value is not None and not allows(value, field.metadata[limit]):
                raise InvalidRequest(path + field.name, fault.format(field.metadata[limit]))
        for inner in value if isinstance(value, list) else [value]:
            _check_limits(inner, f"{path}{field.name}.")


def _fault(kind: Any) -> str:
    kind = _without_none(kind)
    if get_origin(kind) is Literal:
        return _one_of(get_args(kind))
    return _one_of(kind) if isinstance(kind, type) and issubclass(kind, Enum) else "is not valid"


def _one_of(choices: Iterable[object]) -> str:
    *others, last = map(str, choices)
    return f"must be {', '.join(others)} or {last}"


def _without_none(kind: Any) -> Any:
    return get_args(kind)[0] if type(None) in get_args(kind) else kind
