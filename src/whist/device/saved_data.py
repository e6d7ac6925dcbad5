"""All of a player's data on a device, as a file."""

import json
from dataclasses import replace
from datetime import UTC, datetime
from typing import Any

import dacite

from whist import WhistError
from whist.club.daily.ranking import DailyResult
from whist.club.history import finished_hand
from whist.club.learning import Mark
from whist.club.statistics.luck import luck
from whist.club.statistics.totals import CountedHand, split
from whist.club.tables.notation import read_foreign_event
from whist.club.tables.seated_table import SeatedTable
from whist.club.tables.state import Table
from whist.device.key_value_store import FORMAT, KeyValueStore
from whist.device.store.learning import prefix_of
from whist.device.store.tables import TableRecord
from whist.service.learning.marks import checked_mark

MOST_BYTES = 50_000_000
_KIND = "whist-club-device"
_DEVICES_OWN = ("samples", "reply/", "review/")
"""These records are not saved, because they can be worked out again from the cards or the device's speed."""
_SIGNS_OF_DAMAGE = (
    ArithmeticError,
    AssertionError,
    AttributeError,
    LookupError,
    OSError,
    TypeError,
    ValueError,
    dacite.DaciteError,
)


def save(records: KeyValueStore, player: str | None) -> dict[str, Any]:
    def is_theirs(key: str, record: Any) -> bool:
        if key.startswith("table/"):
            return bool(record["player"] == player)
        return (
            key.startswith(prefix_of(player)) if key.startswith("mark/") else not key.startswith(_DEVICES_OWN)
        )

    theirs = {key: record for key, record in records.values.items() if is_theirs(key, record)}
    return {"kind": _KIND, "format": FORMAT, "records": theirs}


def load(records: KeyValueStore, player: str | None, file: bytes) -> dict[str, Any]:
    """Add a file's records to the device's. They become `player`'s, whoever saved them.

    Where both have a game, the one that has gone further is kept. Returns the number of `games` added, the
    page's `settings` from the file, and the days of the Dailies that were `left_out`.
    """
    saved = _read(file)
    try:
        # Python reads and writes NaN and Infinity, but the page could not read them back.
        json.dumps(saved, allow_nan=False)
        loaded = {
            _own_key(key, player): _checked(key, record, player) for key, record in saved["records"].items()
        }
    except _SIGNS_OF_DAMAGE:
        raise WhistError("that file has been damaged or edited, so nothing was loaded from it") from None
    left_out, games = _days_to_leave_out(records, loaded, player), 0
    for key, record in loaded.items():
        held = records.get(key)
        if not key.startswith("table/"):
            if held is None:
                records.put(key, record)
        elif record["day"] not in left_out and (
            held is None or held["player"] != player or record["version"] > held["version"]
        ):
            further = held if held and held["version"] >= record["version"] else record
            records.put(key, further | {"player": player, "sent": 0})
            games += 1
    return {"games": games, "left_out": sorted(left_out), "settings": saved.get("settings")}


def _days_to_leave_out(records: KeyValueStore, loaded: dict[str, Any], player: str | None) -> set[str]:
    """The days of the file's Dailies that must not be loaded.

    A day has one first attempt, so a day is left out if the device began it with a game of its own.
    A club has Dailies of its own, with other deals, so its players get none of a site's.
    """
    days = {record["day"] for key, record in loaded.items() if key.startswith("table/") and record["day"]}
    newest_first = sorted(records.under("table/"), key=lambda each: -each[1]["created_at"])
    first_attempts = {record["day"]: f"table/{table_id}" for table_id, record in newest_first}
    return {day for day in days if player or (day in first_attempts and first_attempts[day] not in loaded)}


def _read(file: bytes) -> dict[str, Any]:
    if len(file) > MOST_BYTES:
        raise WhistError(f"that file is too large: the limit is {MOST_BYTES // 1_000_000} MB")
    try:
        saved = json.loads(file)
    except (ValueError, RecursionError):
        saved = None
    if not isinstance(saved, dict) or saved.get("kind") != _KIND or not isinstance(saved.get("format"), int):
        raise WhistError("that is not a whole file from Save to a file, so nothing was loaded")
    if saved["format"] > FORMAT:
        raise WhistError("that file is from a newer Whist Club: reload the page to update, and try again")
    return saved


def _own_key(key: str, player: str | None) -> str:
    """The key to store a record under. A mark's key names its player."""
    if key.startswith("mark/"):
        return prefix_of(player) + key.split("/", 2)[2]
    return key


def _checked(key: str, record: Any, player: str | None) -> Any:
    """A record rebuilt from its parsed values. A damaged one raises one of `_SIGNS_OF_DAMAGE`."""
    match key.partition("/")[0]:
        case "table":
            return vars(_checked_table(record, player))
        case "day":
            return {
                "seed": record["seed"] + "",
                "pars": {str(int(n)): int(t) for n, t in record["pars"].items()},
            }
        case "mark":
            mark = checked_mark(
                Mark(key.split("/", 2)[2], record["at"], record["facts"]), _time(record["at"])
            )
            return {"at": mark.at, "facts": mark.facts, "sent": False}
        case "session":
            return _time(record)
        case "portrait":
            return str(record)
    raise LookupError(key)


def _time(seconds: Any) -> float:
    """A timestamp. Raises an error unless it can be shown as a date."""
    datetime.fromtimestamp(seconds, UTC)
    return float(seconds)


def _checked_table(record: Any, player: str | None) -> TableRecord:
    """A table's record, with every field that follows from the log worked out again from the log."""
    checked = dacite.from_dict(TableRecord, record, dacite.Config(strict=True))
    table = Table.replay(map(read_foreign_event, checked.log.splitlines()))
    if (table.version, len(table.people)) != (checked.version, 1) or table.game is None:
        raise ValueError
    if table.format.multiplayer or table.setup.drive or (table.turn is None and not table.finished):
        raise ValueError
    checked.mode = table.setup.mode
    checked.catch_up(SeatedTable("", table, {}, _time(checked.waiting_since)))
    _time(checked.created_at), _time(checked.touched_at)
    if checked.result:
        DailyResult(*checked.result)
    for number, row in checked.counted.items():
        hand = CountedHand(**{name: row[name] for name in CountedHand._fields})
        split([hand]), luck([hand]), finished_hand(table, int(number))
        # The rating judge's findings are left out, and the hand is judged again from its cards.
        checked.counted[number] = {"at": _time(row["at"]), **hand._asdict()}
    return replace(checked, player=player, sent=0)
