"""Hands for any test: written in a line, or played at random from a seed."""

from random import Random

from hypothesis import strategies as st

from whist import Card, Deal, Hand, Seat, Suit

TEXT = "N:AK84.Q72.T93.J65 QJ3.AK85.J62.T94 T95.J64.AKQ4.Q83 762.T93.875.AK72"
DEAL = Deal.parse(TEXT)


def cards(text):
    return tuple(map(Card.parse, text.split()))


def after(plays, deal=DEAL, dealer="W", trump="S"):
    hand = Hand(deal, Seat(dealer), trump and Suit(trump))
    for card in cards(plays):
        hand = hand.play(card)
    return hand


def random_hand(seed, plays=52):
    """A hand with any trumps or none, and a turned card or none, after so many random legal cards."""
    rng = Random(seed)
    deal, dealer, trump = Deal.shuffled(rng), rng.choice(list(Seat)), rng.choice([*Suit, None])
    turned = next((card for card in deal[dealer] if card.suit is trump), None) if seed % 2 else None
    hand = Hand(deal, dealer, trump, turned)
    for _ in range(plays):
        hand = hand.play(rng.choice(hand.legal_cards))
    return hand


def redealt(hand, deal):
    """The same cards played from another deal."""
    other = Hand(deal, hand.dealer, hand.trump, hand.turned)
    for card in hand.plays:
        other = other.play(card)
    return other


hands_in_play = st.builds(random_hand, st.integers(0, 10**6), st.integers(0, 51))
