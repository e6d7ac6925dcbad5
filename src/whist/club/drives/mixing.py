"""Choosing a round from who has met whom, where no perfect schedule fits.

Those who have sat out least sit out. Within that, new partners come first and new opponents second. The
search shuffles the players into chairs and swaps two at a time while that helps, and keeps the best of
several shuffles. It is seeded by the round's number, so printed movement cards come true.
"""

from collections import Counter
from collections.abc import Callable, Sequence
from itertools import combinations
from random import Random

Tables = tuple[tuple[int, ...], ...]

_REPEATED_PARTNER = 10_000
"""What partnering someone again costs, where opposing them again costs 1."""
_EFFORT = 4000
"""Roughly how many swaps are tried in one pass over all the shuffles. Small drives get more shuffles."""


def seat_players(players: Sequence[int], past: Sequence[Tables], rests: Counter[int]) -> Tables:
    partnered, opposed = _meetings(players, past)

    def cost(four: Sequence[int]) -> int:
        north, east, south, west = four
        opponents = opposed[north][east] + opposed[north][west] + opposed[south][east] + opposed[south][west]
        return _REPEATED_PARTNER * (partnered[north][south] + partnered[east][west]) + opponents

    return _cheapest(players, 4, cost, rests, Random(len(past)))


def seat_pairs(players: Sequence[int], past: Sequence[Tables], rests: Counter[int]) -> Tables:
    """Players 0 and 1 are a pair, and so on. The even one stands for the pair in the search."""
    _, opposed = _meetings(players, past)
    meetings = _cheapest(players[::2], 2, lambda two: opposed[two[0]][two[1]], rests, Random(len(past)))
    return tuple((ns, ew, ns + 1, ew + 1) for ns, ew in meetings)


def _meetings(players: Sequence[int], past: Sequence[Tables]) -> tuple[list[list[int]], list[list[int]]]:
    """How often each two players have been partners, and how often opponents."""
    fours = [four for tables in past for four in tables]
    size = max(map(max, [players, *fours])) + 1
    partnered, opposed = ([[0] * size for _ in range(size)] for _ in range(2))
    for four in fours:
        for one, other in combinations(range(4), 2):
            counts = partnered if other - one == 2 else opposed
            counts[four[one]][four[other]] += 1
            counts[four[other]][four[one]] += 1
    return partnered, opposed


def _cheapest(
    players: Sequence[int], size: int, cost: Callable[[Sequence[int]], int], rests: Counter[int], rng: Random
) -> Tables:
    """The players at tables of `size`, at the lowest total `cost` that the search finds."""
    found = []
    for _ in range(max(2, _EFFORT // len(players) ** 2)):
        # Those who have sat out least come last, where there are too few to fill a table.
        chairs = sorted(rng.sample(players, len(players)), key=lambda player: -rests[player])
        tables = _improved([chairs[at : at + size] for at in range(0, len(chairs), size)], size, cost, rests)
        found.append((sum(map(cost, tables)), tables))
        if found[-1][0] == 0:
            break
    return min(found)[1]


def _improved(
    groups: list[list[int]], size: int, cost: Callable[[Sequence[int]], int], rests: Counter[int]
) -> Tables:
    """Swap players until no swap lowers the cost, and return the full tables. A short group sits out."""

    def price(group: list[int]) -> int:
        return cost(group) if len(group) == size else 0

    chairs = [(group, at) for group in groups for at in range(len(group))]
    has_improved = True
    while has_improved:
        has_improved = False
        for (one, here), (other, there) in combinations(chairs, 2):
            if len(other) < size and rests[one[here]] != rests[other[there]]:
                continue
            before = price(one) + price(other)
            one[here], other[there] = other[there], one[here]
            if price(one) + price(other) < before:
                has_improved = True
            else:
                one[here], other[there] = other[there], one[here]
    return tuple(tuple(group) for group in groups if len(group) == size)
