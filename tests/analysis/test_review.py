from functools import reduce
from random import Random

import pytest

from tests.formats.pbn.samples import random_hand
from whist import Card, Deal, Hand, Seat, Suit
from whist.analysis import solver
from whist.analysis.findings import Expectation, Findings, find, steps
from whist.analysis.hints import hint
from whist.analysis.review import Choice, Verdict, choices, costliest, why
from whist.players import Level
from whist.players.medium import decide
from whist.rules.layouts import Layouts

DEAL = Deal.parse("N:AQ75.K8643.J4.92 KJ3.Q9.AK8765.Q4 T94.A5.9.AKJT763 862.JT72.QT32.85")
QUEEN, FOUR = Card.parse("CQ"), Card.parse("C4")


def played(leader, plays):
    return reduce(Hand.play, map(Card.parse, plays.split()), Hand(DEAL, Seat(leader).right, Suit.HEARTS))


def choice(loss, gap_error, exact_loss):
    """East, last to play, has ducked with the four of clubs."""
    expected = {QUEEN: Expectation(7, 0.1, 0), FOUR: Expectation(7 - loss, 0.1, gap_error)}
    exact = None if exact_loss is None else {QUEEN: 8, FOUR: 8 - exact_loss}
    return Choice(played("S", "C3 C5 C9").view(Seat.EAST), FOUR, expected, exact)


@pytest.mark.parametrize(
    ("loss", "gap_error", "exact_loss", "verdict"),
    [
        (0.6, 0.05, 1, Verdict.MISTAKE),
        (0.6, 0.05, 0, Verdict.MISTAKE),
        (0.6, 0.05, None, Verdict.MISTAKE),
        (0.6, 0.3, 0, Verdict.SOUND),
        (0.6, 0.3, 1, Verdict.UNLUCKY),
        (0.04, 0.001, 0, Verdict.SOUND),
        (0, 0, 2, Verdict.UNLUCKY),
        (0, 0, None, Verdict.SOUND),
    ],
)
def test_a_mistake_is_beyond_noise_and_bad_luck_shows_only_with_hands_open(
    loss, gap_error, exact_loss, verdict
):
    assert choice(loss, gap_error, exact_loss).verdict is verdict


def test_the_comment_names_the_better_card_and_why():
    assert choice(0.6, 0.05, 1).comment == (
        "The queen of clubs was better, by 0.60 tricks on average. Win the trick as cheaply as you can."
    )
    assert choice(0, 0, 2).comment.endswith("with all hands open the queen of clubs makes 2 tricks more.")


def test_mistakes_cost_most_then_bad_luck():
    order = [
        choice(0.9, 0.05, 0),
        choice(0.3, 0.05, 2),
        choice(0, 0, 2),
        choice(0.1, 0.1, 1),
        choice(0.1, 0.1, 0),
    ]
    assert costliest([choice(0, 0, 0), *reversed(order)]) == order


def test_letting_a_king_win_while_holding_the_ace_is_found_to_be_a_mistake():
    hand = played("E", "DA D9 DQ DJ SK S4 S2 S5")
    verdicts = [each.verdict for each in choices(hand, Seat.NORTH, find(hand, Seat.NORTH))]
    assert verdicts[1] is Verdict.MISTAKE
    assert why(hand, 7).startswith("No convention explains it, and the ace of spades was better")


def test_a_review_is_the_same_in_slices_and_its_exact_values_end_at_the_result():
    hand, seat = random_hand(3), Seat.WEST
    whole, sliced = find(hand, seat), Findings()
    while sliced.done < steps(hand, seat):
        done = sliced.done
        sliced = find(hand, seat, sliced, seconds=0)
        assert sliced.done == done + 1
    assert sliced == whole
    made = choices(hand, seat, sliced)
    assert [each.card for each in made] == list(hand.played_by(seat))
    assert all(set(each.expected) == set(each.exact) == set(each.view.legal_cards) for each in made)
    assert made[-1].exact == {made[-1].card: hand.tricks_won(seat.side)}


@pytest.mark.parametrize("played", [2, 13, 30])
def test_hints_and_expected_tricks_owe_nothing_to_the_hidden_cards(played):
    hand = random_hand(played, played)
    seat = hand.turn
    other = Hand(Layouts(hand.view(seat)).sample(Random(1)), hand.dealer, hand.trump, hand.turned)
    other = reduce(Hand.play, hand.plays, other)
    assert other.deal != hand.deal
    assert hint(other.view(seat)) == hint(hand.view(seat))
    earlier = Findings(({},) * (played // 4))
    card = hand.legal_cards[0]
    assert find(other.play(card), seat, earlier, seconds=0) == find(hand.play(card), seat, earlier, seconds=0)


def test_a_hint_is_hards_card_and_says_on_average_when_no_fact_explains_it(monkeypatch):
    view = played("N", "").view(Seat.NORTH)
    monkeypatch.setattr("whist.analysis.hints.reason_for", lambda view, card: None)
    card = Level.HARD.player().choose(view)
    assert hint(view) == (card, f"The {card.name} does best on average.")


def test_without_the_solver_the_expected_tricks_are_still_found(monkeypatch):
    monkeypatch.setattr(solver, "is_available", lambda: False)
    hand = random_hand(1, 4)
    [only] = choices(hand, Seat.SOUTH, find(hand, Seat.SOUTH))
    assert only.expected and only.exact is None


def test_why_is_worded_for_the_players_partner():
    assert why(played("N", "H3 H9 HA H2 H5"), 4).startswith("Partner returned your trump lead.")
    assert why(played("E", "DA D9"), 1) == "It was partner’s only legal card."


def test_why_quotes_mediums_rule_where_no_fact_explains_its_card(monkeypatch):
    monkeypatch.setattr("whist.analysis.review.reason_for", lambda view, card: None)
    hand = played("S", "C3 C5 C9")
    card, rule = decide(hand.view(Seat.EAST))
    assert rule.reason in why(hand.play(card), 3, Level.MEDIUM)
    assert rule.reason not in why(hand.play(card), 3, Level.EASY)
