"""One puzzle, and its line in `puzzles.jsonl`."""

from __future__ import annotations

import json
from dataclasses import dataclass
from functools import cache
from hashlib import sha256
from pathlib import Path
from typing import Any

from whist.formats import protocol
from whist.rules.cards import Card
from whist.rules.view import View

SHIPPED = Path(__file__).with_name("puzzles.jsonl")
_REQUEST_FIELDS = ("seat", "dealer", "trump", "turned", "hand", "plays")


@dataclass(frozen=True)
class Puzzle:
    """Its fields stay as plain JSON values, because all the puzzles are loaded to choose one."""

    id: str
    request: dict[str, Any]
    """A bot's request, with no score."""
    answers: list[str]
    theme: str
    rating: int
    score: dict[str, int] | None = None
    """The points of NS and EW in a game to five, in a puzzle that turns on the score."""
    deal: str | None = None
    """All four hands, as they were dealt. A player's own mistake has none."""
    retired: bool = False
    """It still opens from a link, but is never offered."""

    @staticmethod
    def of(view: View, answers: list[Card], theme: str, rating: int) -> Puzzle:
        written = json.loads(protocol.write_request(view, 0))
        request = {name: written[name] for name in _REQUEST_FIELDS}
        name = sha256(json.dumps(request).encode()).hexdigest()[:8]
        return Puzzle(name, request, list(map(str, answers)), theme, rating, written.get("score"))

    @staticmethod
    def from_json(stored: dict[str, Any]) -> Puzzle:
        """Only the known fields are taken, since release 1.1 stored more with a player's own mistake."""
        request = {name: stored["request"].get(name) for name in _REQUEST_FIELDS}
        return Puzzle(stored["id"], request, list(stored["answers"]), stored["theme"], stored["rating"])

    @property
    def view(self) -> View:
        return protocol.read_request(json.dumps(self.request | {"score": self.score})).view

    def to_json(self) -> dict[str, Any]:
        return {name: value for name, value in vars(self).items() if value is not None and value is not False}

    def line(self) -> str:
        return json.dumps(self.to_json(), separators=(",", ":"))


@cache
def shipped() -> dict[str, Puzzle]:
    puzzles = (Puzzle(**json.loads(line)) for line in SHIPPED.read_bytes().splitlines())
    return {puzzle.id: puzzle for puzzle in puzzles}
