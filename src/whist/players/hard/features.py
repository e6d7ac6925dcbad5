"""What the networks see of a position, in training and in play alike.

Everything is given suit by suit, from the seat on turn. Ranks count down among the unplayed cards, so a
master king looks like an ace: such a rank is called a slot. Inputs are built as 16-bit words of flags.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray

from whist.players.hard import position as at
from whist.players.hard.position import Ints

Words = NDArray[np.uint16]

# The words that a network reads for each suit. Where there are several, seats run clockwise.
# Name, place                Bits    What they hold
# Both networks:
TRICK = 0  #                 0-12    the slots that would head the trick, or none before a lead
CAN_WIN = 1 << 13  #         13      the seat on turn holds one of them
MASTERS_IT = 1 << 14  #      14      it holds them all
MOMENT = 1  #                0-10    its place in the trick, one bit of four, and how far the hand has gone
PARTNER_WINS = 1 << 11  #    11      partner is winning the trick
LEFT_WINS = 1 << 12  #       12      the seat on the left is
NO_TRUMPS = 1 << 13  #       13      the hand has no trumps
IS_LED = 1 << 14  #          14      this suit was led
IS_TRUMPS = 1 << 15  #       15      this suit is trumps
# The policy:
HAND = 2  #                  0-12    the seat's slots; 13-15, which other seat still has the turned card
LENGTHS = 3  #               0-7     how many cards the seat holds; 8-15, how many are unseen
HABITS = slice(4, 8)  #      0-14    `position.HABITS` for each seat
SHOWN = slice(8, 11)  #      0-14    `position.SHOWN` for each other seat
DENIED = slice(11, 14)  #    0-12    the unseen slots that each other seat has denied
TURNED = slice(11, 13)  #    13-15   above those, the turned card's slot if it is among the top six
# The critic:
HANDS = slice(2, 6)  #       0-12    each seat's slots; 13-15, whether it is longer than each other seat
ALL_LENGTHS = slice(6, 8)  # 0-7     how many cards a seat holds; 8-15, how many its partner holds

OWN_INPUTS, OPEN_INPUTS = 16 * DENIED.stop, 16 * ALL_LENGTHS.stop
CARD_OUTPUTS = 16
"""A network scores a card as the sum of its slot's output and of one for each of three roles it may have."""

_CLOCKWISE = (np.arange(4)[:, None] + np.arange(4)) % 4
_THREE_BITS_A_WORD = np.array([0, 3], np.uint16)[:, None, None]


def _levels(size: int, steps: Iterable[int]) -> Words:
    """For each number below `size`, a flag for every step that it reaches."""
    reached = (np.arange(size)[:, None] >= np.array(list(steps))).sum(axis=1)
    return np.asarray((1 << reached) - 1, np.uint16)


def _byte_slots() -> Words:
    """By a byte of unplayed cards and a byte of cards, the latter with the played ranks closed up."""
    unplayed, cards = np.divmod(np.arange(1 << 16), 256)
    kept = unplayed & cards
    slots = sum((kept >> bit & 1) << np.bitwise_count(unplayed & (1 << bit) - 1) for bit in range(8))
    return np.asarray(slots, np.uint16)


def _fourth_best() -> Words:
    holdings = np.arange(1 << 13, dtype=np.uint16)
    for _ in range(3):
        holdings &= holdings - 1
    return holdings & -holdings


_CARDS_AT_LEAST = _levels(14, range(1, 9))
_OUT_AT_LEAST = _levels(14, (1, 2, 3, 4, 5, 6, 8, 10))
# By the number of cards played: the place in the trick, and how far the hand has gone.
_MOMENT = 1 << np.arange(53) % 4 | _levels(53, (4, 12, 20, 28, 36, 40, 44)) << 4
_BYTE_SLOTS = _byte_slots()
# By holding in a suit, one card of it.
_LOWEST = np.array([1 << holding.bit_length() >> 1 for holding in range(1 << 13)], np.uint16)
_FOURTH = _fourth_best()


def by_suit(cards: Ints) -> Words:
    """Sets of cards, each split into four words along a new last axis."""
    return np.ascontiguousarray(cards, "<i8")[..., None].view("<u2")


def bits(words: Words) -> NDArray[np.uint8]:
    """The last axis of words, spread into sixteen times as many zeros and ones."""
    flat = np.ascontiguousarray(words, "<u2").reshape(-1).view(np.uint8)
    return np.unpackbits(flat, bitorder="little").reshape(*words.shape[:-1], 16 * words.shape[-1])


