"""A drive: its plan, its people, where they have sat and what they took. Hands and tables count from 1.

The movement seats numbered movement cards, and each competitor holds a card for a spell of hands. So a
substitute can take over someone's seats while each of them keeps their own score.
"""

from __future__ import annotations

from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import NamedTuple

from whist.club.drives.movements import Four, Movement, Seating, next_seating, rotated_seating, sitting_out
from whist.club.drives.reseating import repeats, with_fewest_moves
from whist.club.tables.seated_table import SeatedPlayer
from whist.players import Level
from whist.rules.cards import Suit
from whist.rules.seats import Side
from whist.rules.trumps import Trumps

FEWEST_PLAYERS, MOST_PLAYERS = 4, 48
MOST_PEOPLE = 72
"""Players, latecomers, scorers and the organiser together. Those who have left are not counted."""
MOST_COMPETITORS = 144
"""Everyone in the standings, including those who have left."""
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
    trump_order: tuple[Suit | None, ...] = ()
    """The organiser's own order of trumps, in which None is no-trumps. Empty for the usual order."""

    @property
    def rounds(self) -> int:
        return self.round_of(self.hands)

    def round_of(self, hand: int) -> int:
        return (hand - 1) // self.hands_a_round + 1

    def hands_of(self, number: int) -> range:
        return range(self.first_hand_of(number), min(number * self.hands_a_round, self.hands) + 1)

    def first_hand_of(self, number: int) -> int:
        return (number - 1) * self.hands_a_round + 1

    def trump_of(self, hand: int) -> Suit | None:
        """None at no-trumps, and where the last card will decide."""
        order = self.trump_order
        return order[(hand - 1) % len(order)] if order else self.trumps.suit_of(hand)


class Spell(NamedTuple):
    """The hands, from `first` to `last`, for which someone holds a movement card."""

    card: int
    first: int = 1
    last: int = MOST_HANDS


class Competitor(NamedTuple):
    """A person or a CPU player with a score of their own. Their number is their index in the drive."""

    spells: tuple[Spell, ...]
    """In order. A spell that was given up before it began ends at hand 0."""
    name: str | None = None
    """As the organiser typed it, with real cards."""
    person: int | None = None
    """The number of their participant, on phones."""
    is_cpu: bool = False
    inherited: int = 0
    """How many of their opening hands someone else played. Only a drive stored by release 1.1 has any."""

    @property
    def card(self) -> int:
        """The card that they hold, or held last."""
        return self.spells[-1].card

    @property
    def first_hand(self) -> int:
        return max(next((spell.first for spell in self.spells if spell.last), 1), self.inherited + 1)

    @property
    def last_hand(self) -> int:
        return self.spells[-1].last

    def card_in(self, hand: int) -> int | None:
        return next((spell.card for spell in self.spells if spell.first <= hand <= spell.last), None)


class Role(StrEnum):
    PLAYER = "player"
    SCORER = "scorer"
    ASKING = "asking"
    """Waiting for the organiser to give them a place or, with real cards, to let them keep score."""
    WATCHING = "watching"
    """Organising a drive on phones without playing, or having done so."""
    LEFT = "left"
    REMOVED = "removed"
    """Replaced or turned away by the organiser."""

    @property
    def is_gone(self) -> bool:
        return self in (Role.LEFT, Role.REMOVED)

    @property
    def takes_part(self) -> bool:
        return self in (Role.PLAYER, Role.SCORER)


@dataclass(frozen=True, kw_only=True)
class DriveParticipant(SeatedPlayer):
    """Someone who has joined a drive from their own phone: to play, to keep score or to organise it."""

    number: int
    """Their number in this drive. It counts up as people come, and is never used again."""
    role: Role
    card: int | None = None
    """The movement card that they hold, or held last."""


class Fixture(NamedTuple):
    """One hand at one table."""

    hand: int
    table: int


