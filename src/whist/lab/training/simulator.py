"""Deals and plays many hands at once: the rule in `players.hard.position`, compiled."""

from __future__ import annotations

from collections.abc import Callable
from typing import TypeVar, cast

import numpy as np
from numba import njit
from numba.extending import register_jitable

from whist.players.hard import position as at
from whist.players.hard.position import Ints

for _function in (at.start, at.playable, at.play, at.remember_lead, at.remember_reply):
    register_jitable(_function)

_PACK = np.array([16 * suit + rank for suit in range(4) for rank in range(13)])

_Function = TypeVar("_Function", bound=Callable[..., object])


def compiled(function: _Function) -> _Function:
    """Numba's `njit`, keeping the function's type."""
    return cast(_Function, njit(function))


def deal(hands: int, rng: np.random.Generator, no_trumps: float = 0.0, unturned: float = 0.0) -> Ints:
    """Fresh positions. The given shares are at no-trumps, and have trumps but no turned card."""
    packs = rng.permuted(np.tile(_PACK, (hands, 1)), axis=1)
    kind = rng.random(hands)
    # Trumps are always suit 0, so the suits are renamed to make the last card one. Where no card is
    # turned the dealer is owed no trump.
    is_turned = kind >= no_trumps + unturned
    packs ^= (packs[:, 51:] & 48) * is_turned[:, None]
    rows = np.zeros((hands, at.COLUMNS), np.int64)
    rows[:, at.DEALT : at.DEALT + 4] = (1 << packs).reshape(hands, 13, 4).sum(axis=1)
    at.start(at.Batch(rows), 3, kind >= no_trumps, is_turned << packs[:, 51])
    return rows


@compiled
def play(rows: Ints, cards: Ints) -> None:
    """Play one card in every position."""
    for index in range(len(rows)):
        at.play(rows[index], cards[index])


@compiled
def count(cards: int) -> int:
    total = 0
    while cards:
        cards &= cards - 1
        total += 1
    return total


@compiled
def card_in(bit: int) -> int:
    """The card in a set of one."""
    return count(bit - 1)


@compiled
def any_of(cards: int, chance: float) -> int:
    """One of `cards`, as a set of one, picked by a number from 0 up to 1."""
    for _ in range(int(chance * count(cards))):
        cards &= cards - 1
    return cards & -cards


@compiled
def random_cards(rows: Ints, chances: np.ndarray) -> Ints:
    """A legal card for every position, each picked by a number from 0 up to 1."""
    cards = np.empty(len(rows), np.int64)
    for index in range(len(rows)):
        cards[index] = card_in(any_of(at.playable(rows[index]), chances[index]))
    return cards
