"""A player's progress in lessons and puzzles.

Progress is a set of marks. Each is made once and never changes, so two copies merge by union. A mark's key is
one of these:

`lesson/ID/N`: position N of a lesson is done.

`puzzle/ID`: the first try at a puzzle, with `right` and the puzzle's `rating`.

`mistake/ID`: one of the player's own mistakes, kept as a puzzle.

`retry/ID/N`: their Nth try at that mistake, with `right`.

`suggested/LEVEL`: that level has been suggested to them.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Any

FIRST_RATING, FIRST_DEVIATION = 1000, 250
_PUZZLE_DEVIATION, _LUCK, _DRIFT = 60, 140, 12

_HOUR = 60 * 60
AFTER_A_MISS, AFTER_A_HIT = 20 * _HOUR, 68 * _HOUR
"""When a mistake returns. A little under one day and three days, so that it is due by the same hour."""
HITS_TO_RETIRE = 2


@dataclass(frozen=True)
class Mark:
    key: str
    at: float
    facts: dict[str, Any]


class Progress:
    def __init__(self, marks: Iterable[Mark]) -> None:
        self.marks = {mark.key: mark for mark in sorted(marks, key=lambda mark: (mark.at, mark.key))}

    def under(self, prefix: str) -> dict[str, Mark]:
        """The marks whose keys start with `prefix`, by the rest of the key, oldest first."""
        return {key.removeprefix(prefix): mark for key, mark in self.marks.items() if key.startswith(prefix)}

    @cached_property
    def ratings(self) -> list[tuple[float, int]]:
        """The time of each first try at a puzzle, and the player's puzzle rating after it."""
        rating, deviation, found = float(FIRST_RATING), float(FIRST_DEVIATION), []
        for first_try in self.under("puzzle/").values():
            rating, deviation = _after_puzzle(
                rating, deviation, first_try.facts["rating"], first_try.facts["right"]
            )
            found.append((first_try.at, round(rating)))
        return found

    @property
    def rating(self) -> int:
        return self.ratings[-1][1] if self.ratings else FIRST_RATING

    @cached_property
    def mistakes(self) -> dict[str, float]:
        """When each mistake that the player has not yet learnt is due again, the soonest first."""
        due, hits = {name: mark.at for name, mark in self.under("mistake/").items()}, dict[str, int]()
        for key, retry in self.under("retry/").items():
            if (name := key.partition("/")[0]) in due:
                hits[name] = hits.get(name, 0) + 1 if retry.facts["right"] else 0
                due[name] = retry.at + (AFTER_A_HIT if hits[name] else AFTER_A_MISS)
        unlearnt = (name for name in sorted(due, key=due.__getitem__) if hits.get(name, 0) < HITS_TO_RETIRE)
        return {name: due[name] for name in unlearnt}


@lru_cache(maxsize=20_000)
def _after_puzzle(rating: float, deviation: float, puzzle: float, right: bool) -> tuple[float, float]:
    # Imported here, so that a player who has tried no puzzle never waits for it.
    from openskill.models import BradleyTerryFull

    model = BradleyTerryFull(beta=_LUCK, tau=_DRIFT)
    sides = [[model.rating(rating, deviation)], [model.rating(puzzle, _PUZZLE_DEVIATION)]]
    [[after], _] = model.rate(sides, ranks=[0, 1] if right else [1, 0])
    return after.mu, after.sigma
