"""Hands stopped part-way, under every kind of trumps."""

from random import Random

from whist import Seat
from whist.rules.deal import shuffled_pack
from whist.rules.trumps import Trumps


def random_hand(seed, plays):
    """Seeds take turns at a turned card, trumps with no turned card, and no-trumps."""
    rng = Random(seed)
    trumps = (Trumps.LAST_CARD, Trumps.ALTERNATE, Trumps.OFF)[seed % 3]
    hand = trumps.deal(shuffled_pack(rng), rng.choice(list(Seat)), 1 + seed % 4)
    for _ in range(plays):
        hand = hand.play(rng.choice(hand.legal_cards))
    return hand
