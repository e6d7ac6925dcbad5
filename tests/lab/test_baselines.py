from zlib import crc32

import pytest

from tests.players.positions import cards, position, turns
from whist import Trumps
from whist.analysis.solver import exact_tricks
from whist.lab.baselines import AnyCard, Pimc, Tips
from whist.players.easy import Easy
from whist.players.medium import Medium


@pytest.mark.parametrize(
    ("holding", "plays", "card"),
    [
        ("432.K9753.432.32", "", "H3"),
        ("432.A9753.432.32", "", "HA"),
        ("Q8642.K9753.4.32", "", "S2"),
        ("432.A94.5432.432", "HQ", "H4"),
        ("432.AQ4.5432.432", "H5 H6", "HA"),
        ("432.AQ4.5432.432", "H6 H5", "H4"),
        ("432.AQ4.5432.432", "H6 H5 H7", "HQ"),
        ("5432..65432.5432", "H5", "S2"),
        ("5432..76543.5432", "HA H5", "C2"),
    ],
)
def test_tips_keeps_the_tips(holding, plays, card):
    assert [Tips().choose(position(holding, plays))] == cards(card)


def test_pimc_gives_away_fewer_tricks_in_endings_than_chance_does():
    lost = {Pimc(4): 0, AnyCard(): 0}
    for seed in range(14):
        for hand in list(turns(seed, Trumps.LAST_CARD, [AnyCard()] * 4))[40:44]:
            tricks = exact_tricks(hand)
            for player in lost:
                lost[player] += max(tricks.values()) - tricks[player.choose(hand.view(hand.turn), seed)]
    by_pimc, by_chance = lost.values()
    assert by_pimc < by_chance


@pytest.mark.parametrize(
    ("player", "signature"), [(Tips(), 2473054828), (Easy(), 2200416894), (Medium(), 3753607935)]
)
def test_play_has_not_changed_since_strength_was_measured(player, signature):
    """After a deliberate change, measure the players again and put the new signature here."""
    hands = (list(turns(seed, list(Trumps)[seed % 4], [player] * 4))[-1] for seed in range(24))
    assert crc32(" ".join(str(card) for hand in hands for card in hand.plays).encode()) == signature
