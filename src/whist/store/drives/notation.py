"""How a drive's plan and state are stored, as JSON. Every release must read these."""

import json
from functools import lru_cache
from typing import Any

from whist import Side, Suit, Trumps
from whist.club.drives.drive import Competitor, Drive, Fixture, Plan, ScoreEntry, Spell
from whist.club.drives.movements import Movement
from whist.players import Level

_STORED_AS_THEY_ARE = (
    "arrivals",
    "started_at",
    "paused",
    "resumed_at",
    "on_hold",
    "competitors",
    "rounds",
    "movers",
    "redealt",
    "keeps_rotation",
    "places_everyone",
)


def write_plan(plan: Plan) -> str:
    return json.dumps(vars(plan))


def read_plan(text: str) -> Plan:
    fields = json.loads(text)
    kinds = {"movement": Movement, "trumps": Trumps, "level": Level}
    fields["trump_order"] = tuple(suit and Suit(suit) for suit in fields.get("trump_order", ()))
    return Plan(**fields | {name: kind(fields[name]) for name, kind in kinds.items()})


def write_state(drive: Drive) -> str:
    state = {name: getattr(drive, name) for name in _STORED_AS_THEY_ARE} | {
        "tricks": [[*fixture, tricks] for fixture, tricks in drive.tricks.items()],
        "entries": [[*fixture, *rest] for fixture, *rest in drive.entries],
        "tie_breaks": list(map(sorted, drive.tie_breaks)),
        "dealt": sorted(drive.dealt),
        "absent": sorted(drive.absent),
        "stood_in": sorted(drive.stood_in),
    }
    return json.dumps(state, separators=(",", ":"))


# Cached because everyone in a drive reads the same state.
@lru_cache(maxsize=64)
def read_state(text: str) -> dict[str, Any]:
    """Fields of a Drive."""
    state: dict[str, Any] = json.loads(text)
    return state | {
        "competitors": tuple(
            Competitor(tuple(Spell(*spell) for spell in spells), *rest)
            for spells, *rest in state["competitors"]
        ),
        "rounds": tuple(tuple(map(tuple, seating)) for seating in state["rounds"]),
        "movers": tuple(map(Side, state.get("movers", ()))),
        "redealt": tuple(state["redealt"]),
        "tricks": {Fixture(hand, table): tricks for hand, table, tricks in state["tricks"]},
        "entries": tuple(ScoreEntry(Fixture(hand, table), *rest) for hand, table, *rest in state["entries"]),
        "tie_breaks": tuple(map(frozenset, state["tie_breaks"])),
        "dealt": frozenset(Fixture(*fixture) for fixture in state["dealt"]),
        "absent": frozenset(state["absent"]),
        "stood_in": frozenset(map(tuple, state["stood_in"])),
    }
