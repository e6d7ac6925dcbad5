"""Reading a file of deals that a player has chosen. Nothing is stored."""

import json
from dataclasses import dataclass

from whist import Seat, Suit
from whist.formats import pbn

MOST_BOARDS = 30_000
MOST_PROBLEMS = 200


@dataclass
class ImportedBoard:
    record: int
    title: str
    deal: str
    dealer: Seat | None
    has_contract: bool
    trump: Suit | None
    turned: str | None
    plays: list[str]
    ns_tricks: int


@dataclass
class Imported:
    """The counts are of the whole file, and the lists may stop short of them."""

    boards: list[ImportedBoard]
    board_count: int
    problems: list[str]
    problem_count: int


def listing(data: bytes) -> str:
    """An `Imported`, as JSON already, so that a server has no large object to convert."""
    reading = pbn.read(data)
    problems = reading.problems
    return json.dumps(
        {
            "boards": [board.as_json() for board in reading.boards[:MOST_BOARDS]],
            "board_count": len(reading.boards),
            "problems": [str(problem) for problem in problems[:MOST_PROBLEMS]],
            "problem_count": len(problems),
        },
        separators=(",", ":"),
    )
