"""How a drive's plan and state are stored, as JSON. Every release must read these."""

import json
from functools import lru_cache
from typing import Any

from whist import Trumps
from whist.club.drives.drive import Drive, Fixture, Plan, Scorecard
from whist.club.drives.movements import Movement
from whist.players import Level


def write_plan(plan: Plan) -> str:
    return json.dumps(vars(plan))


def read_plan(text: str) -> Plan:
    fields = json.loads(text)
    kinds = {"movement": Movement, "trumps": Trumps, "level": Level}
    return Plan(**fields | {name: kind(fields[name]) for name, kind in kinds.items()})


def write_state(drive: Drive) -> str:
    state = {
        "paused": drive.paused,
        "resumed_at": drive.resumed_at,
        "cards": drive.cards,
        "rounds": drive.rounds,
        "tricks": [[*fixture, tricks] for fixture, tricks in drive.tricks.items()],
        "dealt": sorted(drive.dealt),
        "absent": sorted(drive.absent),
    }
    return json.dumps(state, separators=(",", ":"))


# Everyone in a drive reads the same state again and again.
@lru_cache(maxsize=64)
def read_state(text: str) -> dict[str, Any]:
    """Fields of a Drive."""
    state: dict[str, Any] = json.loads(text)
    return state | {
        "cards": tuple(Scorecard(*card) for card in state["cards"]),
        "rounds": tuple(tuple(map(tuple, seating)) for seating in state["rounds"]),
        "tricks": {Fixture(hand, table): tricks for hand, table, tricks in state["tricks"]},
        "dealt": frozenset(Fixture(*fixture) for fixture in state["dealt"]),
        "absent": frozenset(state["absent"]),
    }
