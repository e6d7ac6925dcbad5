"""One puzzle, and its line in `puzzles.jsonl`."""

from __future__ import annotations

import json
from dataclasses import asdict, dataclass
from functools import cache
from hashlib import sha256
from pathlib import Path
from typing import Any

from whist.analysis.mistakes import Mistake
from whist.formats import protocol
from whist.rules.cards import Card
from whist.rules.view import View

SHIPPED = Path(__file__).with_name("puzzles.jsonl")
_REQUEST_FIELDS = ("seat", "dealer", "trump", "turned", "hand", "plays")

THEMES = {
    Mistake.PARTNERS_SUIT: ("partners-suit", "Partner’s suit"),
    Mistake.TRUMPS_UNDRAWN: ("drawing-trumps", "Drawing trumps"),
    Mistake.TRUMPS_LED: ("keeping-trumps", "Keeping trumps"),
    Mistake.INTO_A_RUFF: ("avoiding-a-ruff", "Avoiding a ruff"),
    Mistake.TOO_SOON: ("patience", "Patience"),
    Mistake.WINNER_LEFT: ("taking-winners", "Taking winners"),
    Mistake.WRONG_LEAD: ("finding-the-lead", "Finding the lead"),
    Mistake.SECOND_HIGH: ("second-hand", "Second hand"),
    Mistake.TOO_LOW: ("playing-high", "Playing high"),
    Mistake.IN_THE_WAY: ("playing-high", "Playing high"),
    Mistake.WASTED: ("saving-high-cards", "Saving high cards"),
    Mistake.NO_RUFF: ("ruffing", "Ruffing"),
    Mistake.BAD_RUFF: ("declining-a-ruff", "Declining a ruff"),
    Mistake.WRONG_TRUMP: ("which-trump", "Which trump"),
    Mistake.DISCARD: ("discarding", "Discarding"),
}
"""A puzzle's theme follows from the kind of mistake that it tempts. Each theme has an id and a title."""
TITLES = dict(THEMES.values())


@dataclass(frozen=True)
class Puzzle:
    """Its fields stay as plain JSON values, because a thousand are loaded to choose one."""

    id: str
    request: dict[str, Any]
    """A bot's request, with no score."""
    answers: list[str]
    theme: str
    rating: int

    @staticmethod
    def of(view: View, answers: list[Card], theme: str, rating: int) -> Puzzle:
        request = json.loads(protocol.write_request(view, 0))
        request = {name: request[name] for name in _REQUEST_FIELDS}
        name = sha256(json.dumps(request).encode()).hexdigest()[:8]
        return Puzzle(name, request, list(map(str, answers)), theme, rating)

    @staticmethod
    def from_json(stored: dict[str, Any]) -> Puzzle:
        """Only the known fields are taken, since release 1.1 stored more with a player's own mistake."""
        request = {name: stored["request"].get(name) for name in _REQUEST_FIELDS}
        return Puzzle(stored["id"], request, list(stored["answers"]), stored["theme"], stored["rating"])

    @property
    def view(self) -> View:
        return protocol.read_request(json.dumps(self.request)).view

    def line(self) -> str:
        return json.dumps(asdict(self), separators=(",", ":"))


@cache
def shipped() -> dict[str, Puzzle]:
    puzzles = (Puzzle(**json.loads(line)) for line in SHIPPED.read_bytes().splitlines())
    return {puzzle.id: puzzle for puzzle in puzzles}
