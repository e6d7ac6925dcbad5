"""From bytes to tags, with no regard to what they mean."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from whist.formats.pbn.typed import bare_deal, facts_in, seat_line

UNKNOWN = ("", "?", "-")
"""The values that say nothing."""

_WITH_SECTIONS = ("play", "auction")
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
    """The lines of text between this tag and the next, each with its number, less comments."""


Tags = dict[str, Tag]


def decode(data: bytes) -> str:
    # Imported here, as it is slow to load and pasted text does not need it.
    from charset_normalizer import from_bytes

    # Cards look like noise to a judge of prose, so no amount of noise rules an encoding out. And files
    # that were saved again still declare the encoding that they used to have.
    return str(
        from_bytes(data, cp_isolation=_ENCODINGS, threshold=10, preemptive_behaviour=False).best() or ""
    )


def tidy(text: str) -> str:
    """`text` with one kind of line end, and none of the marks that editors, terminals or messages leave."""
    return _QUOTING.sub("", _UNPRINTED.sub("", _LINE_END.sub("\n", text)))


def is_double_spaced(text: str) -> bool:
    return not _ADJACENT_LINES.search(text)


def tags_in(text: str, read_facts: bool = False) -> Iterator[Tag | None]:
    """The tags in order, with None for a blank line. Sections fill as later text is read.

    A seat's line is a tag named by its capital. `read_facts` makes tags of words on the dealer or trumps.
    """
    last_brace = text.rfind("}")
    tag, place, line, counted = Tag("", "", 0), 0, 1, 0
    while token := _TOKEN.search(text, place):
        line += text.count("\n", counted, token.start())
        counted, place = token.span()
        if token["name"]:
            found = Tag(token["name"].lower(), _value(token), line)
            # Neither a note nor a remark in square brackets ends the section that it stands in.
            is_aside = found.name == "note" or (token["value"] is None and found.name not in _WITH_SECTIONS)
            tag = tag if is_aside else found
            yield found
        elif token["gap"]:
            yield None
        elif token["brace"] and place <= last_brace:
            place = text.index("}", place) + 1
        elif token["text"]:
            if hand := seat_line(token["text"]):
                yield Tag(*hand, line)
            elif bare := bare_deal(token["text"]):
                tag = Tag("deal", bare, line)
                yield tag
            elif tag.name in _WITH_SECTIONS:
                tag.section.append((line, token["text"]))
            yield from (Tag(*fact, line) for fact in (facts_in(token["text"]) if read_facts else ()))


def _value(token: re.Match[str]) -> str:
    if token["value"] is None:
        return token["loose"].removesuffix("]").strip().strip("\"“”„'").strip()
    return _ESCAPE.sub(r"\1", token["value"]).rstrip()
