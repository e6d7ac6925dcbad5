import json

import pytest

from tests.analysis.positions import played
from tests.rules.hands import random_hand
from whist import Card, IllegalPlay, Rules, Score, Seat, Side, Stakes
from whist.analysis import prose, solver
from whist.analysis.explaining import Kind
from whist.analysis.findings import Findings, find, steps
from whist.analysis.hints import Standing, hint, why_not
from whist.analysis.judging import note
from whist.analysis.mistakes import Mistake, kind_of
from whist.analysis.review import Choice, Verdict, choices, costliest, tricks_lost
from whist.analysis.story import story
from whist.analysis.trials import Expectation, Gap, Trial
from whist.analysis.why import why
from whist.players import Level

QUEEN, FOUR = Card.parse("CQ"), Card.parse("C4")
DUCKED = "DA D9 DQ DJ SK S4 S2 S5"
"""East leads, and North lets the king of spades win while holding the ace."""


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


def test_mistakes_cost_most_then_bad_luck():
    order = [
        choice(0.9, 0.05, 0),
        choice(0.3, 0.05, 2),
        choice(0, 0, 2),
        choice(0.1, 0.1, 1),
        choice(0.1, 0.1, 0),
    ]
    assert costliest([choice(0, 0, 0), *reversed(order)]) == order


def test_letting_a_king_win_is_a_mistake_with_a_reason_a_kind_and_a_story():
    hand = played("E", DUCKED)
    made = choices(hand, Seat.NORTH, find(hand, Seat.NORTH))
    assert (
        made[1]
        .comment(Seat.NORTH)
        .startswith("The ace of spades was better. You play last, and the ace takes the trick")
    )
    assert made[1].mistake is Mistake.TOO_LOW
    assert tricks_lost(made[1:]) == made[1].loss
    told = story(hand, Seat.NORTH, made[1:], None)
    assert (told.play, told.lesson) == (7, Mistake.TOO_LOW.lesson)
    assert "North’s five of spades at trick two" in prose.plain(told.turning_point)


def against(view, card):
    """Values by which `card` loses a trick beyond doubt."""
    return {each: Expectation(8 - (each == card), 0.1, 0.01) for each in view.legal_cards}


def test_the_card_of_a_hint_and_a_conventional_opening_are_never_mistakes(monkeypatch):
    monkeypatch.setattr(Trial, "gap", lambda trial, card, rival: Gap(1, 0.01))
    view = played("E", "DA D9 DQ DJ SK S4 S2").view(Seat.NORTH)
    ace, five = Card.parse("SA"), Card.parse("S5")
    assert hint(view).card == ace
    assert [note(view, card, against(view, card)).is_mistake for card in (ace, five)] == [False, True]
    view = played("W").view(Seat.WEST)
    leads = [Card.parse(each) for each in ("D2", "S8")]
    assert [note(view, card, against(view, card)).is_mistake for card in leads] == [False, True]


def test_a_higher_card_that_could_not_gain_the_trick_gets_no_lesson_on_fighting_for_it():
    view = played("E", "D5 D9 DQ DJ S2 SA S3").view(Seat.SOUTH)
    assert kind_of(view, Card.parse("S4"), Card.parse("ST")) is Mistake.IN_THE_WAY


def test_a_card_well_found_names_the_trap():
    view = played("E", "DA D9 DQ DJ SK S4 S2").view(Seat.NORTH)
    ace, five = Card.parse("SA"), Card.parse("S5")
    expected = against(view, five)
    found = Choice(view, ace, expected, note=note(view, ace, expected)._replace(is_hard=True))
    assert (
        prose.plain(found.headline(Seat.NORTH)) == "Well found: the five of spades would have been a mistake."
    )


def account(hand, level=None):
    """Of the last card played, for its player's partner."""
    before = hand.rewind(len(hand.plays) - 1)
    return prose.plain(why(before.view(before.turn), hand.plays[-1], before.turn.partner, level).words)


def test_why_is_worded_for_the_players_partner():
    assert account(played("E", DUCKED)).startswith("The ace of spades was better. Partner plays last")
    assert account(played("E", "DA D9")) == "It was partner’s only legal card."


def test_why_says_which_convention_hard_left(monkeypatch):
    monkeypatch.setattr("whist.analysis.judging.loses_tricks", lambda card, expected: False)
    hand = played("N", "H3 H9 HA H2 CA")
    assert "The usual card is the five of hearts (“return a trump lead" in account(hand, Level.HARD)
    assert "usual card" not in account(hand, Level.EASY)


def test_tricks_given_up_once_the_game_is_won_are_no_mistake(monkeypatch):
    monkeypatch.setattr(Trial, "gap", lambda trial, card, rival: Gap(1, 0.01))
    hand = next(each for each in map(random_hand, range(50)) if each.rewind(36).tricks_won(Side.NS) > 6)
    winner = max(Seat, key=lambda seat: hand.tricks_won(seat.side))
    views = (hand.rewind(play).view(winner, Stakes(Score(4, 4), Rules())) for play in range(52))
    view = next(each for each in views if each.tricks_won(winner.side) >= 7 and each.legal_cards[1:])
    worst = view.legal_cards[0]
    expected = {card: Expectation(8 - (card == worst), 0.1, 0.01) for card in view.legal_cards}
    excused = note(view, worst, expected)
    assert not excused.is_mistake and excused.explanation.points[0].kind is Kind.GAME_SETTLED
    assert note(hand.rewind(len(view.plays)).view(winner), worst, expected).is_mistake


def test_a_review_is_the_same_in_slices_and_once_stored_and_its_exact_values_end_at_the_result():
    hand, seat = random_hand(3), Seat.WEST
    whole, sliced = find(hand, seat), Findings()
    while sliced.done < steps(hand, seat):
        sliced = Findings.read(find(hand, seat, sliced, seconds=0).written())
    assert sliced == whole
    made = choices(hand, seat, sliced)
    assert [each.card for each in made] == list(hand.played_by(seat))
    assert all(set(each.expected) == set(each.exact) == set(each.view.legal_cards) for each in made)
    assert made[-1].exact == {made[-1].card: hand.tricks_won(seat.side)}


def test_a_review_stored_without_explanations_opens_and_then_gains_them():
    hand = played("S", "C3 C5 C9 C4")
    old = Findings.read(json.dumps([[{"CQ": [7, 0.1, 0], "C4": [6.4, 0.1, 0.05]}], [{"CQ": 8, "C4": 7}]]))
    assert choices(hand, Seat.EAST, old)[0].comment(Seat.EAST) == "The queen of clubs was better."
    new = find(hand, Seat.EAST, old)
    assert new[:2] == old[:2] and "You play last" in choices(hand, Seat.EAST, new)[0].comment(Seat.EAST)


def test_a_hint_is_hards_card_and_any_other_can_be_asked_about():
    view = played("E", DUCKED).rewind(7).view(Seat.NORTH)
    advice = hint(view)
    assert advice.card == Level.HARD.player().choose(view) and advice.explanation.is_specific
    assert why_not(view, advice.card) == advice
    answer = why_not(view, Card.parse("S5"))
    assert (answer.standing, answer.explanation.rival) == (Standing.WORSE, Card.parse("S5"))
    with pytest.raises(IllegalPlay, match="cannot be played now"):
        why_not(view, Card.parse("H3"))


def test_without_the_solver_the_expected_tricks_are_still_found(monkeypatch):
    monkeypatch.setattr(solver, "is_available", lambda: False)
    hand = random_hand(1, 4)
    [only] = choices(hand, Seat.SOUTH, find(hand, Seat.SOUTH))
    assert only.expected and only.exact is None
