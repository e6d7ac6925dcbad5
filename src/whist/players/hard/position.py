"""A hand in progress as one row of integers, and the rule that plays a card on it.

A card is `16 * suit + rank`, with the ace as rank 0 and trumps as suit 0, and a set of cards is a bit
mask. `play` branches only on the place in the trick, so that the same code runs on a list, on a `Batch`
of NumPy rows, and compiled in the training simulator. In a browser NumPy's default integer has 32 bits, too
few for a set of cards: so card numbers are always `int64`, and no truth value is multiplied by a constant
of more bits.
"""

from __future__ import annotations

from typing import Any

import numpy as np
from numpy.typing import NDArray

Ints = NDArray[np.int64]
Floats = NDArray[np.float32]

SUIT = 0x1FFF
ACES = 0x0001_0001_0001_0001
ALL_CARDS = SUIT * ACES

# The columns of a row. The first four names have one for each seat, and WON has one for each side.
DEALT = 0  # The seat's thirteen cards.
HABITS = 4  # A word of flags for each suit: what the seat has done in it.
SHOWN = 8  # A word of flags for each suit: how high the seat has played in it, and when.
DENIED = 12  # Cards that a sound player would have preferred to one that the seat played.
WON = 16  # Tricks.
TURN = 18  # The seat to play.
COUNT = 19  # How many cards have been played.
WINNER = 20  # The seat that is winning the trick.
DEALER = 21
HAS_TRUMPS = 22  # 0 at no-trumps, else 1.
UNPLAYED = 23  # The cards not yet played.
LED = 24  # The whole suit that was led, or nothing before a lead.
BEATING = 25  # The cards that would head the trick.
TURNED = 26  # The card turned up, or nothing.
COLUMNS = 27

# A word of HABITS. In this suit, the seat has:
PLAYED = 0b1111  # played so many cards, a bit for each of the first four
VOID = 1 << 4  # shown out
LED_IT = 1 << 5  # led
OPENED_IT = 1 << 6  # led before anyone else did
FIRST_LEAD = 1 << 7  # made its first lead of the hand
LED_AGAIN = 1 << 8  # led twice
DISCARDED = 1 << 9  # thrown a card on another suit
FIRST_DISCARD = 1 << 10  # made its first discard of the hand
RUFFED_IT = 1 << 11  # ruffed a lead
DID_NOT_RUFF = 1 << 12  # shown out and left the trick to the opponents
ECHOED = 1 << 13  # lost a trick with a card that it had denied, as in a call for trumps
DID_NOT_WIN = 1 << 14  # followed third or fourth, and left the opponents a trick that it might head

# A word of SHOWN. In this suit, the seat has:
HONOURS = 0b11111  # played these of the ace to the ten
LED_HIGH = 1 << 5  # first led the ten or higher
LED_LOW = 1 << 6  # first led the five or lower
LED_EARLY = 1 << 7  # first led within four tricks
SECOND_LOW = 1 << 8  # played under the lead as second hand
SECOND_HIGH = 1 << 9  # covered the lead as second hand
THIRD_HIGH = 1 << 10  # headed the trick as third hand
HELD_UP = 1 << 11  # headed a trick with a card that it had denied
DISCARDED_AGAIN = 1 << 12  # discarded twice
THREW_HIGH = 1 << 13  # lost a trick with the eight or higher
LED_LAST = 1 << 14  # made its latest lead


def start(row: Any, dealer: Any, has_trumps: Any, turned: Any) -> None:
    """Set a row of zeros to the moment before the first lead."""
    row[DEALER], row[HAS_TRUMPS], row[TURNED] = dealer, has_trumps, turned
    row[TURN] = row[WINNER] = (dealer + 1) & 3
    row[UNPLAYED] = row[BEATING] = ALL_CARDS


def playable(row: Any) -> Any:
    """The cards that the seat on turn may play."""
    hand = row[DEALT + row[TURN]] & row[UNPLAYED]
    following = hand & row[LED]
    return following | hand * (following == 0)


