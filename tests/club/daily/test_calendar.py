from collections import Counter
from datetime import date, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest

from whist import Card, Seat
from whist.club.daily import calendar, deals

DAY = date(2026, 3, 10)


def at(moment):
    return datetime.fromisoformat(moment).timestamp()


def days_ago(*counts):
    return [DAY - timedelta(count) for count in counts]


def test_a_secret_and_a_day_give_these_cards_in_every_release():
    hand = deals.dealt_hand(deals.seed_for("secret", DAY), 1)
    assert (str(hand.deal), hand.dealer, str(hand.turned)) == (
        "N:82.J9865.9752.32 AT.AT432.QT43.A6 K9543.KQ.K86.754 QJ76.7.AJ.KQJT98",
        "W",
        "CJ",
    )


def test_each_secret_day_and_hand_has_its_own_deal():
    seeds = [deals.seed_for(secret, day) for secret in "ab" for day in days_ago(0, 1)]
    assert len({deals.dealt_hand(seed, number).deal for seed in seeds for number in (1, 2, 3)}) == 12


def test_the_deal_passes_left_and_turns_the_dealers_last_card():
    hands = [deals.dealt_hand("seed", number) for number in range(1, 6)]
    assert [hand.dealer for hand in hands] == [hands[0].dealer.after(step) for step in range(5)]
    assert all(hand.turned in hand.deal[hand.dealer] and hand.trump is hand.turned.suit for hand in hands)


def test_no_seat_is_favoured_with_the_first_deal_or_a_card():
    hands = [deals.dealt_hand(deals.seed_for("secret", day), 1) for day in days_ago(*range(400))]
    holders = Counter(seat for hand in hands for seat in Seat if Card.parse("SA") in hand.deal[seat])
    for counts in (holders, Counter(hand.dealer for hand in hands)):
        assert all(70 < counts[seat] < 130 for seat in Seat)


@pytest.mark.parametrize(
    ("zone", "moment", "day", "seconds"),
    [
        ("UTC", "2026-03-10T23:59:59Z", "2026-03-10", 1),
        ("UTC", "2026-03-11T00:00:00Z", "2026-03-11", 24 * 3600),
        ("Pacific/Auckland", "2026-03-10T11:00:00Z", "2026-03-11", 24 * 3600),
        ("Asia/Kathmandu", "2026-03-10T18:00:00Z", "2026-03-10", 15 * 60),
        ("Europe/London", "2026-03-29T00:00:00Z", "2026-03-29", 23 * 3600),
        ("Europe/London", "2026-10-24T23:00:00Z", "2026-10-25", 25 * 3600),
        # Chile's clocks skip midnight in spring, and in autumn go back from it.
        ("America/Santiago", "2024-09-08T03:59:00Z", "2024-09-07", 60),
        ("America/Santiago", "2024-04-07T02:59:00Z", "2024-04-06", 3660),
    ],
)
def test_the_day_turns_at_the_zones_midnight_through_clock_changes(zone, moment, day, seconds):
    now, zone, day = at(moment), ZoneInfo(zone), date.fromisoformat(day)
    assert (calendar.day_at(now, zone), calendar.seconds_left(now, zone)) == (day, seconds)
    assert calendar.day_at(now + seconds - 0.5, zone) == day
    assert calendar.day_at(now + seconds, zone) == day + calendar.ONE_DAY


@pytest.mark.parametrize(
    ("finished", "current", "best"),
    [((), 0, 0), ((0,), 1, 1), ((1, 2), 2, 2), ((2, 3), 0, 2), ((0, 1, 3, 4, 5), 2, 3), ((-1, 0), 1, 2)],
)
def test_a_streak_waits_for_today_and_breaks_on_a_missed_day(finished, current, best):
    assert calendar.streak(days_ago(*finished), DAY) == (current, best)