class Observations:
    """A batch of positions as the seats on turn see them. Arrays are indexed by position, then suit."""

    def __init__(self, rows: Ints) -> None:
        self.rows = rows
        self._seats = _CLOCKWISE[rows[:, at.TURN]]
        self._each = np.arange(len(rows))[:, None]
        self.unplayed = by_suit(rows[:, at.UNPLAYED])
        self._low_byte, self._high_byte = self.unplayed << 8, self.unplayed & 0xFF00
        self._low_count = np.bitwise_count(self._low_byte)
        self.hand = self.slots(rows[self._each[:, 0], at.DEALT + rows[:, at.TURN]])
        self._beating = self.slots(rows[:, at.BEATING])
        self._led = by_suit(rows[:, at.LED]) != 0

    def slots(self, cards: Ints) -> Words:
        """The slots of the unplayed ones among `cards`, which may have more axes in front."""
        words = by_suit(cards)
        low, high = (
            _BYTE_SLOTS.take(self._low_byte | words & 255),
            _BYTE_SLOTS.take(self._high_byte | words >> 8),
        )
        return np.asarray(low | high << self._low_count)

    @cached_property
    def choices(self) -> Words:
        """The slots worth telling apart: of legal cards that touch, only the lowest."""
        following = self.hand * self._led
        legal = np.where(following.any(axis=1, keepdims=True), following, self.hand)
        last_winner = self._beating & ~(self._beating >> 1)
        return np.asarray(legal & (~(legal >> 1) | last_winner))

    @property
    def choice_count(self) -> Ints:
        return np.asarray(np.bitwise_count(self.choices.view(np.int64))[:, 0], np.int64)

    def real_choices(self) -> Iterator[tuple[Ints, Observations]]:
        """The positions that offer more than one choice, in parts that fit the processor's cache."""
        found = np.flatnonzero(self.choice_count > 1)
        for first in range(0, len(found), 512):
            # All that has been worked out is indexed by position, so a part need not work it out again.
            part, some = found[first : first + 512], object.__new__(Observations)
            vars(some).update({name: values.take(part, axis=0) for name, values in vars(self).items()})
            some._each = self._each[: len(part)]
            yield part, some

    def choice_of(self, cards: Ints) -> Words:
        """For at most one legal card in each suit of each position, the choice that stands for it."""
        return self._choice_at(self.slots(cards))

    def _choice_at(self, slot: Words) -> Words:
        below = self.choices & -slot
        return below & -below

    def roles(self) -> Words:
        """By position, suit and role: the lowest card, the cheapest winner and the fourth best."""
        cheapest, fourth = _LOWEST[self.hand & self._beating], self._choice_at(_FOURTH[self.hand])
        return np.stack([_LOWEST[self.hand], cheapest, fourth], axis=-1)

    def cards(self, choices: Ints) -> Ints:
        """The card at a `16 * suit + slot` for each position, or at several in a batch of one."""
        ranks = bits(self.unplayed[self._each, choices[:, None] >> 4]).cumsum(axis=1, dtype=np.int8)
        return np.asarray((choices & 48) + (ranks > (choices & 15)[:, None]).argmax(axis=1), np.int64)

    def by_seat(self, column: int) -> Ints:
        """One of the rows' groups of four columns, by seat clockwise from the one on turn, then position."""
        return np.asarray(self.rows[self._each, column + self._seats].T)

    def policy_inputs(self) -> Words:
        """The policy's inputs, by suit and position. They depend on no other seat's cards."""
        rows, words = self.rows, np.empty((OWN_INPUTS // 16, len(self.rows), 4), np.uint16)
        held = np.bitwise_count(self.hand)
        unseen = np.bitwise_count(self.unplayed) - held
        turned = self.slots(rows[:, at.TURNED]) & ~self.hand
        dealer = ((rows[:, at.DEALER] - rows[:, at.TURN]) & 3).astype(np.uint16)[:, None]
        words[TRICK], words[MOMENT] = self._trick(), self._moment()
        words[HAND] = self.hand | (turned != 0) * (np.uint16(1 << 12) << dealer)
        words[LENGTHS] = _CARDS_AT_LEAST[held] | _OUT_AT_LEAST[unseen] << 8
        words[HABITS] = by_suit(self.by_seat(at.HABITS))
        words[SHOWN] = by_suit(self.by_seat(at.SHOWN)[1:])
        words[DENIED] = self.slots(self.by_seat(at.DENIED)[1:]) & ~self.hand
        words[TURNED] |= (turned >> _THREE_BITS_A_WORD) << 13
        return words.transpose(2, 1, 0)

    def critic_inputs(self) -> Words:
        """The critic's inputs, by suit and position: all four hands."""
        words = np.empty((OPEN_INPUTS // 16, len(self.rows), 4), np.uint16)
        hands = self.slots(self.by_seat(at.DEALT))
        counts = np.bitwise_count(hands)
        words[TRICK], words[MOMENT] = self._trick(), self._moment()
        words[HANDS] = hands
        for step in (1, 2, 3):
            words[HANDS] |= (counts > counts[_CLOCKWISE[step]]) * np.uint16(1 << 12 + step)
        words[ALL_LENGTHS] = _CARDS_AT_LEAST[counts[:2]] | _CARDS_AT_LEAST[counts[2:]] << 8
        return words.transpose(2, 1, 0)

    def _trick(self) -> Any:
        following = self._led.any(axis=1, keepdims=True)
        can_win = (self.hand & self._beating) != 0
        masters_it = (self._beating & ~self.hand) == 0
        return following * (self._beating | can_win * np.uint16(CAN_WIN) | masters_it * np.uint16(MASTERS_IT))

    def _moment(self) -> Any:
        rows = self.rows
        winner = (rows[:, at.WINNER] - rows[:, at.TURN]) & 3
        common = _MOMENT[rows[:, at.COUNT]] | (winner == 2) * PARTNER_WINS | (winner == 1) * LEFT_WINS
        words = (common | (1 - rows[:, at.HAS_TRUMPS]) * NO_TRUMPS)[:, None] | self._led * IS_LED
        words[:, 0] |= rows[:, at.HAS_TRUMPS] * IS_TRUMPS
        return words
