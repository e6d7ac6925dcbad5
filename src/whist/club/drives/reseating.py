"""Changing a round's seats when people come or go, so that as few as possible have to move."""

from collections.abc import Collection, Sequence

from whist.club.drives.movements import Movement, Seating, rests_of

_PARTNERS_TOGETHER = (0, 2, 1, 3)
"""Chairs are filled in this order, so that a fixed pair sits down opposite each other."""


def with_fewest_moves(
    seating: Seating, players: Sequence[int], past: Sequence[Seating], newcomers: Collection[int]
) -> Seating:
    """`seating`, changed to suit `players`. The last table is added or closed as their number requires.

    Those who have sat out least sit out, and `newcomers` only if nobody else can. Everyone else who has a
    chair keeps it.
    """
    count, rests = len(players) // 4, rests_of(players, past)
    tables = [list(four) for four in seating[:count]] + [[-1] * 4 for _ in range(count - len(seating))]
    seated = {player for four in tables for player in four}
    in_turn = sorted(
        players, key=lambda player: (player in newcomers, rests[player], player in seated, player)
    )
    playing = set(in_turn[len(players) % 4 :])
    standing = sorted(playing - seated)
    for four in tables:
        for chair in _PARTNERS_TOGETHER:
            if four[chair] not in playing:
                four[chair] = standing.pop(0)
    return tuple(map(tuple, tables))


def repeats(movement: Movement, seating: Seating, past: Sequence[Seating]) -> int:
    """How many partnerships of a round robin, or meetings of fixed pairs, have been made before."""

    def meetings(tables: Seating) -> set[frozenset[int]]:
        if movement is Movement.PARTNERS:
            return set(map(frozenset, tables))
        return {frozenset(four[side::2]) for four in tables for side in (0, 1)}

    return 0 if movement.follows_scores else sum(len(meetings(seating) & meetings(each)) for each in past)
