import pytest

from tests.analysis.positions import assessed, played
from tests.rules.hands import random_hand
from whist import Card, IllegalPlay, Rules, Score, Seat, Side, Stakes
from whist.analysis import prose, solver
from whist.analysis.assessment import Standing, assess
from whist.analysis.findings import Findings, find, judge, steps
from whist.analysis.hints import hint, why_not
from whist.analysis.mistakes import Mistake, kind_of
from whist.analysis.review import Choice, Verdict, choices, costliest, why
from whist.analysis.story import story

QUEEN, FOUR = Card.parse("CQ"), Card.parse("C4")
DUCKED = "DA D9 DQ DJ SK S4 S2 S5"
"""East leads, and North lets the king of spades win while holding the ace."""
CLUB_TRICK = played("S", "C3 C5 C9")


def choice(loss, error=0.01, exact_loss=None, card=FOUR):
    """East plays last, and the queen of clubs takes `loss` tricks more than the four."""
    assessment = assessed(CLUB_TRICK.view(Seat.EAST), "CQ", "C4", gain=lambda layout: loss, error=error)
    exact = None if exact_loss is None else {QUEEN: 8, FOUR: 8} | {card: 8 - exact_loss}
    return Choice(assessment.view, judge(assessment, card), exact)


@pytest.mark.parametrize(
    ("loss", "error", "exact_loss", "verdict"),
    [
        (0.6, 0.05, 1, Verdict.MISTAKE),
        (0.6, 0.05, 0, Verdict.MISTAKE),
        (0.6, 0.05, None, Verdict.MISTAKE),
        (0.1, 0.01, 0, Verdict.SLIP),
        (0.1, 0.01, 1, Verdict.SLIP),
        (0.6, 0.3, 0, Verdict.SOUND),
        (0.6, 0.3, 1, Verdict.UNLUCKY),
        (0.04, 0.001, 0, Verdict.SOUND),
        (0, 0, 2, Verdict.UNLUCKY),
        (0, 0, None, Verdict.SOUND),
    ],
)
def test_a_card_is_blamed_exactly_when_it_is_worse_and_bad_luck_shows_only_with_hands_open(
    loss, error, exact_loss, verdict
):
    made = choice(loss, error, exact_loss)
    assert made.verdict is verdict
    assert (made.judgement.advice.standing is Standing.WORSE) == (verdict in (Verdict.MISTAKE, Verdict.SLIP))


def test_mistakes_cost_most_then_slips_then_bad_luck():
    order = [choice(0.9), choice(0.3, exact_loss=2), choice(0.1), choice(0, 0, 2), choice(0, 0, 1)]
    assert costliest([choice(0, 0, 0), *reversed(order)]) == order


@pytest.mark.slow
def test_the_hint_why_not_and_the_review_give_one_verdict():
    hand, stakes = random_hand(6, 40), Stakes(Score(3, 4), Rules())
    seat = Seat.SOUTH
    findings = Findings((None,) * 6)
    while len(findings.judgements) < 10:
        findings = find(hand, seat, findings, seconds=0, stakes=stakes)
    for made in choices(hand, seat, findings)[6:]:
        view = hand.rewind(made.play).view(seat, stakes)
        assert why_not(view, made.card) == made.judgement.advice
        assert hint(view).best == made.best == next(iter(made.judgement.values))
        assert why(view, made.card, seat) == made.comment(seat)


def test_letting_a_king_win_is_a_mistake_with_a_reason_a_kind_and_a_story():
    hand = played("E", DUCKED)
    made = choices(hand, Seat.NORTH, find(hand, Seat.NORTH))
    assert prose.plain(made[1].comment(Seat.NORTH)) == (
        "The ace of spades was better than the five of spades."
        " You play last, and the ace of spades takes the trick from East’s king of spades."
    )
    assert made[1].mistake is Mistake.TOO_LOW
    told = story(hand, Seat.NORTH, made[1:], None)
    assert (told.play, told.lesson) == (7, Mistake.TOO_LOW.lesson)
    assert "North’s five of spades at trick two" in prose.plain(told.turning_point)


