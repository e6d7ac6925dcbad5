from collections import Counter
from itertools import combinations, product
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from whist import Side
from whist.club.drives.movements import Movement, next_seating, sitting_out

SIZES = range(4, 49)


def next_round(movement, players, past, movers, starters):
    return next_seating(movement, tuple(players), tuple(past), tuple(movers), tuple(starters))


def seatings(movement, players, rounds):
    rng, past = Random(players), []
    for _ in range(rounds):
        movers = [rng.choice(list(Side)) for _ in past[-1]] if past else []
        past.append(next_round(movement, range(players), past, movers, range(players)))
    return past


def meetings(past):
    fours = [four for seating in past for four in seating]
    partners = Counter(frozenset(pair) for four in fours for pair in (four[0::2], four[1::2]))
    return partners, Counter(frozenset(pair) for four in fours for pair in product(four[0::2], four[1::2]))


@pytest.mark.slow
@pytest.mark.parametrize("movement", Movement)
def test_everyone_has_one_seat_a_round_and_rests_no_oftener_than_the_others(movement):
    for players in [*SIZES[:20], 46, 48][:: 2 if movement is Movement.PARTNERS else 1]:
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
        after = next_round(Movement.PROGRESSIVE, range(players), past, movers, range(players))
        at = {
            player: (table, seat % 2) for table, four in enumerate(after) for seat, player in enumerate(four)
        }
        for table, (four, side) in enumerate(zip(past[-1], movers, strict=True)):
            (up, down), stay = (four[0::2], four[1::2]) if side is Side.NS else (four[1::2], four[0::2])
            assert (at[up][0], at[down][0]) == ((table + 1) % len(after), (table - 1) % len(after))
            assert {at[player] for player in stay} == {(table, 0), (table, 1)}


def test_winners_stay_partners_and_the_two_losers_who_arrive_play_together():
    for players in SIZES[::4]:
        rng, past = Random(players), seatings(Movement.SEMI_PARTNER, players, 3)
        losers = [rng.choice(list(Side)) for _ in past[-1]]
        after = next_round(Movement.SEMI_PARTNER, range(players), past, losers, range(players))
        moved = [four[side is Side.EW :: 2] for four, side in zip(past[-1], losers, strict=True)]
        for table, (four, side) in enumerate(zip(after, losers, strict=True)):
            assert four[side is Side.NS :: 2] == past[-1][table][side is Side.NS :: 2]
            assert four[side is Side.EW :: 2] == (moved[table - 1][0], moved[(table + 1) % len(after)][1])


@pytest.mark.parametrize("players", [6, 7, 10, 11, 14, 15, 22])
def test_a_round_robin_with_no_perfect_schedule_repeats_no_partners_while_others_are_left(players):
    partners, _ = meetings(seatings(Movement.ROUND_ROBIN, players, 12))
    assert len(partners) == min(partners.total(), players * (players - 1) // 2)


def test_when_one_of_an_even_number_of_pairs_withdraws_the_rest_still_meet_once_each():
    for pairs in (4, 6, 8):
        for rounds, gone in product(range(1, pairs - 1), range(pairs)):
            past, starters = seatings(Movement.PARTNERS, 2 * pairs, rounds), range(2 * pairs)
            while len(past) < pairs - 1:
                past.append(
                    next_round(Movement.PARTNERS, [p for p in starters if p // 2 != gone], past, (), starters)
                )
            assert set(meetings(past)[1].values()) == {1}


def evening(movement, starters, changes):
    """Each round's players, past and seats. A change adds that many, or takes away the one at that index."""
    size = 2 if movement is Movement.PARTNERS else 1
    units, past, come, rng = list(range(starters // size)), [], starters // size, Random(starters)
    for change in [0, *changes]:
        if change > 0:
            units, come = [*units, *range(come, come + change)], come + change
        elif change < 0 and (len(units) - 1) * size >= 4:
            units.pop(change % len(units))
        players = [unit * size + step for unit in units for step in range(size)]
        movers = [rng.choice(list(Side)) for _ in past[-1]] if past else []
        seating = next_round(movement, players, past, movers, range(starters // size * size))
        yield players, list(past), seating
        past.append(seating)


CHANGES = st.lists(st.sampled_from([0, 0, 0, 1, 2, -1, -2, -5]), max_size=8)


@pytest.mark.slow
@given(st.sampled_from(Movement), st.integers(4, 30), CHANGES)
def test_whoever_comes_and_goes_the_tables_are_full_and_those_who_have_rested_least_sit_out(
    movement, size, changes
):
    for players, past, seating in evening(movement, size, changes):
        seated = [player for four in seating for player in four]
        assert len(seated) == len(set(seated) & set(players)) == len(players) // 4 * 4
        rests = Counter(player for each in past for player in sitting_out(each, players))
        assert all(rests[out] <= min(rests[p] for p in seated) for out in sitting_out(seating, players))
        assert movement is not Movement.PARTNERS or all(
            four[2:] == (four[0] ^ 1, four[1] ^ 1) for four in seating
        )


def pairings(units):
    if not units:
        yield []
    for other in units[1:]:
        yield from ([(units[0], other), *rest] for rest in pairings([u for u in units[1:] if u != other]))


@pytest.mark.slow
@settings(max_examples=60)
@given(st.sampled_from([Movement.ROUND_ROBIN, Movement.PARTNERS]), st.integers(4, 9), CHANGES)
def test_no_round_repeats_a_meeting_that_its_players_could_have_avoided(movement, size, changes):
    """Checked against every way of pairing those who are seated: partners, or with fixed pairs opponents."""
    in_pairs = movement is Movement.PARTNERS
    for _, past, seating in evening(movement, size * (1 + in_pairs), changes):
        met = meetings(past)[in_pairs]
        chosen = (
            [four[:2] for four in seating] if in_pairs else [p for f in seating for p in (f[::2], f[1::2])]
        )
        if len(chosen) <= 4:
            ways = pairings([player for pair in chosen for player in pair])
            repeats = [sum(met[frozenset(pair)] for pair in way) for way in (chosen, *ways)]
            assert repeats[0] == min(repeats)


def test_among_seatings_with_new_partners_the_one_with_new_opponents_is_chosen():
    first, second = seatings(Movement.ROUND_ROBIN, 18, 2)
    assert set(meetings([first, second])[1].values()) == {1}
