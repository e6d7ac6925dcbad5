"""The ways in which the cards that a seat cannot see may lie."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import combinations
from math import comb
from random import Random

from whist.rules.cards import SUITS, Card, Suit
from whist.rules.deal import Deal
from whist.rules.record import SeatKnowledge
from whist.rules.seats import Seat

Shares = tuple[int, ...]
"""A number of cards for each of the three other seats, clockwise."""


class Layouts:
    """Every sharing of the unseen cards that fits the hand sizes, the voids shown and the turned card."""

    def __init__(self, view: SeatKnowledge) -> None:
        self._view = view
        self.others = tuple(view.seat.after(step) for step in (1, 2, 3))
        self._voids = [view.voids(seat) for seat in self.others]
        self._known: dict[Seat, list[Card]] = {seat: [] for seat in self.others}
        self._free: dict[Suit, list[Card]] = {suit: [] for suit in SUITS}
        for card in view.unseen:
            (self._known[view.dealer] if card == view.turned else self._free[card.suit]).append(card)
        self._room = tuple(13 - len(view.played_by(seat)) - len(self._known[seat]) for seat in self.others)
        self._splits: dict[tuple[int, Shares], dict[Shares, int]] = {}

    def exist(self) -> bool:
        return self._fit({suit: len(cards) for suit, cards in self._free.items()}, self._room)

    def strongest(self, seat: Seat, suit: Suit) -> list[Card]:
        """The longest and highest holding that `seat` could have in `suit`."""
        place, free = self.others.index(seat), self._free[suit]
        count = 0 if suit in self._voids[place] else min(len(free), self._room[place])
        while count:
            left = {each: len(cards) - count * (each is suit) for each, cards in self._free.items()}
            if self._fit(left, tuple(room - count * (at == place) for at, room in enumerate(self._room))):
                break
            count -= 1
        return free[:count] + [card for card in self._known[seat] if card.suit is suit]

    def sample(self, rng: Random) -> Deal:
        """One of the deals that fit, each as likely as any other."""
        view, room = self._view, self._room
        hands = {seat: [*view.played_by(seat), *self._known.get(seat, view.hand)] for seat in Seat}
        for index, suit in enumerate(SUITS):
            ways = self._ways(index, room)
            [split] = rng.choices(list(ways), list(ways.values()))
            cards = rng.sample(self._free[suit], len(self._free[suit]))
            for seat, count in zip(self.others, split, strict=True):
                hands[seat] += [cards.pop() for _ in range(count)]
            room = _less(room, split)
        return Deal(hands)

    def _fit(self, counts: dict[Suit, int], room: Shares) -> bool:
        """Whether the cards can be shared out: each group of seats needs room for the suits others lack."""
        for size in (0, 1, 2):
            for group in combinations(range(3), size):
                rest = [voids for place, voids in enumerate(self._voids) if place not in group]
                forced = sum(count for suit, count in counts.items() if all(suit in voids for voids in rest))
                if forced > sum(room[place] for place in group):
                    return False
        return min(room) >= 0

    def _ways(self, index: int, room: Shares) -> dict[Shares, int]:
        """For each split of one suit, how many layouts of it and the later suits have that split."""
        if (index, room) not in self._splits:
            size, ways = len(self._free[SUITS[index]]), {}
            for split in self._possible_splits(SUITS[index], room):
                later = sum(self._ways(index + 1, _less(room, split)).values()) if index < 3 else 1
                ways[split] = comb(size, split[0]) * comb(size - split[0], split[1]) * later
            self._splits[index, room] = ways
        return self._splits[index, room]

    def _possible_splits(self, suit: Suit, room: Shares) -> Iterator[Shares]:
        size = len(self._free[suit])
        most = [0 if suit in voids else space for voids, space in zip(self._voids, room, strict=True)]
        for first in range(min(size, most[0]) + 1):
            for second in range(min(size - first, most[1]) + 1):
                if size - first - second <= most[2]:
                    yield first, second, size - first - second


def _less(room: Shares, taken: Shares) -> Shares:
    return tuple(space - count for space, count in zip(room, taken, strict=True))
