"""A table's next hand."""

from random import Random

from whist.club.tables.formats import DaySeeds
from whist.club.tables.state import Status, Table
from whist.rules.deal import Deal, shuffled_pack
from whist.rules.game import Game
from whist.rules.hand import Hand
from whist.rules.seats import SEATS, Seat
from whist.rules.trumps import Trumps


def next_hand(table: Table, rng: Random, seeds: DaySeeds) -> Hand:
    preset = table.format.preset_deal
    return preset(table.setup, len(table.finished) + 1, seeds) if preset else shuffled_hand(table, rng)


def shuffled_hand(table: Table, rng: Random) -> Hand:
    """A shuffled hand. The deal passes left during a game or a rubber, and a new one draws its dealer."""
    game, rules = table.game, table.setup.rules
    if game and table.status is Status.HAND_OVER:
        return game.next_hand(rng).hand
    if game and table.in_mid_rubber:
        return rules.trumps.deal(shuffled_pack(rng), game.hand.dealer.left)
    return Game.start(rules, rng).hand


def hand_from_deal(deal: Deal, dealer: Seat | None, trumps: Trumps, rng: Random) -> Hand:
    """A first hand with the cards of `deal`, shuffled into a pack so that the trump rule can turn a card."""
    dealer = dealer or rng.choice(SEATS)
    piles = [rng.sample(deal[dealer.after(step)], 13) for step in (1, 2, 3, 4)]
    return trumps.deal([card for cards in zip(*piles, strict=True) for card in cards], dealer)
