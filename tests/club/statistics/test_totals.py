from random import Random
from statistics import mean, pstdev

import pytest

from tests.tables import table_where
from whist import Honours, Rules, Seat, Trumps
from whist.club.statistics.luck import luck
from whist.club.statistics.totals import RECENT_GAMES, CountedHand, split, totals
from whist.club.tables.formats import Category
from whist.rules.deal import shuffled_pack

HAND = CountedHand("easy", False, 8, 2, 0, 0, 2, 0, None, 3, False, 1, 4)


def games(outcomes):
    return [HAND._replace(game_won=outcome == "W") for outcome in outcomes]


def test_nothing_played_has_no_rates():
    empty = totals([])
    assert (empty.games, empty.win_rate, empty.tricks_per_hand, empty.best_streak) == (0, None, None, 0)
    assert luck([]) == {}


def test_hands_count_before_their_game_ends():
    found = totals([HAND, HAND._replace(tricks=6, points_for=2, honour_points=2, points_against=1)])
    assert (found.games, found.hands, found.hands_won, found.tricks_per_hand) == (0, 2, 1, 7)
    assert (found.points_for, found.points_against, found.honour_points) == (4, 1, 2)


@pytest.mark.parametrize(("outcomes", "current", "best"), [("WWWLW", 1, 3), ("WL", 0, 1), ("LWW", 2, 2)])
def test_streaks_are_runs_of_games_won(outcomes, current, best):
    found = totals([hand for game in games(outcomes) for hand in (HAND, game)])
    assert (found.current_streak, found.best_streak) == (current, best)
    assert found.win_rate == outcomes.count("W") / len(outcomes)


def test_recent_form_ends_with_the_latest_game():
    recent = totals(games("W" * 30 + "L")).recent
    assert [game.won for game in recent] == [True] * (RECENT_GAMES - 1) + [False]


def test_assisted_games_count_apart_and_levels_add_up_to_all():
    easy, hard, helped = games("WWL")
    found = split([easy, hard._replace(category="hard"), helped._replace(assisted=True)])
    assert {name: each.games for name, each in found.items() if each.games} == {
        "all": 2,
        "easy": 1,
        "hard": 1,
        "assisted": 1,
    }
    assert found["all"].current_streak == 2


def test_a_hand_is_recorded_from_each_seats_side():
    def has_honours(table):
        return table.finished and table.finished[-1].tally.honour_points.ns

    hand = table_where(has_honours, rules=Rules(honours=Honours.CAPPED)).finished[-1]
    records = {seat: CountedHand.of(hand, seat, Category.EASY) for seat in Seat}
    south, east = records[Seat.SOUTH], records[Seat.EAST]
    assert south.tricks + east.tricks == 13
    assert south.points_for == east.points_against == max(0, south.tricks - 6) + south.honour_points
    assert south.honour_points > east.honour_points == 0
    for field, in_the_pack in {"trumps": 13, "aces": 4, "high_cards": 16, "had_turned_card": 1}.items():
        assert sum(getattr(record, field) for record in records.values()) == in_the_pack


@pytest.mark.parametrize(
    ("rule", "dealer", "turned"),
    [
        (Trumps.LAST_CARD, Seat.SOUTH, True),
        (Trumps.LAST_CARD, Seat.WEST, False),
        (Trumps.ALTERNATE, Seat.SOUTH, None),
    ],
)
def test_the_trumps_that_chance_predicts_are_those_of_real_shuffles(rule, dealer, turned):
    rng = Random(0)
    hands = [rule.deal(shuffled_pack(rng), dealer) for _ in range(1500)]
    dealt = [sum(card.suit is hand.trump for card in hand.deal[Seat.SOUTH]) for hand in hands]
    found = luck([HAND._replace(trumps=count, had_turned_card=turned) for count in dealt])["trumps"]
    assert found.dealt == pytest.approx(mean(dealt))
    assert found.expected == pytest.approx(mean(dealt), abs=0.09)
    assert found.margin == pytest.approx(1.96 * pstdev(dealt) / len(dealt) ** 0.5, rel=0.06)


def test_no_trump_hands_count_for_high_cards_alone():
    found = luck([HAND._replace(trumps=None, had_turned_card=None)])
    assert {name: each.expected for name, each in found.items()} == {"high_cards": 4, "aces": 1}
