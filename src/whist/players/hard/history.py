"""A seat's view, turned into the positions that the networks read."""

from __future__ import annotations

from collections.abc import Iterable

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
        self.plays = [self.numbers[card] for card in view.plays]
        row = [0] * at.COLUMNS
        dealer = (SEATS.index(view.dealer) - SEATS.index(view.seat)) % 4
        at.start(row, dealer, view.trump is not None, self.mask([view.turned] if view.turned else []))
        self._before = []
        self.played = [0] * 4
        """The cards that each seat has played."""
        for card in self.plays:
            self._before.append(row.copy())
            self.played[row[at.TURN]] |= 1 << card
            at.play(row, card)
        row[at.DEALT] = self.mask(view.hand) | self.played[0]
        self.now: Ints = np.array([row])
        """The present position, as a batch of one."""

    def before(self) -> Ints:
        """The position before each card played, with no hand filled in."""
        return np.array(self._before, np.int64).reshape(-1, at.COLUMNS)

    def mask(self, cards: Iterable[Card]) -> int:
        return sum(1 << self.numbers[card] for card in cards)
