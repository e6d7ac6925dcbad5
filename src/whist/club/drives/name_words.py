"""Telling names from the numbers, headings and remarks that come with them in a pasted list."""

import re
import unicodedata
from collections.abc import Sequence
from enum import Enum


class Column(Enum):
    FIRST_NAME = r"(first|given|christian|fore) ?names?|first"
    SURNAME = r"(last|family|sur|second) ?names?|last"
    NAME = r"((full|your|player|partner|member|guest)(['’]?s)? )?names?|players?|partner|who|pair"


_LIST_WORDS = """whist drive drives players names list attendees entrants participants tournament total
    attending confirmed sheet reserves results cup trophy memorial"""
"""One of these makes a line a heading."""
_TITLE_WORDS = """monday tuesday wednesday thursday friday saturday sunday january february march july
    september october november december night evening afternoon tonight club social annual weekly cards name
    first last full surname members coming playing pairs partners guests sign up who who's is the for of at on
    this week week's next thanks thank you all cheers regards see there"""
_TITLE_WORDS_OR_SURNAMES = "player village church hall christmas easter charity card"
"""A line of nothing but title words is a heading, unless it is one word that could be a surname."""
_FORENAMES = """adam al alan albert alex alice alison amy andrew andy angela ann anna anne arthur audrey
    barbara barry ben beryl beth betty bill bob brenda brian carol caroline catherine charles chris
    christine claire colin cy dan daniel dave david dennis derek di diana diane don doreen doris dorothy dot
    ed edna edward eileen elaine elizabeth emily emma eric eve flo frank fred gary geoff george gill gillian
    gordon grace graham gus hal hannah harry hazel helen ian irene ivy jack jackie james jan jane janet jean
    jennifer jenny jill jim jo joan joe john joyce judith judy julia julie june karen kate kath kathleen
    keith ken kevin kim kit laura len lesley linda lisa liz lucy lynn maggie malcolm margaret maria marion
    marjorie mark martin mary matt maureen mavis michael mick mike mo molly nancy ned neil nick nigel norma
    norman olive pam pamela pat patricia paul pauline peggy pete peter phil philip rachel richard rita rob
    robert roger ron rose roy ruth sally sam sandra sarah sheila shirley simon sophie stan stephen steve sue
    susan sylvia ted terry tim tom tony trevor val valerie vera wendy will william"""
"""Common first names. They only decide which reading of two columns is offered first, and whether to ask."""

_MARKER = re.compile(
    r"""(?: [#(\[]?\d{1,3}(?:\ ?[.):\]\u2013\u2014-]+\ *|\ +)(?=\D|$)  # 1.  2)  3
          | \d\ufe0f?\u20e3 | \(?[a-zA-Z]\)\ * | (?:[a-z]|[ivx]{2,5})[.)]\ + | \[[\ xX]?\]\ *  # a)  ii.  [x]
          | [^\w\s"'\u201c\u2018(=,;|]+\ *                                               # any bullet
        )+""",
    re.VERBOSE,
)
_INLINE_NUMBER = re.compile(r"[ ,;]{1,3}(?=\d{1,2}[.)] ?[^\W\d])")
_DATE_OR_TIME = re.compile(r"\d{1,4}[/.-]\d{1,2}[/.-]\d{1,4}|\d(st|nd|rd|th|[ap]m)\b|\b(19|20)\d\d\b|\d:\d\d")
_TABLE = re.compile(r"(table|pair|team|group|round) ?(\d+|one|two|three|four|five|six|[a-h])", re.IGNORECASE)
_CONTACT = re.compile(
    r"<?[\w.+-]{1,64}@[\w.-]{3,64}>?|(?:https?://|www\.)\S+|\+?\(?\d[\d ()-]{6,20}\d|[£$€] ?\d[\d.]*"
)
_REMARK = (
    r"(?:not )?paid|unpaid|yes|no|y|n|true|false|tbc|maybe|reserve|late|n/a|x|member|guest|player|cash|owes"
)
_TRAILING_REMARK = re.compile(
    rf"\s*(?:\((?:{_REMARK})\b[^)]*\)|\(\s*\)|\s[\u2013\u2014-]+\s.*|:.*|\s(?:paid|tbc))\s*$", re.I
)
_DOUBT = re.compile(
    r"\?|\+ ?\d(?!\d)|\b(?:maybe|tbc|reserve|sorry|can.?t|cannot|not coming|cancelled|plus one|x ?\d)\b", re.I
)
_COUPLE = re.compile(r"\s*[&+]\s*|\s+(?:and|with|vs?)\s+|(?<!\d)\s*/\s*", re.IGNORECASE)
_SUFFIX = re.compile(r"(jr|sr|jnr|snr|ii|iii|obe|mbe)\.?", re.IGNORECASE)
_TITLE = re.compile(r"(mr|mrs|ms|miss|dr|rev|sir|lady|lord)\.?", re.IGNORECASE)
_JOINERS = "\u200c\u200d"
_BLANK_LETTERS = "\u115f\u1160\u2800\u3164\uffa0\ufffc"


