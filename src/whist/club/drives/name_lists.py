"""Reading the names out of a pasted list: a note, a message, or rows from a spreadsheet.

Where the text can be read in two ways, the likelier is given with a question, and the others are offered.
"""

import csv
import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import filterfalse

from whist.club.drives import name_words as words
from whist.club.drives.drive import MOST_PLAYERS
from whist.club.members.names import MAX_NAME_LENGTH, clean_name
from whist.rules.errors import WhistError

Rows = list[list[str]]

LONGEST_LINE = 2000
_DELIMITERS = "\t|;,"
_MOST_LINES_ABOVE_HEADINGS = 8
_PEOPLE, _WHOLE, _SURNAME_FIRST = "Each is a person", "First name, then surname", "Surname, then first name"


@dataclass
class OtherReading:
    label: str
    names: list[str]


@dataclass
class NameList:
    """`questions` are for the organiser. `left_out` has the lines that were taken for titles or headings."""

    names: list[str] = field(default_factory=list)
    questions: list[str] = field(default_factory=list)
    other_readings: list[OtherReading] = field(default_factory=list)
    left_out: list[str] = field(default_factory=list)


def read_names(text: str) -> NameList:
    found = NameList()
    lines = _lines(text)
    if (top := _line_of_headings(lines)) is not None:
        found.left_out = [line.strip(f"{_DELIMITERS} ") for line in lines[: top + 1] if line]
        below = [line for line in lines[top:] if line and line != lines[top]]
        found.left_out += filter(words.is_heading, below)
        columns, *rows = _rows([lines[top], *filterfalse(words.is_heading, below)])
        readings = _by_headings(columns, rows, found)
    else:
        readings = _by_shape(_without_titles(lines, found), found)
    for at, (label, cells) in enumerate(readings.items()):
        names = [name for cell in cells for name in _people_in(cell, found.questions if at == 0 else [])]
        if at == 0:
            found.names = names
        else:
            found.other_readings.append(OtherReading(label, names))
    found.questions += _doubts(found.names)
    return found


def _lines(text: str) -> list[str]:
    """The visible text of each line. One with no word in it, or with only a file's mark-up, is empty."""
    # A spreadsheet puts quotes round a cell that holds a line break.
    text = re.sub(
        r'(?<![^\n\t,;])"[^"\n]+\n[^"\n]+"(?![^\r\n\t,;])', lambda cell: " ".join(cell[0].split()), text
    )
    lines = [words.visible(line).replace("**", "").strip(" ") for line in text.splitlines()]
    lines = [
        line if re.search(r"\w", line) and not line.startswith(("sep=", "```")) else "" for line in lines
    ]
    if any(len(line) > LONGEST_LINE for line in lines):
        raise WhistError(f"a line of the list has over {LONGEST_LINE:,} characters: put one name on each")
    # Columns that were lined up with spaces are columns too.
    lines = [re.sub(" {3,}", "\t", line) for line in lines]
    return [piece for line in lines for piece in words.split_numbered(line)]


def _without_titles(lines: list[str], found: NameList) -> list[str]:
    """The lines that hold names, without their numbers and bullets."""
    filled = [line for line in lines if line]
    marked = [line for line in filled if words.without_marker(line) != line]
    is_marked = len(marked) >= 3 and 2 * len(marked) > len(filled)
    kept: list[str] = []
    for at, line in enumerate(lines):
        bare = words.without_label(words.without_marker(line))
        is_above_list = is_marked and line not in marked and at < lines.index(marked[0])
        if not line or not re.search(r"\w", bare):
            continue
        if words.is_heading(bare) or is_above_list:
            found.left_out.append(line.strip(f"{_DELIMITERS} "))
            if not words.is_heading(bare) and words.starts_with_forename(bare):
                found.questions.append(f"Is “{line}” a player? It was left out, as a title.")
        elif not kept and _stands_apart(lines, at) and not words.starts_with_forename(bare):
            found.left_out.append(line)
            found.questions.append(f"Is “{line}” a player? It was left out, as a title.")
        else:
            kept.append(bare)
            if is_marked and line not in marked:
                found.questions.append(f"Is “{line}” a player? It is not marked as the others are.")
    return kept


