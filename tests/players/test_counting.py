from tests.players.positions import cards, position
from whist import Card, Seat, Suit, View
from whist.players.counting import Count


def test_a_card_becomes_master_when_those_above_it_have_gone():
    count = Count(position("432.Q94.876.432", "H5 HK HA H3"))
    assert count.masters(Suit.HEARTS) == cards("HQ")
    assert count.higher_out(Card.parse("H9")) == 2


def test_cards_touch_across_finished_tricks_but_not_across_the_table():
    assert Count(position("432.KJ4.876.432", "H5 HQ HA H3")).equals(Card.parse("HK")) == cards("HK HJ")
    assert Count(position("432.KJ4.8765.432", "HQ")).equals(Card.parse("HK")) == cards("HK")


def test_a_seat_that_shows_out_may_ruff_unless_there_are_no_trumps():
    with_trumps = Count(position("432.K94.876.432", "H5 D2 HA H3"))
    assert with_trumps.ruffs(Seat.EAST, Suit.HEARTS)
    assert not with_trumps.lacks(Seat.WEST, Suit.HEARTS)
    assert not with_trumps.trumps_drawn
    without = Count(position("432.K94.876.432", "H5 D2 HA H3", trump=None))
    assert without.lacks(Seat.EAST, Suit.HEARTS)
    assert not without.ruffs(Seat.EAST, Suit.HEARTS)
    assert without.trumps_drawn


def test_trumps_are_drawn_when_the_last_one_out_is_partners_turned_card():
    plays = cards("S2 SA S3 S4 SK S5 S6 S7")
    hand = cards("SQ SJ ST S9 H4 H3 H2 D4 D3 D2 C2")
    assert not Count(View(Seat.SOUTH, Seat.NORTH, Suit.SPADES, hand, plays)).trumps_drawn
    assert Count(View(Seat.SOUTH, Seat.NORTH, Suit.SPADES, hand, plays, turned=Card.parse("S8"))).trumps_drawn
