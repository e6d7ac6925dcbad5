"""The conventions that Hard keeps at the table, compiled, so that the policy learns to play with them.

`players.conventions` states them for a view. A test holds the two together.
"""

from __future__ import annotations

import numpy as np

from whist.lab.training.simulator import compiled, count
from whist.lab.training.sparring import longest, proper_lead, top
from whist.players.hard import position as at
from whist.players.hard.position import ACES, SUIT, Ints

TRUMP_LEAD, PARTNERS_VOID, PARTNERS_SUIT, LONGEST_SUIT, TRICK = range(5)
FINES = np.array([0.2, 0.15, 0.1, 0.04, 0.1], np.float32)
"""The tricks that the policy is docked for each kind of breach."""


@compiled
def opening_leads(rows: Ints) -> Ints:
    """By position, the cards that may open the hand: none once it has begun."""
    leads = np.zeros(len(rows), np.int64)
    for index in np.flatnonzero(rows[:, at.COUNT] == 0):
        row = rows[index]
        hand = at.playable(row)
        most = count(longest(hand))
        for shift in range(16 * row[at.HAS_TRUMPS], 64, 16):
            if count(hand >> shift & SUIT) == most:
                leads[index] |= proper_lead(row, shift)
        if row[at.HAS_TRUMPS] and (count(hand & SUIT) >= 5 or not leads[index]):
            leads[index] |= proper_lead(row, 0)
    return leads


@compiled
def breaches(rows: Ints) -> Ints:
    """By kind of breach and position, the cards that would commit it."""
    found = np.zeros((len(FINES), len(rows)), np.int64)
    for index in range(len(rows)):
        row = rows[index]
        if row[at.LED]:
            found[TRICK, index] = _misplays(row)
        elif row[at.COUNT]:
            _misleads(row, found[:, index])
    return found


@compiled
def _lacks(row: Ints, step: int, suit: int) -> bool:
    """Whether the seat `step` places on is known to hold none of `suit`."""
    out = row[at.UNPLAYED] & ~row[at.DEALT + row[at.TURN]] & suit
    return bool(out == 0 or row[at.HABITS + (row[at.TURN] + step & 3)] & suit & at.VOID * ACES != 0)


@compiled
def _misleads(row: Ints, found: Ints) -> None:
    seat, hand, trumps = row[at.TURN], at.playable(row), SUIT * row[at.HAS_TRUMPS]
    mine, partners, out = row[at.HABITS + seat], row[at.HABITS + (seat ^ 2)], row[at.UNPLAYED] & ~hand
    anyone = row[at.HABITS] | row[at.HABITS + 1] | row[at.HABITS + 2] | row[at.HABITS + 3]
    owed = shorter = losers = 0
    most = count(longest(hand & ~trumps))
    has_fresh_longest = False
    for shift in range(0, 64, 16):
        suit = SUIT << shift
        is_owed = partners >> shift & at.OPENED_IT and not mine >> shift & at.LED_IT
        is_ruffed = suit != trumps and _lacks(row, 3, suit) and not _lacks(row, 3, trumps)
        if is_owed and not _lacks(row, 2, suit) and not is_ruffed:
            owed |= hand & suit
        if suit == trumps:
            continue
        is_helpless = out & suit and _lacks(row, 2, suit) and _lacks(row, 2, trumps)
        if is_helpless and not hand & suit & top(out & suit) - 1:
            losers |= hand & suit
        if not anyone >> shift & at.LED_IT:
            has_fresh_longest |= count(hand & suit) == most
            shorter |= hand & suit * (count(hand & suit) < most)

    found[PARTNERS_VOID] = losers
    if hand & trumps and out & trumps:
        if _lacks(row, 1, trumps) and _lacks(row, 3, trumps):
            found[TRUMP_LEAD], owed = hand & trumps, owed & ~trumps
        elif owed & trumps:
            found[TRUMP_LEAD] = hand & ~trumps
            return
        elif count(hand & trumps) >= 5:
            owed |= hand & trumps * (owed != 0)
    if owed:
        found[PARTNERS_SUIT] = hand & ~owed
    elif has_fresh_longest and not mine & ~trumps & at.OPENED_IT * ACES:
        found[LONGEST_SUIT] = shorter


@compiled
def _misplays(row: Ints) -> int:
    """Giving up the trick in fourth seat, or taking it from a partner who is sure of it."""
    seat, place, legal = row[at.TURN], row[at.COUNT] & 3, at.playable(row)
    if row[at.WINNER] != seat ^ 2:
        return legal & ~row[at.BEATING] if place == 3 else 0
    threats = row[at.UNPLAYED] & ~row[at.DEALT + seat] & row[at.BEATING]
    is_threatened = threats & (SUIT if _lacks(row, 1, row[at.LED]) else row[at.LED]) != 0
    return 0 if place == 2 and is_threatened else legal & row[at.BEATING]
