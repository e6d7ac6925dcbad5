"""A seat's view, turned into the positions that the networks read."""

from __future__ import annotations

from collections.abc import Iterable
from functools import lru_cache

import numpy as np

from whist.players.hard import position as at
from whist.players.hard.position import Ints
from whist.rules.cards import PACK, SUITS, Card, Suit
from whist.rules.seats import SEATS
from whist.rules.view import View


def _numbering(trump: Suit | None) -> dict[Card, int]:
    suits = sorted(SUITS, key=lambda suit: suit is not trump)
    return {card: 16 * suits.index(card.suit) + 14 - card.rank for card in PACK}


NUMBERS = {trump: _numbering(trump) for trump in (*SUITS, None)}


class History:
    """The viewer is seat 0, and the other seats' hands are left empty."""

    def __init__(self, view: View) -> None:
        self.numbers = NUMBERS[view.trump]
        self.plays = tuple(map(self.numbers.__getitem__, view.plays))
        dealer = (SEATS.index(view.dealer) - SEATS.index(view.seat)) % 4
        opening = (dealer, view.trump is not None, self.mask([view.turned] if view.turned else []))
        self._rows = _rows(opening, self.plays)
        self.played = [0] * 4
        """The cards that each seat has played."""
        for row, card in zip(self._rows, self.plays, strict=False):
            self.played[row[at.TURN]] |= 1 << card
        self.now: Ints = np.array(self._rows[-1:], np.int64)
        """The present position, as a batch of one."""
        self.now[0, at.DEALT] = self.mask(view.hand) | self.played[0]

    def before(self) -> Ints:
        """The position before each card played, with no hand filled in."""
        return np.array(self._rows, np.int64)[:-1]

    def mask(self, cards: Iterable[Card]) -> int:
        return sum(1 << self.numbers[card] for card in cards)


# Enough for the four seats of one table, each of which asks again a trick later.
@lru_cache(maxsize=256)
def _rows(opening: tuple[int, bool, int], plays: tuple[int, ...]) -> tuple[list[int], ...]:
    """The position before the first card and after each one."""
    if not plays:
        row = [0] * at.COLUMNS
        at.start(row, *opening)
        return (row,)
    earlier = _rows(opening, plays[:-1])
    row = earlier[-1].copy()
    at.play(row, plays[-1])
    return (*earlier, row)
