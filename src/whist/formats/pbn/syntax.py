"""From bytes to records of tags, with no regard to what the tags mean."""

import codecs
import re
from collections.abc import Iterator
from dataclasses import dataclass, field

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_LINE_END = re.compile("\r\n?|[\f\x85\u2028\u2029]")
_UNPRINTED = re.compile("[\0\x1a\u200b\ufeff]")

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
_BARE_DEAL = re.compile(
    r"(?<!\w)[NESW] ?:(?=.{0,40}\d)[-.\s\dAKQJTSHDC♠♥♦♣♤♡♢♧\ufe0e\ufe0f]{24}[^\"\]]*", re.IGNORECASE
)
_OPENERS = ("event", "board", "deal")
# The standard forbids these to be inherited. Files do write "#" for them, but none means "from here on".
_NEVER_STANDING = ("dealer", "deal", "declarer", "contract", "auction", "play", "whistturnup")


@dataclass(slots=True)
class Tag:
    name: str
    value: str
    line: int
    section: list[tuple[int, str]] = field(default_factory=list)
    """The lines of text between this tag and the next, each with its number, less comments."""


Tags = dict[str, Tag]


def decode(data: bytes) -> str:
    """The text of a file in UTF-8, UTF-16, UTF-32 or Latin-1."""
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return data.decode(encoding, "replace")
    start = data[:400]
    if start.count(0) > len(start) / 4:
        return data.decode(
            "utf-16-le" if start[1::2].count(0) > start[::2].count(0) else "utf-16-be", "replace"
        )
    try:
        return data.decode()
    except UnicodeDecodeError:
        return data.decode("cp1252", "replace")


def records(text: str) -> Iterator[Tags]:
    """Each record's tags by lower-case name, with `#` and `##` resolved."""
    latest: dict[str, str] = {}
    standing: dict[str, str] = {}
    deals_by_board: dict[str, str] = {}
    for tags in _joined(_blocks(_UNPRINTED.sub("", _LINE_END.sub("\n", text)))):
        line = next(iter(tags.values())).line
        _share_deal(tags, line, latest, deals_by_board)
        for name, tag in tags.items():
            stands = tag.value.startswith("##")
            if tag.value in ("#", "##"):
                tag.value = latest.get(name, "")
            tag.value = tag.value.removeprefix("##").strip()
            latest[name] = tag.value
            # The cap keeps a file of many standing tags and many records from costing their product.
            if name in standing or (stands and name not in _NEVER_STANDING and len(standing) < 32):
                standing[name] = tag.value
        yield tags | {name: Tag(name, value, line) for name, value in standing.items() if name not in tags}


def _share_deal(tags: Tags, line: int, latest: dict[str, str], deals_by_board: dict[str, str]) -> None:
    """A board played at several tables may give its deal once, and then "#" or no Deal tag at all."""
    if "board" not in tags:
        return
    board = latest.get("board", "") if tags["board"].value == "#" else tags["board"].value
    if "deal" in tags and tags["deal"].value != "#":
        deals_by_board[board] = tags["deal"].value
    elif board.isdigit() and board in deals_by_board:
        tags["deal"] = Tag("deal", deals_by_board[board], tags["deal"].line if "deal" in tags else line)


def _joined(blocks: Iterator[Tags]) -> Iterator[Tags]:
    """Undo stray blank lines: a block that repeats none of the record's tags carries it on."""
    record: Tags = {}
    for block in blocks:
        if any(name in record for name in block) or ("deal" in record and "event" in block):
            yield record
            record = {}
        record |= block
    if record:
        yield record


def _blocks(text: str) -> Iterator[Tags]:
    """Runs of tags between blank lines, also split where a new record plainly starts without one."""
    block: Tags = {}
    for tag in _tags(text):
        if tag is None or (tag.name in _OPENERS and tag.name in block and "deal" in block):
            if block:
                yield block
            block = {}
        if tag is not None and tag.name != "note":
            block.setdefault(tag.name, tag)
    if block:
        yield block


def _tags(text: str) -> Iterator[Tag | None]:
    """The tags in order, with None for a blank line. A tag's section fills as the later text is read."""
    last_brace = text.rfind("}")
    tag, place, line, counted = Tag("", "", 0), 0, 1, 0
    while token := _TOKEN.search(text, place):
        line += text.count("\n", counted, token.start())
        counted, place = token.span()
        if token["name"]:
            tag = Tag(token["name"].lower(), _value(token), line)
            yield tag
        elif token["gap"]:
            yield None
        elif token["brace"] and place <= last_brace:
            place = text.index("}", place) + 1
        elif token["text"]:
            if bare := _BARE_DEAL.search(token["text"][:300]):
                tag = Tag("deal", bare[0], line)
                yield tag
            elif tag.name in ("play", "auction"):
                tag.section.append((line, token["text"]))


def _value(token: re.Match[str]) -> str:
    if token["value"] is None:
        return token["loose"].removesuffix("]").strip().strip("\"“”„'").strip()
    return _ESCAPE.sub(r"\1", token["value"]).rstrip()
