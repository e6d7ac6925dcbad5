"""Reading and adding to a player's progress."""

import re
from dataclasses import dataclass, field
from typing import Any

from whist import Card, WhistError
from whist.analysis.puzzles.puzzle import Puzzle
from whist.analysis.puzzles.themes import TITLES
from whist.club.learning import Mark, Progress
from whist.club.members.member import Member
from whist.service.hands import RequestBody
from whist.service.ports import Clock
from whist.service.storage import ProgressStore

MOST_MARKS = 20_000
MOST_MISTAKES = 100
"""No more mistakes are kept while this many are still unlearnt."""
MARKS_AT_ONCE = 12
_KEY = re.compile(r"(lesson|puzzle|mistake|retry|suggested)(/[a-z0-9-]{1,30}){1,2}")


@dataclass
class SomeMarks(RequestBody):
    marks: list[Mark] = field(metadata={"max_length": MOST_MARKS})


@dataclass(frozen=True)
class Marks:
    store: ProgressStore
    clock: Clock

    def of(self, member: Member | None) -> Progress:
        return Progress(map(_known_fields, self.store.marks(member.id)) if member else ())

    def make(self, member: Member, key: str, **facts: Any) -> bool:
        """Store a mark, and return whether it was new."""
        return self.store.add(member.id, Mark(key, self.clock(), facts))

    def everything(self, member: Member | None) -> SomeMarks:
        return SomeMarks(list(self.of(member).marks.values()))

    def merge(self, member: Member, sent: SomeMarks) -> None:
        """Add a device's marks. Where both have one, the club's stands. A refusal adds none."""
        now, held = self.clock(), self.of(member)
        checked = [_without_extras(mark, checked_mark(mark, now)) for mark in sent.marks]
        new = [mark for mark in checked if mark.key not in held.marks]
        if len(held.marks) + len(new) > MOST_MARKS:
            raise WhistError(f"a player's progress can have at most {MOST_MARKS:,} marks")
        adds_a_mistake = any(mark.key.startswith("mistake/") for mark in new)
        if adds_a_mistake and len(Progress([*held.marks.values(), *new]).mistakes) > MOST_MISTAKES:
            raise WhistError(f"no more mistakes are kept as puzzles while {MOST_MISTAKES} are still unlearnt")
        for mark in new:
            self.store.add(member.id, mark)


def checked_mark(mark: Mark, now: float) -> Mark:
    """The mark rebuilt from its parsed values. Raises WhistError if it cannot be."""
    kind, _, name = mark.key.partition("/")
    facts: dict[str, Any] = {}
    try:
        if not _KEY.fullmatch(mark.key) or not mark.at >= 0:
            raise ValueError
        if kind in ("puzzle", "retry"):
            facts["right"] = bool(mark.facts["right"])
        if kind == "puzzle":
            facts["rating"] = min(max(int(mark.facts["rating"]), 0), 4000)
        if kind == "mistake":
            facts = _rebuilt(Puzzle.from_json(mark.facts), name).to_json()
    except (AttributeError, LookupError, OverflowError, TypeError, ValueError):
        raise WhistError(f"the mark {mark.key[:40]!r} is not one that a lesson or puzzle makes") from None
    return Mark(mark.key, min(mark.at, now), facts)


def _without_extras(sent: Mark, checked: Mark) -> Mark:
    """Return `checked`, unless `sent` held anything that no device would put in it."""
    # A device on release 1.1 sends a mistake's explanation, which is now worked out when it is needed.
    has_extras = sent.facts.keys() - {"explanation"} != checked.facts.keys()
    if has_extras or sent.facts.get("request") != checked.facts.get("request"):
        raise WhistError(f"the mark {sent.key!r} has a field that no lesson or puzzle makes")
    return checked


def _rebuilt(sent: Puzzle, name: str) -> Puzzle:
    """A player's own mistake, made again from its parsed cards, so that nothing is stored as it was sent."""
    view, answers = sent.view, set(map(Card.parse, sent.answers))
    puzzle = Puzzle.of(view, [card for card in view.legal_cards if card in answers], sent.theme, rating=0)
    if puzzle.id != name or puzzle.theme not in TITLES or not set() < answers < set(view.legal_cards):
        raise ValueError
    return puzzle


def _known_fields(mark: Mark) -> Mark:
    """Release 1.1 stored a mistake as it was sent, with any other fields that it had."""
    if not mark.key.startswith("mistake/"):
        return mark
    return Mark(mark.key, mark.at, Puzzle.from_json(mark.facts).to_json())