def _stands_apart(lines: Sequence[str], at: int) -> bool:
    """Whether a line is a single item, above a gap and an unbroken list, or longer than all the rest."""
    rest = "\n".join(lines[at + 1 :])
    is_unbroken = "\n\n" not in rest.strip() and len(rest.split()) >= 4
    is_longer = " " in lines[at] and " " not in rest
    return (rest.startswith("\n") or is_longer) and is_unbroken and not set(lines[at]) & set(_DELIMITERS)


def _line_of_headings(lines: Sequence[str]) -> int | None:
    """Where the columns' headings are. A word such as "Player" that is in several rows is only a value."""
    rows = {line: [cell for cell in _rows([line])[0] if cell] for line in lines if line}
    found = [line for line, cells in rows.items() if len(cells) > 1 and any(map(words.column_kind, cells))]
    if len(found) != 1 or any(map(words.starts_with_forename, rows[found[0]])):
        return None
    top = lines.index(found[0])
    return top if top < _MOST_LINES_ABOVE_HEADINGS else None


def _rows(lines: Sequence[str]) -> Rows:
    """The lines as cells. Each is read by itself, so that one stray quote cannot swallow the rest."""
    unquoted = [re.sub(r'"[^"]*"', "", line) for line in lines]
    delimiter = max(_DELIMITERS, key=lambda each: sum(each in line for line in unquoted))
    rows = (next(csv.reader([line], delimiter=delimiter, skipinitialspace=True)) for line in lines)
    return [[cell.strip() for cell in row] for row in rows]


def _by_shape(lines: Sequence[str], found: NameList) -> dict[str, list[str]]:
    """Each way of reading lines that have no headings, the likeliest first."""
    rows = _rows(lines)
    is_table = any(cell and not words.could_be_name(cell) for row in rows for cell in row[1:])
    is_table |= all("\t" in line for line in lines)
    rows = [cells for row in rows if (cells := words.name_cells(row))]
    widths, cells = set(map(len, rows)), [cell for row in rows for cell in row]
    if len(rows) == 1 or widths <= {1}:
        return _by_cell(cells, found)
    if Counter(map(len, rows)).most_common(1)[0][0] == 2 and max(widths) == 2:
        return _two_columns(rows, is_table or not any(", " in line for line in lines), found)
    if is_table and min(widths) > 2:
        found.questions.append("Which columns hold the names? Check them, or choose another reading.")
        readings = {
            "The first two columns are one name": [" ".join(row[:2]) for row in rows],
            "The first column alone": [row[0] for row in rows],
            _PEOPLE: cells,
        }
        are_people = words.mostly_forenames([row[-1] for row in rows])
        is_whole = all(" " in row[0] for row in rows)
        return _starting_with(_PEOPLE if are_people else list(readings)[is_whole], readings)
    for row in rows if sum(len(row) == 1 for row in rows) > len(rows) / 2 else ():
        if len(row) == 2 and not all(" " in cell for cell in row):
            found.questions.append(f"Is “{', '.join(row)}” one person or two? It was read as two.")
    return _by_cell(cells, found)


def _by_headings(headings: list[str], rows: Rows, found: NameList) -> dict[str, list[str]]:
    kinds = list(map(words.column_kind, headings))
    rows = [row + [""] * len(kinds) for row in rows]
    firsts, lasts, wholes = ([at for at, each in enumerate(kinds) if each is kind] for kind in words.Column)
    if lasts and len(firsts or wholes) == len(lasts):
        columns = list(zip(firsts or wholes, lasts, strict=True))
        return {_WHOLE: [f"{row[first]} {row[last]}" for row in rows for first, last in columns]}
    return _by_cell([row[at] for row in rows for at in wholes or firsts or lasts], found)


