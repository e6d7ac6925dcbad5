"""Compiled rule-based players for the network to meet: a beginner and a club player.

Every card here is a set of one. A higher card is a lower bit.
"""

from __future__ import annotations

import numpy as np

from whist.lab.training.simulator import card_in, compiled, count
from whist.players.hard import position as at
from whist.players.hard.position import ACES, SUIT, Ints

ACE, KING, QUEEN, JACK, TEN, NINE = (1 << rank for rank in range(6))


@compiled
def top(cards: int) -> int:
    return cards & -cards


@compiled
def bottom(cards: int) -> int:
    while cards & (cards - 1):
        cards &= cards - 1
    return cards


@compiled
def suit_of(cards: int) -> int:
    """The first suit that has any of `cards`, or any of the flags of a set of habits; else nothing."""
    for shift in range(0, 64, 16):
        if cards >> shift & 0x7FFF:
            return SUIT << shift
    return 0


@compiled
def longest(cards: int) -> int:
    best = 0
    for shift in range(0, 64, 16):
        if count(cards & SUIT << shift) > count(best):
            best = cards & SUIT << shift
    return best


@compiled
def smallest(cards: int) -> int:
    """The card of lowest rank in any suit."""
    for rank in range(12, -1, -1):
        if cards & ACES << rank:
            return top(cards & ACES << rank)
    return 0


@compiled
def beginner(row: Ints) -> int:
    """Second hand low, third hand high, the longest suit, and trumps from five."""
    seat, place, legal = row[at.TURN], row[at.COUNT] & 3, at.playable(row)
    trumps = SUIT * row[at.HAS_TRUMPS]
    if place == 0:
        out = row[at.UNPLAYED] & ~legal
        draws = count(row[at.DEALT + seat] & trumps) >= 5 and legal & trumps != 0 and out & trumps != 0
        cards = legal & trumps if draws or not legal & ~trumps else longest(legal & ~trumps)
        return bottom(cards) if out & suit_of(cards) & (top(cards) - 1) else top(cards)
    winners = 0 if row[at.WINNER] == seat ^ 2 else legal & row[at.BEATING]
    if not legal & row[at.LED]:
        return bottom(winners) or smallest(legal & ~trumps) or bottom(legal)
    if place == 1 or not winners:
        return bottom(legal)
    return top(winners) if place == 2 else bottom(winners)


@compiled
def proper_lead(row: Ints, shift: int) -> int:
    """The conventional card to lead in one suit."""
    seat = row[at.TURN]
    cards, unplayed = (row[at.DEALT + seat] & row[at.UNPLAYED]) >> shift & SUIT, row[at.UNPLAYED] >> shift
    if unplayed & SUIT != SUIT:
        returns = row[at.HABITS + (seat ^ 2)] >> shift & at.OPENED_IT != 0
        second = top(unplayed & (unplayed - 1) & SUIT)
        solid = top(cards) == second and top(unplayed & -2 * second) & cards != 0
        high = top(cards) == top(unplayed) or (returns and count(cards) == 2) or (solid and not returns)
        return (top(cards) if high else bottom(cards)) << shift
    if cards & KING and cards & (ACE | QUEEN):
        return KING << shift
    if cards & ACE and row[at.HAS_TRUMPS] and (count(cards) >= 5 or cards & (QUEEN | JACK) == QUEEN | JACK):
        return ACE << shift
    if top(cards) in (QUEEN, JACK) and cards & 7 * top(cards) == 7 * top(cards):
        return top(cards) << shift
    if count(cards) <= 2:
        return top(cards) << shift
    while count(cards) > 4:
        cards ^= bottom(cards)
    return bottom(cards) << shift


@compiled
def suit_to_lead(row: Ints) -> int:
    seat, hand = row[at.TURN], at.playable(row)
    trumps, partner = SUIT if row[at.HAS_TRUMPS] else 0, row[at.HABITS + (seat ^ 2)]
    left, right = row[at.HABITS + (seat ^ 1)], row[at.HABITS + (seat ^ 3)]
    out = row[at.UNPLAYED] & ~hand
    to_draw = out & trumps != 0 and not left & right & at.VOID
    wanted = partner & at.OPENED_IT != 0 or partner & at.ECHOED * (ACES - 1) != 0
    if hand & trumps and to_draw and (wanted or count(row[at.DEALT + seat] & trumps) >= 5):
        return trumps
    best, best_merit = trumps, -99
    for shift in range(16 * row[at.HAS_TRUMPS], 64, 16):
        cards = hand & SUIT << shift
        if not cards:
            continue
        merit = 2 * count(cards) + count(cards & 15 * ACES)
        started = row[at.UNPLAYED] >> shift & SUIT != SUIT
        merit += 9 * (started and top(cards) == top(row[at.UNPLAYED] & SUIT << shift))
        merit += 8 * (partner >> shift & at.OPENED_IT != 0)
        merit += 3 * (row[at.HABITS + seat] >> shift & at.OPENED_IT != 0)
        merit -= 3 * ((left | right) >> shift & at.OPENED_IT != 0)
        if partner >> shift & at.VOID:
            merit += 8 if out & trumps and not partner & at.VOID else -4
        if to_draw and ((left | right) >> shift & at.VOID or not out & SUIT << shift):
            merit -= 14
        if merit > best_merit:
            best, best_merit = SUIT << shift, merit
    return best


