from random import Random

import pytest

from tests.players.positions import turns
from whist import Hand, Trumps
from whist.lab.baselines import AnyCard
from whist.players import Level
from whist.rules.layouts import Layouts


def with_unseen_cards_shuffled(hand, rng):
    other = Hand(Layouts(hand.view(hand.turn)).sample(rng), hand.dealer, hand.trump, hand.turned)
    for card in hand.plays:
        other = other.play(card)
    return other


@pytest.mark.parametrize("trumps", [Trumps.LAST_CARD, Trumps.ALTERNATE, Trumps.OFF])
@pytest.mark.parametrize("level", Level)
def test_shuffling_the_unseen_cards_never_changes_the_choice(level, trumps):
    player, rng, moved = level.player(), Random(1), 0
    for hand in list(turns(3, trumps, [AnyCard()] * 4))[:: 11 if level is Level.HARD else 1]:
        other = with_unseen_cards_shuffled(hand, rng)
        moved += other.deal != hand.deal
        card = player.choose(hand.view(hand.turn), seed=5)
        assert card in hand.legal_cards
        assert player.choose(other.view(other.turn), seed=5) == card
    assert moved >= 4


@pytest.mark.parametrize("level", [Level.EASY, Level.MEDIUM])
def test_a_legal_card_is_found_even_after_senseless_play(level):
    player = level.player()
    for seed in range(60):
        for hand in turns(seed, list(Trumps)[seed % 4], [AnyCard()] * 4):
            assert player.choose(hand.view(hand.turn), seed) in hand.legal_cards
