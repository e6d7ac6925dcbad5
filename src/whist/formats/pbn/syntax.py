"""PBN’s syntax: from bytes to tags, without looking at what they mean."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

UNKNOWN = ("", "?", "-")
"""The values that stand for "not known"."""
WITH_SECTIONS = ("play", "auction")
"""The tags whose following lines are read."""

_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252", "latin_1"]
_LINE_END = re.compile("\r\n?|[\f\x85\u2028\u2029]")
_UNPRINTED = re.compile("[\0\x1a\xad\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069\ufeff]|\x1b\\[[\\d;]{0,20}m")
_QUOTING = re.compile("^(?:> ?)+", re.MULTILINE)

# No branch backtracks, and one that scans far consumes what it scanned, so time is linear in the text.
_TOKEN = re.compile(
    r"""
      \[\s*+(?P<name>\w++)\s*+
        (?: "(?P<value>(?:[^"\\]++|\\.)*+)"\s*+\]
          | (?P<loose>["“”„'][^\n]*?(?:["“”'][^\S\n]{0,9}+\]|$)|[^\]\n]*+\]?) )
    | ^[^\S\n]*+%.*+ | ;.*+
    | (?P<brace>\{)
    | (?P<gap>\n[^\S\n]*+(?=\n))
    | (?P<text>(?:[^\[{;"\n]++|"[^"\n]*+"|")++)
    """,
    re.VERBOSE | re.MULTILINE,
)
_ESCAPE = re.compile(r'\\(["\\])')
_ADJACENT_LINES = re.compile(r"\S[^\S\n]*+\n[^\S\n]*+\S")


@dataclass(slots=True)
class Tag:
    name: str
    value: str
    line: int
    section: list[tuple[int, str]] = field(default_factory=list)
    """The lines of text between this tag and the next, each with its number and without its comments."""
    is_aside: bool = False
    """Whether it is a note or a remark in square brackets, which does not end the section that it is in."""


class Text(NamedTuple):
    """Part of a line that is neither a tag nor a comment."""

    text: str
    line: int


Tags = dict[str, Tag]


def decode(data: bytes) -> str:
    # Imported here, as it is slow to load and pasted text does not need it.
    from charset_normalizer import from_bytes

    # The library takes card notation for garbled text, so its threshold for that is turned off. A declared
    # encoding is ignored, because a file that was saved again still declares its old one.
    return str(
        from_bytes(data, cp_isolation=_ENCODINGS, threshold=10, preemptive_behaviour=False).best() or ""
    )


def tidy(text: str) -> str:
    """`text` with one kind of line end, and none of the marks that editors, terminals or messages leave."""
    return _QUOTING.sub("", _UNPRINTED.sub("", _LINE_END.sub("\n", text)))


def is_double_spaced(text: str) -> bool:
    return not _ADJACENT_LINES.search(text)


def tokens(text: str) -> Iterator[Tag | Text | None]:
    """The tags and the text between them, in order, with None for a blank line."""
    last_brace = text.rfind("}")
    place, line, counted = 0, 1, 0
    while token := _TOKEN.search(text, place):
        line += text.count("\n", counted, token.start())
        counted, place = token.span()
        if token["name"]:
            name = token["name"].lower()
            is_aside = name == "note" or (token["value"] is None and name not in WITH_SECTIONS)
            yield Tag(name, _value(token), line, is_aside=is_aside)
        elif token["gap"]:
            yield None
        elif token["brace"] and place <= last_brace:
            place = text.index("}", place) + 1
        elif token["text"]:
            yield Text(token["text"], line)


def _value(token: re.Match[str]) -> str:
    if token["value"] is None:
        return token["loose"].removesuffix("]").strip().strip("\"“”„'").strip()
    return _ESCAPE.sub(r"\1", token["value"]).rstrip()
