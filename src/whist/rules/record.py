"""What all four seats know about a hand."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from whist.rules.cards import Card, Suit
from whist.rules.seats import SEATS, Seat, Side
from whist.rules.trick import Trick


class PlayRecord(NamedTuple):
    """The cards played and what follows from them. It cannot check legality, which needs hidden cards."""

    dealer: Seat
    turned: Card | None
    plays: tuple[Card, ...]
    tricks: tuple[Trick, ...]
    winners: tuple[Seat, ...]
    trick: Trick
    turn: Seat | None
    voids: tuple[frozenset[Suit], ...]
    """The suits that each seat has shown it lacks, in the order of the seats."""

    @staticmethod
    def of(dealer: Seat, trump: Suit | None, turned: Card | None, plays: Iterable[Card] = ()) -> PlayRecord:
        record = PlayRecord(
            dealer, turned, (), (), (), Trick(dealer.left, trump), dealer.left, (frozenset(),) * 4
        )
        for card in plays:
            record = record.add(card)
        return record

    def add(self, card: Card) -> PlayRecord:
        dealer, turned, plays, tricks, winners, trick, turn, voids = self
        if (led := trick.led) and card.suit is not led:
            voids = tuple(
                lacks | {led} if seat is turn else lacks for seat, lacks in zip(SEATS, voids, strict=True)
            )
        trick = Trick(trick.leader, trick.trump, (*trick.cards, card))
        if len(trick.cards) == 4:
            winner = trick.winner
            tricks, winners, trick = (*tricks, trick), (*winners, winner), Trick(winner, trick.trump)
        turn = trick.leader.after(len(trick.cards)) if len(tricks) < 13 else None
        return PlayRecord(dealer, turned, (*plays, card), tricks, winners, trick, turn, voids)


@dataclass(frozen=True, init=False, repr=False)
class OpenFacts:
    """The part that a Hand and a View have in common."""

    _record: PlayRecord

    @property
    def dealer(self) -> Seat:
        return self._record.dealer

    @property
    def trump(self) -> Suit | None:
        """The trump suit, or None at no-trumps."""
        return self._record.trick.trump

    @property
    def turned(self) -> Card | None:
        """The dealer's card that was shown to fix trumps, if one was."""
        return self._record.turned

    @property
    def plays(self) -> tuple[Card, ...]:
        """Every card played so far, in order."""
        return self._record.plays

    @property
    def tricks(self) -> tuple[Trick, ...]:
        """The finished tricks."""
        return self._record.tricks

    @property
    def trick(self) -> Trick:
        """The trick in progress, which has no cards until its leader plays."""
        return self._record.trick

    @property
    def is_over(self) -> bool:
        return len(self._record.tricks) == 13

    @property
    def turn(self) -> Seat | None:
        """The seat to play, or None once the hand is over."""
        return self._record.turn

    def tricks_won(self, by: Side | Seat) -> int:
        """The finished tricks taken by a side, or by one seat."""
        seats = (by,) if by in SEATS else Side(by).seats
        return sum(map(self._record.winners.count, seats))

    def played_by(self, seat: Seat) -> tuple[Card, ...]:
        """The cards that `seat` has played, in order."""
        place = SEATS.index(seat)
        turns = ((trick, (place - SEATS.index(trick.leader)) % 4) for trick in (*self.tricks, self.trick))
        return tuple(trick.cards[turn] for trick, turn in turns if turn < len(trick.cards))

    def voids(self, seat: Seat) -> frozenset[Suit]:
        """The suits that `seat` has shown it lacks, by not following."""
        return self._record.voids[SEATS.index(seat)]


class SeatKnowledge(OpenFacts, ABC):
    """The part of a View from which the possible layouts of the unseen cards follow."""

    seat: Seat
    hand: tuple[Card, ...]

    @property
    @abstractmethod
    def unseen(self) -> tuple[Card, ...]: ...