@pytest.mark.parametrize("exact_loss", [0, 1])
def test_an_obvious_card_is_never_the_one_that_mattered_most(exact_loss):
    told = story(CLUB_TRICK.play(QUEEN), Seat.EAST, [choice(0.9, 0.01, exact_loss, QUEEN)], Seat.EAST)
    assert told.play is None and "The hand played itself" in prose.plain(told.turning_point)


def test_a_card_well_found_names_the_trap_and_is_the_story():
    assessment = assessed(CLUB_TRICK.view(Seat.EAST), "C4", "CQ")
    found = Choice(assessment.view, judge(assessment, FOUR))
    assert prose.plain(found.headline(None)) == "Well found: the queen of clubs would have been a mistake."
    assert story(CLUB_TRICK.play(FOUR), Seat.EAST, [found], None).play == 3


def test_a_conventional_opening_lead_is_never_a_mistake():
    assessment = assessed(played("W").view(Seat.WEST), "H2", "D2 S8")
    assert [assessment.is_mistake(Card.parse(card)) for card in ("D2", "S8")] == [False, True]


def test_a_higher_card_that_could_not_gain_the_trick_gets_no_lesson_on_fighting_for_it():
    view = played("E", "D5 D9 DQ DJ S2 SA S3").view(Seat.SOUTH)
    assert kind_of(view, Card.parse("S4"), Card.parse("ST")) is Mistake.IN_THE_WAY


def test_why_is_worded_for_the_players_partner():
    def about_the_last_card(hand):
        before = hand.rewind(len(hand.plays) - 1)
        return prose.plain(why(before.view(before.turn), hand.plays[-1], before.turn.partner))

    assert "Partner plays last" in about_the_last_card(played("E", DUCKED))
    assert about_the_last_card(played("E", "DA D9")) == "It was partner’s only legal card."


def test_tricks_given_up_once_the_game_is_won_are_no_mistake():
    hand = next(each for each in map(random_hand, range(50)) if each.rewind(36).tricks_won(Side.NS) > 6)
    views = (hand.rewind(play).view(Seat.SOUTH, Stakes(Score(4, 4), Rules())) for play in range(36, 52))
    view = next(each for each in views if len({card.suit for card in each.legal_cards}) > 1)
    best, worst = view.legal_cards[0], view.legal_cards[-1]
    at_the_score = assessed(view, str(best), str(worst))
    assert at_the_score.standing(worst) is Standing.WORSE and not at_the_score.is_mistake(worst)
    assert assessed(hand.rewind(len(view.plays)).view(Seat.SOUTH), str(best), str(worst)).is_mistake(worst)


@pytest.mark.slow
def test_a_review_is_the_same_in_slices_and_once_stored_and_its_exact_values_end_at_the_result():
    hand, seat = random_hand(3), Seat.WEST
    whole, sliced = find(hand, seat), Findings()
    while sliced.done < steps(hand, seat):
        sliced = Findings.loads(find(hand, seat, sliced, seconds=0).dumps())
    assert sliced == whole
    made = choices(hand, seat, sliced)
    assert [each.card for each in made] == list(hand.played_by(seat))
    assert all(set(each.judgement.values) == set(each.exact) == set(each.view.legal_cards) for each in made)
    assert made[-1].exact == {made[-1].card: hand.tricks_won(seat.side)}


@pytest.mark.slow
def test_a_hint_is_the_best_card_and_any_other_can_be_asked_about():
    view = played("E", DUCKED).rewind(7).view(Seat.NORTH)
    advice = hint(view)
    assert advice.card == assess(view).best == Card.parse("SA") and advice.explanation.is_specific
    assert why_not(view, advice.card) == advice
    assert why_not(view, Card.parse("S5")).standing is Standing.WORSE
    with pytest.raises(IllegalPlay, match="cannot be played now"):
        why_not(view, Card.parse("H3"))


def test_without_the_solver_the_expected_tricks_are_still_found(monkeypatch):
    monkeypatch.setattr(solver, "is_available", lambda: False)
    hand = random_hand(1, 4)
    [only] = choices(hand, Seat.SOUTH, find(hand, Seat.SOUTH))
    assert only.judgement.values and only.exact is None
