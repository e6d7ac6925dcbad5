from collections import Counter
from random import Random

import pytest

from tests.rules.hands import after
from whist import Game, Honours, IllegalPlay, Rules, Score, Seat, Side, Trumps, WhistError


def played_out(game):
    while not game.hand.is_over:
        game = game.play(game.hand.legal_cards[0])
    return game


@pytest.mark.parametrize(
    ("honours", "target", "before", "tricks", "held", "expected"),
    [
        ("off", 5, (0, 0), 9, 4, (3, 0)),
        ("off", 5, (1, 1), 0, 2, (1, 8)),
        ("capped", 5, (0, 0), 7, 3, (3, 0)),
        ("capped", 5, (0, 0), 7, 2, (1, 0)),
        ("capped", 5, (0, 0), 7, 0, (1, 4)),
        ("capped", 7, (4, 0), 7, 4, (6, 0)),
        ("capped", 9, (8, 0), 5, 4, (8, 2)),
        ("capped", 5, (1, 3), 5, 4, (1, 5)),
        ("traditional", 5, (2, 0), 7, 3, (5, 0)),
        ("traditional", 7, (5, 0), 7, 3, (8, 0)),
        ("traditional", 9, (8, 2), 6, 4, (8, 3)),
        ("traditional", 5, (3, 4), 6, 4, (3, 5)),
        ("traditional", 5, (4, 0), 7, 4, (5, 0)),
    ],
)
def test_tricks_score_first_and_then_honours(honours, target, before, tricks, held, expected):
    tally = Rules(target, Honours(honours)).count(
        Score(tricks, 13 - tricks), Score(held, 4 - held), Score(*before)
    )
    assert tally.after == Score(*expected)


@pytest.mark.parametrize(("trump", "held"), [("S", (2, 2)), ("D", (3, 1)), (None, (0, 0))])
def test_honours_are_the_top_four_trumps_as_dealt(trump, held):
    game = played_out(Game(Rules(9, Honours.CAPPED), after("", trump=trump)))
    assert game.tally.honours_held == Score(*held)


def test_an_unfinished_hand_has_no_score():
    with pytest.raises(WhistError, match="until it is over"):
        Rules().score(after("H2"))


def test_only_the_three_targets_exist():
    with pytest.raises(WhistError, match="5, 7 or 9"):
        Rules(target=6)


@pytest.mark.parametrize(
    ("trumps", "expected"),
    [("alternate", "HDSCHD"), ("alternate_no_trumps", "HDSC-H"), ("off", "------")],
)
def test_trumps_without_a_turned_card_follow_their_cycle(trumps, expected):
    pack = [card for seat in Seat for card in after("").deal[seat]]
    hands = [Trumps(trumps).deal(pack, Seat.WEST, number) for number in range(1, 7)]
    assert "".join(hand.trump or "-" for hand in hands) == expected
    assert {hand.turned for hand in hands} == {None}


def test_the_last_card_dealt_is_turned_and_is_the_dealers():
    hand = Game.start(rng=Random(3)).hand
    assert hand.turned in hand.deal[hand.dealer]
    assert hand.trump is hand.turned.suit


def test_the_first_dealer_is_drawn_at_random():
    rng = Random(0)
    dealers = Counter(Game.start(rng=rng).hand.dealer for _ in range(200))
    assert all(30 < dealers[seat] < 70 for seat in Seat)


@pytest.mark.parametrize("target", [5, 7, 9])
def test_the_deal_passes_clockwise_until_a_side_reaches_the_target(target):
    rng = Random(target)
    game = played_out(Game.start(Rules(target), rng))
    while not game.is_over:
        assert max(game.score[side] for side in Side) < target
        following = game.next_hand(rng)
        assert (following.hand.dealer, following.score) == (game.hand.dealer.left, game.score)
        game = played_out(following)
    assert game.score[game.winner] >= target > game.score[game.winner.other]
    with pytest.raises(IllegalPlay, match="the game is over"):
        game.next_hand()


def test_there_is_no_new_deal_in_the_middle_of_a_hand():
    with pytest.raises(IllegalPlay, match="still being played"):
        Game.start(rng=Random(0)).next_hand()