def play(row: Any, card: Any) -> None:
    """The seat on turn plays `card`."""
    seat, place, bit = row[TURN], row[COUNT] & 3, 1 << card
    suit = SUIT << (card & 48)
    beating = suit & (bit - 1) | SUIT * row[HAS_TRUMPS] * (card > 15)
    if place == 0:
        remember_lead(row, seat, card)
        row[WINNER], row[LED], row[BEATING] = seat, suit, beating
    else:
        winner, was_beating = row[WINNER], row[BEATING]
        wins = (was_beating & bit) != 0
        remember_reply(row, seat, card, wins)
        row[WINNER] = winner + wins * (seat - winner)
        row[BEATING] = was_beating + wins * (beating - was_beating)
    if place == 3:
        row[WON + (row[WINNER] & 1)] += 1
        row[TURN], row[LED], row[BEATING] = row[WINNER], 0, ALL_CARDS
    else:
        row[TURN] = (seat + 1) & 3
    row[UNPLAYED] ^= bit
    row[COUNT] += 1


def remember_lead(row: Any, seat: Any, card: Any) -> None:
    """Note what an onlooker learns from a lead."""
    rank, shift = card & 15, card & 48
    habits, shown = row[HABITS + seat], row[SHOWN + seat]
    anyone = row[HABITS] | row[HABITS + 1] | row[HABITS + 2] | row[HABITS + 3]
    before = habits >> shift
    led_before = before & LED_IT != 0

    in_suit = (before << 1 | 1) & PLAYED | LED_IT | LED_AGAIN * led_before
    in_suit |= OPENED_IT * (anyone >> shift & LED_IT == 0) | FIRST_LEAD * (habits & LED_IT * ACES == 0)
    row[HABITS + seat] = habits | in_suit << shift

    first_lead = LED_HIGH * (rank < 5) | LED_LOW * (rank > 8) | LED_EARLY * (row[COUNT] < 16)
    heights = 1 << rank & HONOURS | LED_LAST | first_lead * (led_before == 0)
    heights |= HELD_UP * (row[DENIED + seat] >> card & 1)
    row[SHOWN + seat] = shown & ~(LED_LAST * ACES) | heights << shift


def remember_reply(row: Any, seat: Any, card: Any, wins: Any) -> None:
    """Note what an onlooker learns from any later card of a trick."""
    place, led, beating, rank, shift = row[COUNT] & 3, row[LED], row[BEATING], card & 15, card & 48
    habits, denied = row[HABITS + seat], row[DENIED + seat]
    before, was_denied, follows = habits >> shift, denied >> card & 1, led >> card & 1
    shows_out, loses = 1 - follows, 1 - wins
    discards, ruffs = shows_out & loses, shows_out & wins
    gives_up, lower = loses & (row[WINNER] ^ seat), SUIT << shift & -2 << card

    in_suit = (before << 1 | 1) & PLAYED | ECHOED * (was_denied & loses)
    in_suit |= discards * (DISCARDED | FIRST_DISCARD * (habits & DISCARDED * ACES == 0))
    heights = 1 << rank & HONOURS | HELD_UP * (was_denied & wins) | THREW_HIGH * (loses & (rank < 7))
    heights |= DISCARDED_AGAIN * (discards & (before & DISCARDED != 0))
    denied |= loses * lower | (ruffs | (place == 3)) * (lower & beating)
    if place == 1:
        heights |= follows * (SECOND_LOW * loses | SECOND_HIGH * wins)
    else:
        passed_over = (gives_up & follows) * (beating & led)
        in_suit |= DID_NOT_WIN * (passed_over != 0)
        denied |= passed_over
    if place == 2:
        heights |= THIRD_HIGH * (follows & wins)

    in_led_suit = shows_out * (VOID | RUFFED_IT * ruffs | DID_NOT_RUFF * gives_up)
    row[HABITS + seat] = habits | in_suit << shift | in_led_suit * (led & ACES)
    row[SHOWN + seat] |= heights << shift
    row[DENIED + seat] = denied


class Batch:
    """Many rows that read and write like one: a column, or one column for each row, gives an array.

    Rows that play together lie side by side in memory, and share a COUNT, which is read as one number.
    """

    def __init__(self, rows: Ints) -> None:
        self._rows, self._cells, self._starts = rows, rows.reshape(-1), np.arange(0, rows.size, COLUMNS)

    def __getitem__(self, column: int | Ints) -> int | Ints:
        if isinstance(column, int):
            return int(self._rows[0, COUNT]) if column == COUNT else self._rows[:, column].copy()
        cells: Ints = self._cells[self._starts + column]
        return cells

    def __setitem__(self, column: int | Ints, values: int | Ints) -> None:
        if isinstance(column, int):
            self._rows[:, column] = values
        else:
            self._cells[self._starts + column] = values
