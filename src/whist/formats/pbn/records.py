"""From a stream of tags to records: where each one ends, and what it inherits from those before it."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from whist.formats.pbn.syntax import UNKNOWN, Tag, Tags, is_double_spaced
from whist.formats.pbn.typed_text import all_tags

_OPENERS = ("event", "board", "deal")
_AT_THE_TABLE = {"dealer", "declarer", "contract", "auction", "play", "result", "whistturnup"}
# The standard lets none of these tags be inherited. Files do write "#" for them, but never mean "##".
_NEVER_STANDING = {"deal", *_AT_THE_TABLE}
# These limits keep a file of many tiny records from each inheriting a huge number of long values.
MOST_STANDING, LONGEST_INHERITED = 32, 500


@dataclass(slots=True)
class RawRecord:
    tags: Tags
    """The record's own tags, by lower-case name, with each `#` replaced by the value that it repeats."""
    standing: dict[str, str] = field(default_factory=dict)
    """The values that `##` has set. Records share this, so it is never changed."""
    other_deal: Tag | None = None
    """A second, different Deal tag, which the standard says to ignore."""
    is_deal_assumed: bool = False
    """Whether the record has no board or deal, and is read as another table's play of the deal before."""

    @property
    def line(self) -> int:
        return next(iter(self.tags.values())).line


def records(text: str) -> Iterator[RawRecord]:
    latest: dict[str, str] = {}
    standing: dict[str, str] = {}
    standing_names: set[str] = set()
    deals_by_board: dict[str, str] = {}
    for record in _joined(_runs(text), is_double_spaced(text)):
        _share_deal(record, latest, deals_by_board)
        changes = {}
        for name, tag in record.tags.items():
            stands = tag.value.startswith("##") and name not in _NEVER_STANDING
            if tag.value in ("#", "##"):
                tag.value = latest.get(name, "")
            tag.value = tag.value.removeprefix("##").strip()
            latest[name] = tag.value[:LONGEST_INHERITED]
            if stands and len(standing_names) < MOST_STANDING:
                standing_names.add(name)
            if name in standing_names:
                changes[name] = latest[name]
        if changes:
            standing = {name: value for name, value in (standing | changes).items() if value not in UNKNOWN}
        record.standing = standing
        yield record


def _share_deal(record: RawRecord, latest: dict[str, str], deals_by_board: dict[str, str]) -> None:
    """A board played at several tables may give its deal once, and then "#" or no Deal tag at all."""
    tags = record.tags
    if "board" in tags:
        board = latest.get("board", "") if tags["board"].value == "#" else tags["board"].value
        if "deal" in tags and tags["deal"].value != "#":
            deals_by_board[board] = tags["deal"].value[:LONGEST_INHERITED]
        elif board.isdigit() and board in deals_by_board:
            tags["deal"] = Tag(
                "deal", deals_by_board[board], tags["deal"].line if "deal" in tags else record.line
            )
    elif "deal" not in tags and "deal" in latest and _is_another_table(tags):
        record.is_deal_assumed = True
        tags |= {name: Tag(name, "#", record.line) for name in ("board", "deal")}
    if "deal" not in tags and "board" in tags and tags["board"].value != "#":
        # A table that follows a board with no deal has not played the deal before that.
        latest.pop("deal", None)


def _is_another_table(tags: Tags) -> bool:
    is_placed = "room" in tags or "table" in tags
    return bool(tags.keys() & _AT_THE_TABLE) if is_placed else "play" in tags and bool(tags["play"].section)


def _runs(text: str) -> Iterator[tuple[Tags, bool]]:
    """Runs of tags, each with whether a blank line came before it. A repeated opening tag also ends a run."""
    run: Tags = {}
    follows_blank = True
    for tag in all_tags(text):
        if run and (tag is None or (tag.name in run and tag.name in (*_OPENERS, next(iter(run))))):
            yield run, follows_blank
            run, follows_blank = {}, False
        if tag is None:
            follows_blank = True
        elif tag.name != "note":
            run.setdefault(tag.name, tag)
    if run:
        yield run, follows_blank


def _joined(runs: Iterator[tuple[Tags, bool]], is_double_spaced: bool) -> Iterator[RawRecord]:
    """Join runs into records, despite stray or missing blank lines. A repeated tag keeps its first value."""
    record = RawRecord({})
    for run, follows_blank in runs:
        tags = record.tags
        if tags and (
            _ends_at_blank(tags, run, is_double_spaced) if follows_blank else _ends_anyway(tags, run)
        ):
            yield record
            record = RawRecord({})
        for name, tag in run.items():
            if record.tags.setdefault(name, tag).value != tag.value and name == "deal":
                record.other_deal = tag
    if record.tags:
        yield record


def _ends_at_blank(tags: Tags, run: Tags, is_double_spaced: bool) -> bool:
    if any(name in tags for name in run) or ("deal" in tags and "event" in run):
        return True
    if is_double_spaced and len(run) == 1:
        return "deal" in run and ("auction" in tags or "play" in tags)
    return "deal" in run or "board" in run


def _ends_anyway(tags: Tags, run: Tags) -> bool:
    """Whether `run`, which starts by repeating one of `tags`, is the next record and not just a repeat."""
    first = next(iter(run.values()))
    is_changed = first.name not in tags or first.value != tags[first.name].value
    if any(name in run and name in tags for name in ("contract", "play")) and len(run) > 1:
        return True
    if "deal" not in run:
        return False
    if "deal" not in tags:
        return is_changed and not _AT_THE_TABLE.isdisjoint(tags)
    if run["deal"].value == tags["deal"].value:
        return is_changed or run.keys() == tags.keys() or _boards_differ(tags, run)
    is_amid_the_record = first.name == "deal" and "board" in tags and "board" not in run
    return not (is_amid_the_record and any(name not in tags for name in run))


def _boards_differ(tags: Tags, run: Tags) -> bool:
    return "board" in run and "board" in tags and run["board"].value != tags["board"].value
