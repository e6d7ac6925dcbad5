"""A drive: its plan, its people, where they have sat and what they took. Hands and tables count from 1."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import NamedTuple

from whist.club.drives.movements import Four, Movement, Seating, next_seating
from whist.club.tables.seated_table import SeatedPlayer
from whist.players import Level
from whist.rules.seats import Side
from whist.rules.trumps import Trumps

FEWEST_PLAYERS, MOST_PLAYERS = 4, 48
MOST_PEOPLE = 72
"""Players, latecomers, scorers and the organiser together."""
MOST_HANDS = 96
MOST_HANDS_A_ROUND = 12


class DriveStatus(StrEnum):
    WAITING = "waiting"
    PLAYING = "playing"
    OVER = "over"


@dataclass(frozen=True)
class Plan:
    name: str
    movement: Movement
    hands: int
    hands_a_round: int = 1
    trumps: Trumps = Trumps.ALTERNATE
    level: Level = Level.MEDIUM
    duplicate: bool = False
    winners_move: bool = False
    real_cards: bool = False

    @property
    def rounds(self) -> int:
        return self.round_of(self.hands)

    def round_of(self, hand: int) -> int:
        return (hand - 1) // self.hands_a_round + 1

    def hands_of(self, number: int) -> range:
        return range((number - 1) * self.hands_a_round + 1, min(number * self.hands_a_round, self.hands) + 1)


class Scorecard(NamedTuple):
    """One place in the movement. Whoever takes it over takes its score too."""

    name: str | None = None
    """As the organiser typed it. On phones, the name is its holder's."""
    is_cpu: bool = False
    since: int = 1
    """The first hand of whoever has it now."""
    until: int = MOST_HANDS
    """Its last hand, which is earlier for someone who went home from a drive with real cards."""


@dataclass(frozen=True, kw_only=True)
class DriveParticipant(SeatedPlayer):
    """Someone who has come to a drive: to play, to wait for a place, to keep a table's score or to run it."""

    number: int
    """What the drive knows them by. It counts up as people come."""
    card: int | None = None
    """The scorecard that they hold, or held last."""
    plays: bool = False
    wants_place: bool = False


class Fixture(NamedTuple):
    """One hand at one table."""

    hand: int
    table: int


@dataclass(frozen=True)
class Drive:
    id: str
    code: str
    secret: str
    """The deals and the ids of the tables follow from it."""
    plan: Plan
    organiser_id: int | None
    created_at: float
    entrants: tuple[DriveParticipant, ...] = ()
    version: int = 0
    stage: DriveStatus = DriveStatus.WAITING
    paused: bool = False
    resumed_at: float = 0
    cards: tuple[Scorecard, ...] = ()
    rounds: tuple[Seating, ...] = ()
    tricks: Mapping[Fixture, int] = field(default_factory=dict, hash=False)
    """North and South's, in each finished hand."""
    dealt: frozenset[Fixture] = frozenset()
    """The hands that are being played on phones now."""
    absent: frozenset[int] = frozenset()
    """The scorecards whose last hand a CPU player played throughout."""

    def participant(self, player_id: int | None) -> DriveParticipant | None:
        return next((each for each in self.entrants if each.player_id == player_id), None)

    @property
    def holders(self) -> dict[int, DriveParticipant]:
        return {each.card: each for each in self.entrants if each.plays and each.card is not None}

    def with_participant(self, participant: DriveParticipant) -> Drive:
        others = (each for each in self.entrants if each.player_id != participant.player_id)
        return replace(self, entrants=tuple(sorted((*others, participant), key=lambda each: each.number)))

    def in_play(self, hand: int) -> list[int]:
        return [at for at, card in enumerate(self.cards) if hand <= card.until]

    def four(self, fixture: Fixture) -> Four:
        return self.rounds[self.plan.round_of(fixture.hand) - 1][fixture.table - 1]

    def fixtures(self, hand: int) -> list[Fixture]:
        """Every table's play of a hand. There is none until its round is seated."""
        number = self.plan.round_of(hand)
        seating = self.rounds[number - 1] if 1 <= number <= len(self.rounds) else ()
        return [Fixture(hand, table + 1) for table in range(len(seating))]

    def is_complete(self, hand: int) -> bool:
        fixtures = self.fixtures(hand)
        return bool(fixtures) and all(fixture in self.tricks for fixture in fixtures)

    def due(self) -> Iterator[Fixture]:
        """The next hand of each table that has not finished this round."""
        if self.stage is DriveStatus.PLAYING:
            hands = self.plan.hands_of(len(self.rounds))
            for table in range(1, len(self.rounds[-1]) + 1):
                yield from [Fixture(h, table) for h in hands if (h, table) not in self.tricks][:1]

    def moved_on(self) -> Drive:
        """The drive in its next round, or over, if every table has finished this one."""
        if self.stage is not DriveStatus.PLAYING or any(self.due()):
            return self
        if len(self.rounds) == self.plan.rounds:
            return replace(self, stage=DriveStatus.OVER, paused=False)
        return self if self.paused else self.seated_anew()

    def seated_anew(self) -> Drive:
        movers = [self._movers(table + 1) for table in range(len(self.rounds[-1]))] if self.rounds else []
        first = self.plan.hands_of(len(self.rounds) + 1).start
        players = [card for card in self.in_play(first) if self._has_come(card, first)]
        seating = next_seating(self.plan.movement, players, self.rounds, movers)
        return replace(self, rounds=(*self.rounds, seating))

    def reseated(self) -> Drive:
        """With the seats that the last round's scores now call for, unless this round has a score already."""
        has_begun = any(self.plan.round_of(each.hand) == len(self.rounds) for each in self.tricks)
        may_change = self.plan.real_cards and self.plan.movement is Movement.PROGRESSIVE
        if has_begun or not may_change or self.stage is not DriveStatus.PLAYING or len(self.rounds) < 2:
            return self
        return replace(self, rounds=self.rounds[:-1]).seated_anew()

    def _has_come(self, card: int, hand: int) -> bool:
        """On phones a scorecard is in play from the start, whoever holds it."""
        return self.cards[card].since <= hand or not self.plan.real_cards

    def _movers(self, table: int) -> Side:
        """A round's winners took more tricks in it or, if those are level, won its last hand."""
        leads = [2 * self.tricks[Fixture(hand, table)] - 13 for hand in self.plan.hands_of(len(self.rounds))]
        ns_won = (sum(leads) or leads[-1]) > 0
        return Side.NS if ns_won == self.plan.winners_move else Side.EW