def _by_cell(cells: list[str], found: NameList) -> dict[str, list[str]]:
    """A person to a cell, unless cells hold commas or the like of their own."""
    parts = [words.name_cells(re.split(f"[{_DELIMITERS}]", cell)) for cell in cells]
    people = [part for each in parts for part in each]
    if max(map(len, parts), default=0) != 2 or all(" " in part for part in people):
        return {_PEOPLE: people}
    example = next(each for each in parts if len(each) == 2)
    found.questions.append(f"Is “{', '.join(example)}” one person, with the surname first, or two people?")
    return {_SURNAME_FIRST: [" ".join(reversed(each)) for each in parts], _PEOPLE: people}


def _two_columns(rows: Rows, is_table: bool, found: NameList) -> dict[str, list[str]]:
    left, right = [row[0] for row in rows], [row[1] for row in rows if len(row) == 2]
    readings = {
        _WHOLE: [" ".join(row) for row in rows],
        _SURNAME_FIRST: [" ".join(reversed(row)) for row in rows],
        _PEOPLE: [cell for row in rows for cell in row],
        "The first column alone": left,
    }
    has_whole_names = [sum(" " in cell for cell in column) > len(column) / 2 for column in (left, right)]
    if all(has_whole_names):
        return {_PEOPLE: readings[_PEOPLE]}
    if has_whole_names[0]:
        likeliest = "The first column alone"
    elif words.mostly_forenames(right):
        likeliest = _PEOPLE if words.mostly_forenames(left) else _SURNAME_FIRST
    elif is_table:
        return {_WHOLE: readings[_WHOLE]}
    else:
        likeliest = _WHOLE if words.mostly_forenames(left) else _SURNAME_FIRST
    example = next(row for row in rows if len(row) == 2)
    found.questions.append(
        f"Is “{', '.join(example)}” one person or two? Check the names, or choose a reading."
    )
    return _starting_with(likeliest, readings)


def _starting_with(label: str, readings: dict[str, list[str]]) -> dict[str, list[str]]:
    return {label: readings[label]} | readings


def _people_in(cell: str, questions: list[str]) -> list[str]:
    """The names in one cell, which may hold a couple."""
    if words.is_in_doubt(cell):
        questions.append(f"Who is playing, of “{cell}”? Check that line.")
    names = [name for part in words.split_couple(cell) if (name := words.bare_name(part))]
    if len(names) == 2 and " " not in names[0] and " " in names[1]:
        surname = names[1].split()[-1]
        if words.is_title(names[0]):
            return [f"{names[0]} {surname}", names[1]]
        questions.append(f"Do {names[0]} and {names[1]} share the surname {surname}? It was given to both.")
        return [f"{names[0]} {surname}", names[1]]
    return names


def _doubts(names: Sequence[str]) -> list[str]:
    if not names:
        return ["No names were found. Is each on a line of its own?"]
    if len(names) == 1 and len(names[0].split()) >= 4:
        return ["Is that one name? Put each on a line of its own, or put commas between them."]
    counts = Counter(name.casefold() for name in names)
    first_spellings = {name.casefold(): name for name in reversed(names)}
    doubts = [
        f"{first_spellings[name]} comes {'twice' if count == 2 else f'{count} times'}. "
        "If they are different people, add an initial. Otherwise keep only one."
        for name, count in counts.items()
        if count > 1
    ]
    for name in names:
        try:
            clean_name(name)
        except WhistError as error:
            fault = f"It is over {MAX_NAME_LENGTH} characters." if len(name) > MAX_NAME_LENGTH else error
            doubts.append(f"What should “{name[:60]}” be? {fault}")
    if len(names) > MOST_PLAYERS:
        doubts.append(
            f"That is {len(names)} names, and a drive has room for {MOST_PLAYERS}. Who is not playing?"
        )
    return doubts
