from functools import reduce

from whist import Card, Deal, Hand, Seat, Suit

DEAL = "N:AQ75.K8643.J4.92 KJ3.Q9.AK8765.Q4 T94.A5.9.AKJT763 862.JT72.QT32.85"


def played(leader, plays="", deal=DEAL, turned=None):
    """Hearts are trumps."""
    hand = Hand(Deal.parse(deal), Seat(leader).right, Suit.HEARTS, turned and Card.parse(turned))
    return reduce(Hand.play, map(Card.parse, plays.split()), hand)


def true_layout(hand):
    return {card: seat for seat in Seat if seat is not hand.turn for card in hand.held(seat)}