def visible(text: str) -> str:
    """`text` without the characters that nobody can see to delete, and with every space an ordinary one."""
    kept = []
    for character in unicodedata.normalize("NFC", text):
        kind = unicodedata.category(character)
        if kind.startswith("Z") or character in _BLANK_LETTERS:
            kept.append(" ")
        elif character in f"\t{_JOINERS}" or kind not in ("Cc", "Cf", "Co", "Cs"):
            kept.append(character)
    # Persian, the Indic scripts and emoji are spelt with joiners, but next to ASCII they are strays.
    return re.sub(rf"(?<![^\x00-\x7f])[{_JOINERS}]+|[{_JOINERS}]+(?![^\x00-\x7f])", "", "".join(kept))


def split_numbered(line: str) -> list[str]:
    """A numbered list that has been run into one line, as a line for each number."""
    pieces = _INLINE_NUMBER.split(line)
    return pieces if (len(pieces) > 1 and re.match(r"\d", line)) or len(pieces) > 3 else [line]


def without_marker(line: str) -> str:
    """A line without the number or bullet that starts it."""
    marker = _MARKER.match(line)
    return line[marker.end() :] if marker else line


def without_label(line: str) -> str:
    """The names in "Table 1: Ann, Bob". A line that is only a label is unchanged."""
    label, _, rest = line.partition(":")
    is_label = is_heading(label) or ("," in rest and not set(label) & set(",;\t"))
    return rest.strip() if is_label and re.match(r"\s*[^\W\d]", rest) and not is_heading(rest) else line


def is_heading(line: str) -> bool:
    """Whether a line is a title, a date, a table's number or a total."""
    cells = [cell for cell in re.split(r"[\t;|,]", line) if re.search(r"\w", cell)]
    first = cells[0].strip(' "*_') if cells else ""
    if line.rstrip(" *_\t,;").endswith(":"):
        return True
    if starts_with_forename(first):
        return False
    if set(_words(first)) & set(_LIST_WORDS.split()):
        return True
    plain = _words(line)
    if plain and set(plain) <= set(f"{_TITLE_WORDS} {_TITLE_WORDS_OR_SURNAMES * (len(plain) > 1)}".split()):
        return True
    is_dated = _DATE_OR_TIME.search(_CONTACT.sub("", first))
    return not plain or (len(cells) == 1 and bool(_TABLE.fullmatch(first) or is_dated))


def _words(text: str) -> list[str]:
    return re.findall(r"[^\W\d_]+(?:'s)?", text.casefold().replace("’", "'"))


def column_kind(heading: str) -> Column | None:
    """What a column holds, if its heading says that it is part or all of a name."""
    plain = re.sub(r"[\s_-]+", " ", re.sub(r"\(.*?\)|[\d:*?.]", "", heading)).strip().casefold()
    return next((kind for kind in Column if re.fullmatch(kind.value, plain)), None)


def could_be_name(cell: str) -> bool:
    """False for a number, an address, a sum of money or a tick in a column."""
    rest = _CONTACT.sub("", cell).strip()
    return bool(re.search(r"[^\W\d_]", rest)) and not re.fullmatch(f"{_REMARK}|{_TABLE.pattern}", rest, re.I)


def name_cells(row: Sequence[str]) -> list[str]:
    """The cells of a row that could be names. "Jr" is joined to the name before it."""
    cells: list[str] = []
    for cell in filter(could_be_name, map(str.strip, row)):
        if cells and _SUFFIX.fullmatch(cell):
            cells[-1] += f" {cell}"
        else:
            cells.append(cell)
    return cells


def split_couple(cell: str) -> list[str]:
    plain = _TRAILING_REMARK.sub("", _CONTACT.sub("", re.sub(r"^and ", "", cell)))
    return [part for part in _COUPLE.split(plain) if could_be_name(part)]


def bare_name(text: str) -> str:
    """A name without the remark, the ticks or the stars around it."""
    name = _TRAILING_REMARK.sub("", without_marker(text.strip()))
    while name and (name[-1] in " *_~?!,;-\ufe0f\u200d" or unicodedata.category(name[-1]) in ("So", "Sk")):
        name = name[:-1]
    if re.search(r"\w{3}\.$", name):
        name = name[:-1]
    name = re.sub(r"^[\"'\u201c\u2018](.*)[\"'\u201d\u2019]$", r"\1", name)
    return " ".join(name.lstrip("_").split())


def is_in_doubt(cell: str) -> bool:
    """Whether a line says that someone may not come, or brings someone whom it does not name."""
    return bool(_DOUBT.search(_CONTACT.sub("", cell)) or "\ufffd" in cell)


def is_title(word: str) -> bool:
    return bool(_TITLE.fullmatch(word))


def starts_with_forename(text: str) -> bool:
    return text.casefold().partition(" ")[0] in _FORENAMES.split()


def mostly_forenames(cells: Sequence[str]) -> bool:
    return 2 * sum(map(starts_with_forename, cells)) > len(cells)
