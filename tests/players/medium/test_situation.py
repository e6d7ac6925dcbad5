import pytest

from tests.players.positions import ordinary_views, position
from whist import Card, Seat, Suit, View
from whist.players.medium.situation import Situation


def chances(view, name):
    """That the seat on the left, partner and the seat on the right hold a card."""
    situation, card = Situation(view), Card.parse(name)
    return [guess[card.suit].chances[situation.out[card.suit].index(card)] for guess in situation.guesses]


def test_a_seat_that_drops_the_highest_card_out_is_read_as_having_no_more():
    west, _, east = Situation(position("432.K94.876.432", "H5 H2 HA HQ")).guesses
    assert west[Suit.HEARTS].ruffs > 0.7
    assert east[Suit.HEARTS].ruffs < 0.3


def test_a_fourth_hand_that_does_not_win_is_read_as_having_nothing_higher():
    view = position("432.943.876.432", "H5 H2 HJ H6")
    assert chances(view, "HA")[0] < chances(view, "HT")[0] / 2


def test_the_turned_card_is_placed_with_the_dealer():
    hand = position("432.K987.876.654").hand
    assert chances(View(Seat.SOUTH, Seat.EAST, Suit.SPADES, hand, turned=Card.parse("SK")), "SK") == [0, 0, 1]


@pytest.mark.slow
def test_every_unseen_card_is_somewhere_and_never_in_a_known_void():
    for view in ordinary_views()[::10]:
        for card in view.unseen:
            found = chances(view, str(card))
            assert sum(found) == pytest.approx(1)
            seats = [view.seat.after(step) for step in (1, 2, 3)]
            assert not any(c for c, seat in zip(found, seats, strict=True) if card.suit in view.voids(seat))