class ScoreEntry(NamedTuple):
    """A participant entered North and South's tricks for a hand or, with None, cleared them."""

    fixture: Fixture
    ns: int | None
    person: int
    made_at: float


@dataclass(frozen=True)
class Drive:
    id: str
    code: str
    secret: str
    """The deals and the ids of the tables follow from it."""
    plan: Plan
    organiser_id: int | None
    created_at: float
    participants: tuple[DriveParticipant, ...] = ()
    version: int = 0
    status: DriveStatus = DriveStatus.WAITING
    arrivals: int = 0
    """How many participants there have ever been."""
    started_at: float | None = None
    paused: bool = False
    resumed_at: float = 0
    on_hold: bool = False
    """The organiser has gone back to this round, so having all its scores does not end it."""
    competitors: tuple[Competitor, ...] = ()
    rounds: tuple[Seating, ...] = ()
    movers: tuple[Side, ...] = ()
    """The side that left each table when this round was seated, where the seats follow from the scores."""
    tricks: Mapping[Fixture, int] = field(default_factory=dict, hash=False)
    """North and South's, in each finished hand."""
    entries: tuple[ScoreEntry, ...] = ()
    tie_breaks: tuple[frozenset[int], ...] = ()
    """The competitors who won each tie that the organiser has settled, in the order of settling."""
    dealt: frozenset[Fixture] = frozenset()
    """The hands that are being played on phones now."""
    redealt: tuple[int, ...] = ()
    """The hands that were abandoned on phones when the drive was ended early, once for each time."""
    absent: frozenset[int] = frozenset()
    """The cards whose last hand a CPU player played throughout."""
    stood_in: frozenset[tuple[int, int]] = frozenset()
    """Each hand and card for which a CPU player stood in for a person throughout."""
    keeps_rotation: bool = False
    """Release 1.1 began this drive. Its movement cards may be printed, so they hold until people change."""
    places_everyone: bool = False
    """Release 1.1 finished this drive, and the places that it gave stand."""

    def participant(self, player_id: int | None) -> DriveParticipant | None:
        return next((each for each in self.participants if each.player_id == player_id), None)

    def numbered(self, number: int | None) -> DriveParticipant | None:
        return next((each for each in self.participants if each.number == number), None)

    def is_in(self, participant: DriveParticipant) -> bool:
        """An organiser who gives up playing is still in the drive."""
        return not participant.role.is_gone or participant.player_id == self.organiser_id

    @property
    def players(self) -> dict[int, DriveParticipant]:
        """Those who are playing on phones, by card."""
        return {p.card: p for p in self.participants if p.role is Role.PLAYER and p.card is not None}

    def with_participant(self, participant: DriveParticipant) -> Drive:
        others = (each for each in self.participants if each.player_id != participant.player_id)
        return replace(self, participants=tuple(sorted((*others, participant), key=lambda each: each.number)))

    def holders(self, hand: int) -> dict[int, int]:
        """The number of the competitor who holds each card that is in play in a hand."""
        cards = (each.card_in(hand) for each in self.competitors)
        return {card: number for number, card in enumerate(cards) if card is not None}

    @property
    def latest_holders(self) -> list[int]:
        """By card, the number of the competitor who holds it, is about to, or held it last."""
        spells = sorted((s.last, s.card, at) for at, each in enumerate(self.competitors) for s in each.spells)
        latest = {card: number for _, card, number in spells}
        return [latest[card] for card in range(len(latest))]

    def competitor_of(self, participant: DriveParticipant) -> int | None:
        return next((at for at, c in enumerate(self.competitors) if c.person == participant.number), None)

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

    def is_sealed(self, hand: int) -> bool:
        """Whether a duplicate hand's tricks are secret, because they would help a table yet to play it."""
        return self.plan.duplicate and self.status is DriveStatus.PLAYING and not self.is_complete(hand)

    @property
    def round_has_score(self) -> bool:
        return any(self.plan.round_of(each.hand) == len(self.rounds) for each in self.tricks)

    def due(self) -> Iterator[Fixture]:
        """The next hand of each table that has not finished this round."""
        if self.status is DriveStatus.PLAYING:
            hands = self.plan.hands_of(len(self.rounds))
            for table in range(1, len(self.rounds[-1]) + 1):
                yield from [Fixture(h, table) for h in hands if (h, table) not in self.tricks][:1]

    def moved_on(self) -> Drive:
        """The drive in its next round, or over, if every table has finished this one."""
        if self.status is not DriveStatus.PLAYING or self.on_hold or any(self.due()):
            return self
        if len(self.rounds) == self.plan.rounds:
            return replace(self, status=DriveStatus.OVER, paused=False)
        return self if self.paused else self.with_next_round()

    def with_next_round(self, newcomers: Collection[int] = ()) -> Drive:
        """Whoever comes, or comes back, for the round has a seat in it. So have the cards in `newcomers`."""
        movement, first = self.plan.movement, self.plan.first_hand_of(len(self.rounds) + 1)
        cards = tuple(sorted(self.holders(first)))
        tables = range(1, len(self.rounds[-1]) + 1) if self.rounds and movement.follows_scores else ()
        movers = tuple(map(self._movers, tables))
        if self.keeps_rotation and not movement.follows_scores:
            seating = rotated_seating(movement, cards, len(self.rounds))
        else:
            seating = next_seating(movement, cards, self.rounds, movers, tuple(sorted(self.holders(1))))
        newcomers = {*newcomers, *self._taken_up_at(first)}
        if newcomers.intersection(sitting_out(seating, cards)) and not self.keeps_rotation:
            seating = with_fewest_moves(seating, cards, self.rounds, newcomers)
        return replace(self, rounds=(*self.rounds, seating), movers=movers)

    def reseated(self, newcomers: Collection[int] = ()) -> Drive:
        """With this round's seats chosen afresh."""
        return replace(self, rounds=self.rounds[:-1]).with_next_round(newcomers)

    def with_seats_adjusted(self, newcomers: Collection[int]) -> Drive:
        """With this round's seats changed to suit who is in it now. `newcomers` are the cards just added.

        People move only to make room, or where seating the round afresh saves some from meeting again.
        """
        past, first = self.rounds[:-1], self.plan.first_hand_of(len(self.rounds))
        cards, newcomers = sorted(self.holders(first)), {*newcomers, *self._taken_up_at(first)}
        choices = (
            with_fewest_moves(self.rounds[-1], cards, past, newcomers),
            self.reseated(newcomers).rounds[-1],
        )
        seating = min(choices, key=lambda each: repeats(self.plan.movement, each, past))
        return replace(self, rounds=(*past, seating))

    @property
    def may_reseat(self) -> bool:
        """Whether a corrected score calls for other seats than this round has, and it is not too late."""
        could = self.plan.real_cards and self.plan.movement.follows_scores and len(self.rounds) > 1
        if not could or self.status is not DriveStatus.PLAYING or self.round_has_score:
            return False
        afresh = self.reseated()
        return afresh.movers != self.movers and afresh.rounds != self.rounds

    def _taken_up_at(self, hand: int) -> set[int]:
        """The cards of those who come, or come back, at this hand."""
        spells = (spell for each in self.competitors for spell in each.spells)
        return {spell.card for spell in spells if 1 < spell.first == hand <= spell.last}

    def _movers(self, table: int) -> Side:
        """A round's winners took more tricks in it or, if those are level, won its last hand."""
        leads = [2 * self.tricks[Fixture(hand, table)] - 13 for hand in self.plan.hands_of(len(self.rounds))]
        ns_won = (sum(leads) or leads[-1]) > 0
        winners_move = self.plan.winners_move and self.plan.movement is Movement.PROGRESSIVE
        return Side.NS if ns_won == winners_move else Side.EW
