"""The next hand of an ordinary table."""

from random import Random

from whist.club.table import Status, Table
from whist.rules.deal import shuffled_pack
from whist.rules.game import Game
from whist.rules.hand import Hand


def shuffled_hand(table: Table, rng: Random | None = None) -> Hand:
    """A fresh shuffle. The deal passes through a game or a rubber, and is drawn for at the start of one."""
    game, rules = table.game, table.setup.rules
    if game and table.status is Status.HAND_OVER:
        return game.next_hand(rng).hand
    if game and table.in_mid_rubber:
        return rules.trumps.deal(shuffled_pack(rng), game.hand.dealer.left)
    return Game.start(rules, rng).hand