@compiled
def lowest_equal(row: Ints, card: int, cards: int) -> int:
    """The lowest of `cards` that touches `card`."""
    while True:
        below = top(row[at.UNPLAYED] & suit_of(card) & -2 * card)
        if not below & cards:
            return card
        card = below


@compiled
def follow(row: Ints, cards: int) -> int:
    seat, place, beating = row[at.TURN], row[at.COUNT] & 3, row[at.BEATING] & row[at.LED]
    winners, out = cards & beating, row[at.UNPLAYED] & row[at.LED] & ~cards
    ace = row[at.LED] & ACES
    low, partner_wins = bottom(cards), row[at.WINNER] == seat ^ 2
    if winners and place == 3 and not partner_wins:
        return bottom(winners)
    if winners and place < 3:
        high = lowest_equal(row, top(winners), winners)
        is_master = not out & (high - 1)
        if place == 1:
            on_honour = beating < TEN * ace - ace
            second_round = row[at.HABITS + seat] & ace != 0
            splits = high != top(winners) and count(out & (high - 1)) <= 1
            if splits or (is_master and (on_honour or second_round)):
                return high
        elif not partner_wins or (out & beating & ~(high - 1) and beating >= TEN * ace - ace):
            finesses = winners & 7 * ace == (ACE | QUEEN) * ace and out & KING * ace != 0
            return QUEEN * ace if finesses else high
    strong = row[at.DEALT + seat] & SUIT * row[at.HAS_TRUMPS]
    unled = not (row[at.HABITS + seat] | row[at.HABITS + (seat ^ 2)]) & 1
    calls = count(strong) >= 5 and count(strong & 15) >= 2 and unled and ace != 1
    if calls and not row[at.HABITS + seat] & (ace | at.ECHOED * ACES):
        signal = bottom(cards ^ low)
        if signal > NINE * ace and not signal & beating:
            return signal
    return low


@compiled
def discard(row: Ints, hand: int) -> int:
    best, best_cost = bottom(hand), 99
    for shift in range(16 * row[at.HAS_TRUMPS], 64, 16):
        cards = hand & SUIT << shift
        if not cards:
            continue
        above = count(row[at.UNPLAYED] & SUIT << shift & (top(cards) - 1))
        cost = count(cards) + 2 * max(0, 3 - above) + 12 * (above < 3 and count(cards) == above + 1)
        cost += 20 * (lowest_equal(row, top(cards), cards) == bottom(cards) and above == 0)
        if cost < best_cost:
            best, best_cost = bottom(cards), cost
    return best


@compiled
def club(row: Ints) -> tuple[int, int]:
    """The club player's card, and all the cards that are conventional once their suit is chosen."""
    seat, place, legal = row[at.TURN], row[at.COUNT] & 3, at.playable(row)
    if place == 0:
        proper = 0
        for shift in range(0, 64, 16):
            if legal >> shift & SUIT:
                proper |= proper_lead(row, shift)
        return proper & suit_to_lead(row), proper
    if legal & row[at.LED]:
        card = follow(row, legal)
        return card, card
    ruff = bottom(legal & row[at.BEATING])
    is_master = not row[at.UNPLAYED] & row[at.LED] & row[at.BEATING]
    if row[at.WINNER] == seat ^ 2:
        ruff *= place == 2 and not is_master and count(legal & SUIT) <= 3
    elif place == 1 and not is_master:
        ruff *= count(legal & SUIT) <= 3
    proper = ruff
    for shift in range(16 * row[at.HAS_TRUMPS], 64, 16):
        proper |= bottom(legal & SUIT << shift)
    return ruff or discard(row, legal), proper


@compiled
def advise(rows: Ints) -> Ints:
    """By position: the beginner's card, the club player's card, and the conventional cards."""
    advice = np.empty((3, len(rows)), np.int64)
    for index in range(len(rows)):
        advice[0, index] = beginner(rows[index])
        advice[1, index], advice[2, index] = club(rows[index])
    return advice


@compiled
def proper_equals(rows: Ints, cards: Ints, proper: Ints) -> Ints:
    """For each card number, that of a conventional card that touches it, else of the lowest that does."""
    equals = np.empty_like(cards)
    for index in range(len(rows)):
        row, card = rows[index], 1 << cards[index]
        alike = at.playable(row) & (row[at.BEATING] if card & row[at.BEATING] else ~row[at.BEATING])
        lowest, other = lowest_equal(row, card, alike), proper[index] & alike & suit_of(card)
        equals[index] = card_in(other if other and lowest_equal(row, other, alike) == lowest else lowest)
    return equals
