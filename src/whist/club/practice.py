"""Hands that were dealt elsewhere."""

from random import Random, SystemRandom

from whist.rules.deal import Deal
from whist.rules.hand import Hand
from whist.rules.seats import SEATS, Seat
from whist.rules.trumps import Trumps


def hand_from_deal(deal: Deal, dealer: Seat | None, trumps: Trumps, rng: Random | None = None) -> Hand:
    """The first hand of a game whose shuffle happened to give `deal`, so that the trump rule can apply."""
    rng = rng or SystemRandom()
    dealer = dealer or rng.choice(SEATS)
    piles = [rng.sample(deal[dealer.after(step)], 13) for step in (1, 2, 3, 4)]
    return trumps.deal([card for cards in zip(*piles, strict=True) for card in cards], dealer)
