"""Reading a file of deals that a player has chosen. Nothing is stored."""

import json
from dataclasses import asdict, dataclass, replace

from whist import Seat, Suit
from whist.formats import pbn
from whist.service.hands import written

MOST_BOARDS = 30_000
MOST_POSITIONS = 200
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
class ImportedPosition:
    """A record with only one or two hands, for the analysis board."""

    record: int
    hands: dict[Seat, list[str]]
    dealer: Seat | None
    has_contract: bool
    trump: Suit | None
    turned: str | None
    plays: list[str]

    @staticmethod
    def of(board: pbn.PartialBoard) -> "ImportedPosition":
        hands = {seat: written(cards) for seat, cards in board.hands.items()}
        turned = str(board.turned) if board.turned else None
        return ImportedPosition(
            board.record, hands, board.dealer, board.has_contract, board.trump, turned, written(board.plays)
        )


@dataclass
class Imported:
    """The counts are of the whole file, and the lists may stop short of them."""

    boards: list[ImportedBoard]
    board_count: int
    positions: list[ImportedPosition]
    problems: list[str]
    problem_count: int


def listing(data: bytes) -> str:
    """An `Imported`, as JSON already, so that a server has no large object to convert."""
    reading = pbn.read(data)
    positions = reading.positions[:MOST_POSITIONS]
    # A record that the board can open needs no note that it has too few hands.
    listed = {position.record for position in positions}
    problems = replace(
        reading, partial=[each for each in reading.partial if each.record not in listed]
    ).problems
    return json.dumps(
        {
            "boards": [board.as_json() for board in reading.boards[:MOST_BOARDS]],
            "board_count": len(reading.boards),
            "positions": [asdict(ImportedPosition.of(position)) for position in positions],
            "problems": [str(problem) for problem in problems[:MOST_PROBLEMS]],
            "problem_count": len(problems),
        },
        separators=(",", ":"),
    )
