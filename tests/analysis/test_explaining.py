"""What is said in set positions. The trials here are made by hand, so no test rests on Hard's weights."""

import re
from importlib.resources import files
from random import Random

import pytest

from tests.analysis.positions import played
from whist import Card, Rules, Score, Seat, Stakes
from whist.analysis import prose
from whist.analysis.explaining import Explanation, Kind, explain
from whist.analysis.mistakes import Mistake
from whist.analysis.reading import Sign
from whist.analysis.trials import Trial
from whist.rules.layouts import Layouts


def trial(view, card, rival, gain=lambda layout: 0.3):
    """Evenly drawn layouts, in which `card` makes `gain` more than `rival`."""
    rng, layouts = Random(1), Layouts(view)
    deals = [layouts.sample(rng) for _ in range(150)]
    drawn = [{each: seat for seat in Seat for each in deal[seat]} for deal in deals]
    tricks = {rival: [6.0] * len(drawn), card: [6.0 + gain(layout) for layout in drawn]}
    return Trial(drawn, tricks, dict.fromkeys(tricks, [1.0] * len(drawn)), tricks)


def explained(hand, card, rival=None, against=False, **options):
    view, card, rival = hand.view(hand.turn), Card.parse(card), rival and Card.parse(rival)
    return explain(view, trial(view, card, rival, **options), card, rival, against)


def said(explanation):
    return prose.plain(explanation.words(explanation.seat))


def kinds(explanation):
    return [point.kind for point in explanation.points]


@pytest.mark.parametrize(
    ("leader", "plays", "card", "rival", "expected"),
    [
        ("N", "", "H4", None, [Kind.LONG_TRUMPS, Kind.FOURTH_BEST]),
        ("N", "", "S5", None, [Kind.OPEN_LONGEST, Kind.FOURTH_BEST]),
        ("S", "", "CK", None, [Kind.OPEN_LONGEST, Kind.KING_LEAD]),
        ("S", "", "CK", "CA", [Kind.EQUALS, Kind.KING_LEAD]),
        ("S", "", "C6", "C7", [Kind.EQUALS, Kind.OPEN_LONGEST]),
        ("S", "", "D9", None, [Kind.SINGLETON]),
        ("N", "H3 H9 HA H2", "H5", None, [Kind.RETURN_TRUMPS]),
        ("S", "CA C8 C9 C4 CK C5 C2 CQ", "H5", None, [Kind.ANSWER_CALL]),
        ("S", "CA C8", "C9", "C2", [Kind.CALL]),
        ("W", "S2", "S5", "SA", [Kind.SECOND_WAITS, Kind.LIES_OVER]),
        ("W", "HJ", "HK", "H3", [Kind.COVER]),
        ("N", "D4", "DK", "D5", [Kind.SPLIT, Kind.LOWEST_OF_EQUALS]),
        ("N", "D4", "DK", "DA", [Kind.EQUALS, Kind.LOWEST_OF_EQUALS]),
        ("S", "S4 S2", "SQ", "SA", [Kind.FINESSE]),
        ("S", "S4 S2 S7", "SJ", "SK", [Kind.JUST_ENOUGH, Kind.SECOND_BEST]),
        ("E", "DA", "D9", None, [Kind.ONLY_CARD]),
        ("E", "DA D9 D2 D4 DK", "H5", "S4", [Kind.RUFF_WINNER, Kind.SMALL_TRUMP_DOES]),
    ],
)
def test_a_card_gets_the_reason_that_a_player_would_give(leader, plays, card, rival, expected):
    assert kinds(explained(played(leader, plays), card, rival)) == expected


def test_a_lead_from_nothing_but_equals_says_that_there_is_no_other_suit():
    deal = "N:AKQJT98765432... .AKQJT98765432.. ..AKQJT98765432. ...AKQJT98765432"
    explanation = explained(played("N", "", deal), "SA")
    assert kinds(explanation) == [Kind.ONLY_SUIT, Kind.EQUALS]
    assert prose.plain(explanation.words(Seat.SOUTH)).startswith("Partner has only spades left to lead. ")


