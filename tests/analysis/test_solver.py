from random import Random

import pytest

from whist import Deal, Hand, Seat, Suit
from whist.analysis.solver import exact_tricks


def minimax(hand, side):
    if hand.is_over:
        return hand.tricks_won(side)
    choose = max if hand.turn.side is side else min
    return choose(minimax(hand.play(card), side) for card in hand.legal_cards)


@pytest.mark.parametrize("played", range(40, 52))
def test_the_solver_agrees_with_trying_every_line(played):
    rng = Random(played)
    hand = Hand(Deal.shuffled(rng), rng.choice(list(Seat)), rng.choice([*Suit, None]))
    for _ in range(played):
        hand = hand.play(rng.choice(hand.legal_cards))
    assert exact_tricks(hand) == {card: minimax(hand.play(card), hand.turn.side) for card in hand.legal_cards}


def test_thirteen_trumps_take_every_trick():
    deal = Deal.parse("N:AKQJT98765432... .AKQJT98765432.. ..AKQJT98765432. ...AKQJT98765432")
    assert set(exact_tricks(Hand(deal, Seat.WEST, Suit.SPADES)).values()) == {13}
    assert set(exact_tricks(Hand(deal, Seat.NORTH, Suit.SPADES)).values()) == {0}
