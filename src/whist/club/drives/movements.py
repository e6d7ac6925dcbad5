"""Who sits where in each round. A player is the number of their scorecard, from 0."""

from collections import Counter
from collections.abc import Sequence
from enum import StrEnum

from whist.club.drives import schedules
from whist.rules.seats import Side

Four = tuple[int, ...]
"""The players at one table: North, East, South and West."""
Seating = tuple[Four, ...]
"""A round's tables. Whoever is at none sits out."""


class Movement(StrEnum):
    PROGRESSIVE = "progressive"
    PARTNERS = "partners"
    ROUND_ROBIN = "round_robin"


def sitting_out(seating: Seating, players: Sequence[int]) -> list[int]:
    return sorted(set(players).difference(*seating))


def next_seating(
    movement: Movement, players: Sequence[int], past: Sequence[Seating], movers: Sequence[Side]
) -> Seating:
    """The round after those `past`. `movers` has the side that leaves each table of a progressive drive."""
    if movement is Movement.PROGRESSIVE:
        return _progressive(players, past, movers)
    schedule = _round_robin if movement is Movement.ROUND_ROBIN else _partners
    return tuple(tuple(players[each] for each in four) for four in schedule(len(players), len(past)))


def _round_robin(players: int, number: int) -> Seating:
    if players % 4 < 2:
        return schedules.round_of(players, number)
    # No perfect schedule exists, so people sit out in turn and the rest follow that of the full tables.
    spare = players % 4
    out = {(number * spare + step) % players for step in range(spare)}
    playing = [player for player in range(players) if player not in out]
    return tuple(tuple(playing[each] for each in four) for four in schedules.round_of(len(playing), number))


def _partners(players: int, number: int) -> Seating:
    """Players 0 and 1 are a pair, and so on. The pairs turn in a ring, round the last or round a bye."""
    pairs = players // 2
    ring = pairs - 1 + pairs % 2
    meetings = [((number + step) % ring, (number - step) % ring) for step in range(1, ring // 2 + 1)]
    if ring < pairs:
        meetings.append((ring, number % ring) if number % 2 else (number % ring, ring))
    return tuple((2 * ns, 2 * ew, 2 * ns + 1, 2 * ew + 1) for ns, ew in meetings)


def _progressive(players: Sequence[int], past: Sequence[Seating], movers: Sequence[Side]) -> Seating:
    last = past[-1] if past else ()
    going = [four[0::2] if side is Side.NS else four[1::2] for four, side in zip(last, movers, strict=True)]
    chairs: list[int] = []
    for table, four in enumerate(last):
        chairs += [player for player in four if player not in going[table]]
        chairs += [going[table - 1][0], going[(table + 1) % len(last)][1]]
    chairs += sitting_out(last, players)
    for gone in [player for player in chairs if player not in players]:
        chairs[chairs.index(gone)] = chairs[-1]
        chairs.pop()
    seated = len(chairs) - len(chairs) % 4
    chairs, waiting = chairs[:seated], chairs[seated:]
    if past:
        rests = Counter(player for seating in past for player in sitting_out(seating, players))
        due = sorted(chairs, key=lambda player: (rests[player], player))
        relief = dict(zip(due, waiting, strict=False))
        chairs = [relief.get(player, player) for player in chairs]
    return tuple(tuple(chairs[start : start + 4]) for start in range(0, len(chairs), 4))
