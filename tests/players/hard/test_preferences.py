import pytest

from tests.players.hard.positions import random_hand
from tests.players.positions import position
from whist import Card, WhistError
from whist.players.conventions import Convention
from whist.players.hard import Hard
from whist.players.hard.preferences import Preference, pick

LOW, HIGH, OTHER = map(Card.parse, ["S2", "S9", "D5"])


def no_error(card, other):
    return 0


def test_a_convention_is_kept_when_it_costs_little():
    advice = [Preference((LOW,), price=0.05, errors=0)]
    assert pick({LOW: 7.0, OTHER: 7.01}, advice, no_error) == LOW
    assert pick({LOW: 7.0, OTHER: 7.5}, advice, no_error) == OTHER


def test_the_more_pressing_convention_comes_first():
    advice = [Preference((LOW, HIGH), price=0.05, errors=0), Preference((HIGH, OTHER), price=0.05, errors=0)]
    assert pick({LOW: 7.0, HIGH: 6.995, OTHER: 7.005}, advice, no_error) == HIGH


def test_equal_cards_give_the_lowest():
    assert pick({HIGH: 0.0, LOW: 0.0}, [], no_error) == LOW


def test_a_firm_convention_gives_way_only_to_a_gain_beyond_the_noise():
    values, advice = {LOW: 7.0, OTHER: 7.2}, [Preference((LOW,), price=0.1, errors=2)]
    assert pick(values, advice, lambda *_: 0.08) == LOW
    assert pick(values, advice, lambda *_: 0.02) == OTHER


@pytest.mark.parametrize("samples", [0, 12])
def test_every_hand_is_opened_with_the_longest_suit_or_trumps_from_five(samples):
    for seed in range(30):
        hand = random_hand(seed, 0)
        view = hand.view(hand.turn)
        card, suits = Hard(samples).choose(view, seed), [card.suit for card in view.hand]
        enough = 5 if card.suit is view.trump else 13
        assert suits.count(card.suit) >= min(enough, max(map(suits.count, suits)))


def test_a_departure_names_the_convention_its_card_and_the_gain():
    view = position("432.A94.5432.432", "H5 HK H2")
    convention, card, gain, error = Hard(8).departure(view, Card.parse("HA"))
    assert (convention, str(card)) == (Convention.LEAVE_PARTNERS_WINNER, "H4")
    assert gain < -2 * error < 0
    assert Hard(8).departure(view, card) is None
    with pytest.raises(WhistError, match="cannot be played"):
        Hard(8).departure(view, Card.parse("S2"))
