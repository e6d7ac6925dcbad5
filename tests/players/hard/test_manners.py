from whist import Card
from whist.players.hard.manners import Expectation, conventional

LOW, HIGH, OTHER = map(Card.parse, ["S2", "S9", "D5"])


def test_a_convention_is_kept_when_it_costs_little():
    advice = [Expectation((LOW,), price=0.05)]
    assert conventional({LOW: 7.0, OTHER: 7.01}, advice) == LOW
    assert conventional({LOW: 7.0, OTHER: 7.5}, advice) == OTHER


def test_the_more_pressing_convention_comes_first():
    advice = [Expectation((LOW, HIGH), price=0.05), Expectation((HIGH, OTHER), price=0.05)]
    assert conventional({LOW: 7.0, HIGH: 6.995, OTHER: 7.005}, advice) == HIGH


def test_equal_cards_give_the_lowest():
    assert conventional({HIGH: 0.0, LOW: 0.0}, []) == LOW
