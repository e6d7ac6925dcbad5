from collections import Counter
from itertools import combinations, product
from random import Random

import pytest

from whist import Side
from whist.club.drives.movements import Movement, next_seating, sitting_out

SIZES = range(4, 49)


def seatings(movement, players, rounds):
    rng, past = Random(players), []
    for _ in range(rounds):
        movers = [rng.choice(list(Side)) for _ in past[-1]] if past else []
        past.append(next_seating(movement, range(players), past, movers))
    return past


def meetings(past):
    fours = [four for seating in past for four in seating]
    partners = Counter(frozenset(pair) for four in fours for pair in (four[0::2], four[1::2]))
    return partners, Counter(frozenset(pair) for four in fours for pair in product(four[0::2], four[1::2]))


@pytest.mark.parametrize("movement", Movement)
def test_everyone_has_one_seat_a_round_and_rests_no_oftener_than_the_others(movement):
    for players in SIZES[:: 2 if movement is Movement.PARTNERS else 1]:
        rests = dict.fromkeys(range(players), 0)
        for seating in seatings(movement, players, players + 2):
            assert [len(four) for four in seating] == [4] * (players // 4)
            resting = sitting_out(seating, rests)
            assert sorted([*resting, *(player for four in seating for player in four)]) == list(rests)
            rests |= {player: rests[player] + 1 for player in resting}
            assert max(rests.values()) - min(rests.values()) <= 1, players


def test_a_full_round_robin_has_each_pair_partners_once_and_opponents_twice():
    for players in (size for size in SIZES if size % 4 < 2):
        pairs = list(map(frozenset, combinations(range(players), 2)))
        rounds = players if players % 4 else players - 1
        partners, opponents = meetings(seatings(Movement.ROUND_ROBIN, players, rounds))
        assert (partners, opponents) == (dict.fromkeys(pairs, 1), dict.fromkeys(pairs, 2)), players


def test_partners_stay_together_and_meet_each_other_pair_once():
    for pairs in range(2, 25):
        partners, opponents = meetings(seatings(Movement.PARTNERS, 2 * pairs, pairs - 1 + pairs % 2))
        assert set(partners) == {frozenset((2 * pair, 2 * pair + 1)) for pair in range(pairs)}
        assert list(opponents.values()) == [1] * (2 * pairs * (pairs - 1))


def test_a_progressive_pair_splits_up_and_down_and_those_who_stay_become_opponents():
    for players in SIZES[::4]:
        rng, past = Random(players), seatings(Movement.PROGRESSIVE, players, 3)
        movers = [rng.choice(list(Side)) for _ in past[-1]]
        after = next_seating(Movement.PROGRESSIVE, range(players), past, movers)
        at = {
            player: (table, seat % 2) for table, four in enumerate(after) for seat, player in enumerate(four)
        }
        for table, (four, side) in enumerate(zip(past[-1], movers, strict=True)):
            (up, down), stay = (four[0::2], four[1::2]) if side is Side.NS else (four[1::2], four[0::2])
            assert (at[up][0], at[down][0]) == ((table + 1) % len(after), (table - 1) % len(after))
            assert {at[player] for player in stay} == {(table, 0), (table, 1)}


@pytest.mark.parametrize("movement", Movement)
def test_the_tables_close_up_when_people_leave_or_come(movement):
    for players in SIZES[2::2]:
        past, gone = seatings(movement, players, 2), Random(players).randrange(players // 2)
        for come in (0, 2, 4):
            now = [player for player in range(players + come) if player // 2 != gone]
            seated = [
                p for four in next_seating(movement, now, past, [Side.NS] * len(past[-1])) for p in four
            ]
            assert len(seated) == len(set(seated) & set(now)) == len(now) // 4 * 4