def test_a_certainty_comes_first():
    deal = "N:AKQJ.8765.432.32 .A432.AKQJ.AKQJT T.KQ9.T98765.987 98765432.JT..654"
    hand = played("N", "", deal, turned="HT")
    for card in "D2 DA D5 C4 CA C7 C5 C2 CK C8 C6 C3 CQ C9 S2 H5 D3 DK D6 S3 CJ".split():  # noqa: SIM905
        hand = hand.play(Card.parse(card))
    assert said(explained(hand, "HQ", "H9", against=True)).startswith(
        "West has no clubs and still holds the turned ten of hearts, so the nine can be overruffed."
    )


def test_otherwise_the_fact_that_it_hinges_on_is_given_with_its_chance():
    def gain(layout):
        return 0.6 * (layout[Card.parse("SK")] is Seat.WEST)

    explanation = explained(played("N"), "H4", "SA", against=True, gain=gain)
    assert said(explanation).startswith(
        "If West has the king of spades, about one time in three, the ace sets it up,"
        " but by waiting you can win with the queen too."
    )
    assert Explanation.read(explanation.written()) == explanation


def test_no_hinge_is_found_in_noise():
    rng = Random(5)
    explanation = explained(played("N"), "H4", "SA", True, gain=lambda layout: rng.gauss(0.3, 0.3))
    assert not any(point.kind.name.startswith("IF_") for point in explanation.points)


def test_the_suit_is_no_reason_between_two_of_its_cards():
    assert Kind.OPEN_LONGEST not in kinds(explained(played("N"), "S5", "SQ", against=True))


def test_ace_and_one_other_do_not_draw_trumps():
    assert kinds(explained(played("S"), "HA")) == [Kind.MASTER_TRUMP]


def test_a_safe_play_is_put_down_to_the_score():
    view = played("S", "S4 S2").view(Seat.NORTH, Stakes(Score(4, 4), Rules()))
    ace, queen = Card.parse("SA"), Card.parse("SQ")
    layouts = trial(view, ace, queen).layouts
    tricks = {ace: [7.0] * 150, queen: [6.0, 9.0] * 75}
    worth = {ace: [1.0] * 150, queen: [0.0, 1.0] * 75}
    safe = Trial(layouts, tricks, dict.fromkeys(tricks, [0.0] * 150), worth)
    assert said(explain(view, safe, ace, queen)).startswith(
        "Your side needs seven more tricks to win the game, and the ace of spades is the surer way."
    )


def test_the_same_point_is_worded_for_its_player_their_partner_and_an_onlooker():
    explanation = explained(played("S", "S4 S2 S7"), "SJ", "SK")
    starts = [prose.plain(explanation.words(reader)).split(",")[0] for reader in (Seat.EAST, Seat.WEST, None)]
    assert starts == ["You play last", "Partner plays last", "East plays last"]


def test_cards_and_terms_are_pieces_of_their_own():
    words = prose.sentence(
        "{seat:’s} {card} is [ruffed|ruff] {chance}.",
        Seat.SOUTH,
        seat=Seat.SOUTH,
        card=Card.parse("HK"),
        chance=0.41,
    )
    assert prose.plain(words) == "Your king of hearts is ruffed about two times in five."
    assert [(piece.card, piece.term) for piece in words if piece.card or piece.term] == [
        (Card.parse("HK"), None),
        (None, "ruff"),
    ]


def test_the_glossary_has_exactly_the_terms_that_the_coach_uses():
    sentences = [*(kind.sentence for kind in Kind), *(sign.value for sign in Sign)]
    used = set(re.findall(r"\[(?:[^]|]+\|)?([^]]+)\]", " ".join(sentences)))
    used |= {piece.term for mistake in Mistake for piece in mistake.lesson if piece.term}
    glossary = (files("whist") / "web/words/glossary.js").read_text(encoding="utf-8")
    assert used == set(re.findall(r'^  "?([a-z ]+)"?: \[', glossary, re.MULTILINE))
