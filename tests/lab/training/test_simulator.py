import numpy as np
import pytest

from whist import Deal, Hand, Seat, Side, Suit
from whist.lab.training import simulator
from whist.players.hard import position as at
from whist.players.hard.history import NUMBERS, History

SEATS, CARDS = list(Seat), {number: card for card, number in NUMBERS[Suit.SPADES].items()}


def cards_in(mask):
    return tuple(card for number, card in CARDS.items() if mask >> number & 1)


def hand_of(row):
    deal = Deal({seat: cards_in(row[at.DEALT + place]) for place, seat in enumerate(SEATS)})
    turned = next(iter(cards_in(row[at.TURNED])), None)
    return Hand(deal, SEATS[row[at.DEALER]], Suit.SPADES if row[at.HAS_TRUMPS] else None, turned)


@pytest.mark.slow
def test_random_play_agrees_with_the_rules_library():
    rng = np.random.default_rng(1)
    rows = simulator.deal(90, rng, no_trumps=1 / 3, unturned=1 / 3)
    plain, hands = rows.copy(), [hand_of(row) for row in rows.tolist()]
    assert len({(hand.trump, hand.turned is None) for hand in hands}) == 3
    for _ in range(52):
        for row, hand in zip(rows.tolist(), hands, strict=True):
            assert SEATS[row[at.TURN]] is hand.turn
            assert cards_in(at.playable(row)) == hand.legal_cards
        cards = simulator.random_cards(rows, rng.random(len(rows)))
        hands = [hand.play(CARDS[card]) for hand, card in zip(hands, cards, strict=True)]
        simulator.play(rows, cards)
        at.play(at.Batch(plain), cards)
        assert np.array_equal(plain, rows), "the search's NumPy rows differ from the compiled ones"
    for row, hand in zip(rows, hands, strict=True):
        assert row[at.WON : at.WON + 2].tolist() == [hand.tricks_won(side) for side in Side]
        seen = History(hand.view(Seat.NORTH)).now[0]
        assert np.array_equal(seen[at.HABITS :], row[at.HABITS :]), "play sees other facts than training"


def test_deals_are_fair():
    rows = simulator.deal(20_000, np.random.default_rng(2), unturned=1)
    shares = (rows[:, at.DEALT : at.DEALT + 4, None] >> np.array(list(CARDS)) & 1).mean(axis=0)
    assert shares == pytest.approx(np.full((4, 52), 0.25), abs=0.015)
