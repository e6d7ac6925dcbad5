"""The judge behind the playing rating."""

from functools import reduce
from random import Random

from whist import Card, Deal, Game, Hand, Rules, Score, Seat, Stakes, Suit
from whist.analysis.rating import HandCosts, HandToJudge, Part, judge_hand, judge_hands
from whist.players.hard import Hard
from whist.rules.layouts import Layouts

DEAL = Deal.parse("N:QJ6.K652.J85.T98 873.J97.AT764.Q4 K5.T83.KQ9.A7652 AT942.AQ4.32.KJ3")


def played(cards, deal=DEAL):
    return reduce(Hand.play, map(Card.parse, cards.split()), Hand(deal, Seat.WEST, Suit.SPADES))


def by_the_network(seed):
    hand = Game.start(rng=Random(seed)).hand
    while seat := hand.turn:
        hand = hand.play(Hard(0).choose(hand.view(seat)))
    return hand


def test_the_networks_own_cards_cost_nothing():
    costs = judge_hand(hand := by_the_network(1), hand.dealer.left, [0])
    assert costs.total == 0 < costs.at_stake
    assert HandCosts.loads(costs.dumps()) == costs


def test_a_king_thrown_under_an_ace_is_charged_to_following_suit():
    costs = judge_hand(played("D5 DA DK"), Seat.SOUTH, [2])
    assert costs.total == costs.by_part[Part.FOLLOWING] > 0


def test_a_ruff_of_partners_winner_and_a_thrown_king_have_parts_of_their_own():
    opening = "D5 DA D9 D2 D4 DQ D3 D8 CA C3 C8 C4 H3 HA H2 H7 CK C9 CQ C2 CJ CT "
    ruffed = judge_hand(played(opening + "S8"), Seat.EAST, [22])
    assert ruffed.total == ruffed.by_part[Part.RUFFING] != 0
    thrown = judge_hand(played(opening + "HJ"), Seat.EAST, [22])
    assert thrown.by_part[Part.FOLLOWING] == thrown.by_part[Part.LEADS] == 0 != thrown.total


def test_the_hidden_cards_make_no_difference():
    hand = played("D5 DA DK")
    elsewhere = Layouts(hand.view(Seat.SOUTH)).sample(Random(1))
    assert elsewhere != DEAL
    assert judge_hand(played("D5 DA DK", elsewhere), Seat.SOUTH, [2]) == judge_hand(hand, Seat.SOUTH, [2])


def test_cards_played_after_the_game_is_decided_are_left_out():
    hand = next(
        hand for seed in range(50) if max(map((hand := by_the_network(seed)).tricks_won, ("NS", "EW"))) > 9
    )
    places = [hand.plays.index(card) for card in hand.played_by(Seat.SOUTH)]
    at_four_all = judge_hand(hand, Seat.SOUTH, places, Stakes(Score(4, 4), Rules()))
    assert 0 < at_four_all.at_stake < judge_hand(hand, Seat.SOUTH, places).at_stake


def test_with_no_time_one_hand_is_still_judged():
    hands = [HandToJudge(played("D5 DA D9"), Seat.SOUTH, [2])] * 2
    assert [len(judge_hands(hands, seconds)) for seconds in (0, 1000)] == [1, 2]
