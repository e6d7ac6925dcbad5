"""Who sits where in each round. A player is the number of their movement card, from 0."""

from collections import Counter
from collections.abc import Sequence
from enum import StrEnum
from functools import lru_cache

from whist.club.drives import mixing, schedules
from whist.rules.seats import Side

Four = tuple[int, ...]
"""The players at one table: North, East, South and West."""
Seating = tuple[Four, ...]
"""A round's tables. Whoever is at none sits out."""


class Movement(StrEnum):
    PROGRESSIVE = "progressive"
    SEMI_PARTNER = "semi_partner"
    PARTNERS = "partners"
    ROUND_ROBIN = "round_robin"

    @property
    def follows_scores(self) -> bool:
        """Whether the seats depend on who won the last round."""
        return self in (Movement.PROGRESSIVE, Movement.SEMI_PARTNER)


def sitting_out(seating: Seating, players: Sequence[int]) -> list[int]:
    return sorted(set(players).difference(*seating))


def rests_of(players: Sequence[int], past: Sequence[Seating]) -> Counter[int]:
    """Each player's turns at sitting out. A round that they missed counts as one, as in their score."""
    return Counter(player for seating in past for player in sitting_out(seating, players))


# Cached because printing the movement cards works out every round that is still to come.
@lru_cache(maxsize=1024)
def next_seating(
    movement: Movement,
    players: tuple[int, ...],
    past: tuple[Seating, ...],
    movers: tuple[Side, ...],
    starters: tuple[int, ...],
) -> Seating:
    """The round after those `past`, for a drive that began with `starters` and now has `players`.

    Where the movement follows the scores, `movers` has the side that leaves each table.
    """
    rests = rests_of(players, past)
    if movement.follows_scores:
        return _moved(movement, players, past[-1] if past else (), movers, rests)
    if scheduled := _by_schedule(movement, players, past, starters, rests):
        return scheduled
    return (mixing.seat_pairs if movement is Movement.PARTNERS else mixing.seat_players)(players, past, rests)


def rotated_seating(movement: Movement, players: Sequence[int], number: int) -> Seating:
    """Round `number`, from 0, of a fixed schedule. It is perfect for pairs, and for 4n or 4n + 1 players."""
    if movement is Movement.PARTNERS:
        tables = schedules.round_of_pairs(len(players) // 2, number)
    else:
        spare = len(players) % 4
        resting = {(number * spare + step) % len(players) for step in range(spare)} if spare > 1 else set()
        players = [player for at, player in enumerate(players) if at not in resting]
        tables = schedules.round_of(len(players), number)
    return tuple(tuple(players[each] for each in four) for four in tables)


def _by_schedule(
    movement: Movement,
    players: Sequence[int],
    past: Sequence[Seating],
    starters: Sequence[int],
    rests: Counter[int],
) -> Seating | None:
    """The next round of the perfect schedule that the drive began with, if there is one and it still fits.

    It can outlast a withdrawal, since those who would have met the leavers can sit out instead.
    """
    if movement is Movement.ROUND_ROBIN and len(starters) % 4 > 1:
        return None
    *earlier, coming = (rotated_seating(movement, starters, number) for number in range(len(past) + 1))
    tables = tuple(four for four in coming if set(four) <= set(players))
    turns = [rests[player] + all(player not in four for four in tables) for player in players]
    was_followed = all(set(played) <= set(planned) for played, planned in zip(past, earlier, strict=True))
    fits = set(players) <= set(starters) and len(tables) == len(players) // 4 and max(turns) - min(turns) <= 1
    return tables if was_followed and fits else None


def _moved(
    movement: Movement, players: Sequence[int], last: Seating, movers: Sequence[Side], rests: Counter[int]
) -> Seating:
    """At each table one pair splits: North or East goes up a table, and South or West down."""
    going = [four[0::2] if side is Side.NS else four[1::2] for four, side in zip(last, movers, strict=True)]
    chairs: list[int] = []
    partners: list[int] = []
    for table, four in enumerate(last):
        one, other = (player for player in four if player not in going[table])
        up, down = going[table - 1][0], going[(table + 1) % len(last)][1]
        if movement is Movement.PROGRESSIVE:
            chairs += [one, other, up, down]
        else:
            chairs += [up, one, down, other] if movers[table] is Side.NS else [one, up, other, down]
            partners += [one, other]
    chairs += sitting_out(last, players)
    for gone in [player for player in chairs if player not in players]:
        chairs[chairs.index(gone)] = chairs[-1]
        chairs.pop()
    if last:
        chairs = _with_rests_shared(chairs, rests, partners)
    return tuple(tuple(chairs[start : start + 4]) for start in range(0, len(chairs) - 3, 4))


def _with_rests_shared(chairs: list[int], rests: Counter[int], partners: Sequence[int]) -> list[int]:
    """The full tables' chairs, once those who have sat out least have given theirs to the spare players.

    Among equals, `partners` are the last to be split up.
    """
    seated = len(chairs) - len(chairs) % 4
    chairs, spare = chairs[:seated], chairs[seated:]
    due = sorted(chairs + spare, key=lambda p: (rests[p], p in partners, p in spare, p))[: len(spare)]
    relief = zip((p for p in due if p not in spare), (p for p in spare if p not in due), strict=True)
    swaps = dict(relief)
    return [swaps.get(player, player) for player in chairs]
