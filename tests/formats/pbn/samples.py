"""Hands and records for the tests of PBN and of what is built on it."""

from random import Random

from whist import Deal, Hand, Seat, Suit
from whist.formats import pbn

DEAL = "N:AK32.Q54.J76.T98 QJ4.AK32.T98.765 T98.J76.AK32.Q43 765.T98.Q54.AKJ2"
# South declares in hearts. East wins the second trick, so the third starts in the middle of its row.
RECORD = f"""[Event "Club night"]
[Board "7"]
[Dealer "N"]
[Deal "{DEAL}"]
[Declarer "S"]
[Contract "2H"]
[Play "W"]
CA C8 C5 C3
HT H4 HK H6
S5 SK SQ S8
"""
PLAYS = "CA C8 C5 C3 HT H4 HK H6 SQ S8 S5 SK"


def random_hand(seed, played=52):
    rng = Random(seed)
    deal, dealer, trump = Deal.shuffled(rng), rng.choice(list(Seat)), rng.choice([*Suit, None])
    turned = next((card for card in deal[dealer] if card.suit is trump), None) if seed % 2 else None
    hand = Hand(deal, dealer, trump, turned)
    for _ in range(played):
        hand = hand.play(rng.choice(hand.legal_cards))
    return hand


def only_board(source):
    reading = pbn.read(source)
    assert (reading.faults, reading.partial) == ([], [])
    [board] = reading.boards
    return board


def plays_of(board):
    return " ".join(map(str, board.plays))
