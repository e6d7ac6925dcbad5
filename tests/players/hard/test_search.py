import pytest

from tests.players.hard.positions import random_hand
from tests.players.positions import cards, position
from whist.players.counting import Count
from whist.players.hard import Budget, sample_layouts, value_cards
from whist.players.hard.search import FIRST_ROUND


def view_of(seed, plays):
    hand = random_hand(seed, plays)
    return hand.view(hand.turn)


def test_only_close_choices_and_close_cards_get_the_whole_budget():
    budget = Budget(FIRST_ROUND + 8)
    found = [value_cards(view_of(plays, plays), 0, budget) for plays in range(24)]
    tried = [{len(each.mean) for each in valuation.outcomes.values()} for valuation in found]
    assert {FIRST_ROUND} in tried and {FIRST_ROUND, budget.most} in tried
    assert all(layouts <= {FIRST_ROUND, budget.most} for layouts in tried)


@pytest.mark.parametrize("plays", [0, 7, 21, 34, 44, 51])
def test_a_least_budget_values_every_legal_card(plays):
    view = view_of(plays, plays)
    valuation = value_cards(view, 1, Budget(16, least=8))
    choice = valuation.choice
    for card in view.legal_cards:
        gap = valuation.gap(choice, card)
        assert valuation.equals(card) == Count(view).equals(card)
        assert valuation.tricks(choice).mean - valuation.tricks(card).mean == pytest.approx(gap.mean)
        assert valuation.gap(card, choice) == pytest.approx((-gap.mean, gap.error))
        assert valuation.gap_at_the_score(choice, card) == gap
        assert 8 <= len(valuation.gains(choice, card)) <= len(valuation.layouts) <= 16
    assert all(set(layout) == set(view.unseen) for layout in valuation.layouts)


def test_taking_the_trick_makes_a_goal_likelier():
    valuation = value_cards(position("432.A94.5432.432", "H5 H2 HK"), 0, Budget(16, least=16))
    ace, four = cards("HA H4")
    assert valuation.allowed == [ace] == [valuation.choice]
    assert valuation.chance_gap(ace, four, goal=5) > 0


def test_layouts_can_be_sampled_for_a_seat_that_is_not_on_turn():
    hand = random_hand(3, 9)
    view = hand.view(hand.turn.left)
    for layout in sample_layouts(view, 0, 4):
        assert list(layout.values()).count(hand.turn) == len(hand.held(hand.turn))
