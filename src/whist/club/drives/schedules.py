"""Round robins in which everyone partners everyone once and opposes everyone twice.

Each is one first round, to which every later round adds 1 all round a ring. That is a whole schedule if every
distance round the ring occurs once between partners and twice between opponents. These were found by a
backtracking search, and the tests count every meeting. With 4n players the last stays outside the ring. With
4n + 1, player 0 sits out first. Nine have no such ring, and turn on a three by three grid.
"""

_FIRST_ROUNDS = {
    4: "3-1-0-2",
    5: "2-1-3-4",
    8: "7-2-0-3 4-1-6-5",
    9: "1-3-2-6 4-5-8-7",
    12: "11-2-0-8 5-1-6-4 7-3-9-10",
    13: "2-4-3-11 1-8-5-10 7-6-12-9",
    16: "15-2-0-9 3-4-6-14 11-1-12-5 8-7-10-13",
    17: "6-4-7-15 10-5-12-9 3-13-11-16 2-1-14-8",
    20: "19-4-0-6 10-1-13-15 11-3-12-9 2-5-17-16 7-8-14-18",
    21: "19-13-20-16 7-11-12-18 1-9-10-17 2-4-6-15 3-8-5-14",
    24: "23-12-0-20 5-4-8-14 16-6-21-15 2-10-3-22 9-11-13-18 1-17-7-19",
    25: "10-8-11-24 13-5-17-18 14-20-16-23 12-1-19-9 4-6-15-21 2-3-7-22",
    28: "27-20-0-21 10-7-26-22 16-8-24-17 23-1-25-11 13-2-19-15 4-14-9-18 5-3-12-6",
    29: "26-3-27-19 12-13-24-28 17-10-25-15 1-16-5-22 2-6-11-8 7-4-14-23 18-9-21-20",
    32: "31-9-0-27 17-20-25-24 8-5-11-15 2-10-21-19 3-22-4-29 14-6-16-26 18-1-23-7 13-12-30-28",
    33: "15-5-16-25 18-1-21-20 4-7-6-31 3-10-24-32 23-11-27-29 19-14-26-30 9-2-17-12 8-22-13-28",
    36: "35-21-0-27 15-5-16-7 22-18-34-29 20-1-24-23 14-4-17-32 2-6-12-11 9-3-25-30 19-8-28-26 10-13-31-33",
    37: "2-20-3-36 1-14-7-33 16-18-21-27 19-28-23-35 4-5-15-32 17-10-25-13 9-8-22-30 6-12-31-29 24-11-26-34",
    40: "39-22-0-27 9-19-30-23 29-21-36-34 3-7-20-38 10-4-13-15 26-2-28-16 1-31-17-37 24-8-25-18 "
    "11-12-35-32 5-6-14-33",
    41: "29-18-30-32 5-14-35-40 13-24-17-33 10-6-15-23 34-11-37-36 1-19-3-27 2-9-8-21 4-16-22-26 "
    "20-12-39-25 31-7-38-28",
    44: "43-39-0-42 1-13-22-27 5-18-15-34 28-7-33-26 37-9-38-17 32-4-41-21 12-2-14-6 10-23-25-35 "
    "24-20-31-40 3-8-16-19 30-11-36-29",
    45: "7-20-8-34 36-32-42-43 9-29-12-33 5-6-14-39 1-10-38-27 19-4-37-23 11-16-13-40 17-2-24-22 "
    "15-21-30-44 25-3-41-35 18-26-28-31",
    48: "47-25-0-41 15-33-18-42 31-10-32-30 43-2-45-12 29-13-34-26 1-14-7-37 20-5-28-17 6-40-35-44 "
    "3-22-24-36 4-21-11-46 8-16-23-27 19-9-38-39",
}


def round_of(players: int, number: int) -> tuple[tuple[int, ...], ...]:
    """Round `number`, from 0: North, East, South and West at each table. After a cycle it starts again."""
    ring = players if players % 4 else players - 1

    def moved(player: int) -> int:
        if players == 9:
            return (player + number) % 3 + (player // 3 + number // 3) % 3 * 3
        return player if player == ring else (player + number) % ring

    return tuple(
        tuple(moved(int(each)) for each in four.split("-")) for four in _FIRST_ROUNDS[players].split()
    )


def round_of_pairs(pairs: int, number: int) -> tuple[tuple[int, ...], ...]:
    """Round `number` for fixed pairs, where players 0 and 1 are a pair, and so on.

    The pairs turn in a ring, round the last pair or, with an odd number, round the pair that sits out.
    """
    ring = pairs - 1 + pairs % 2
    meetings = [((number + step) % ring, (number - step) % ring) for step in range(1, ring // 2 + 1)]
    if ring < pairs:
        meetings.append((ring, number % ring) if number % 2 else (number % ring, ring))
    return tuple((2 * ns, 2 * ew, 2 * ns + 1, 2 * ew + 1) for ns, ew in meetings)
