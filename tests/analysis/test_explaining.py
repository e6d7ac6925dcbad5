"""What the coach says in set positions. The values are made up, so no test depends on Hard's weights."""

import re
from importlib.resources import files
from random import Random

import pytest

from tests.analysis.positions import assessed, played, view_of
from whist import Card, Rules, Score, Seat, Stakes
from whist.analysis import prose
from whist.analysis.explaining import Explanation, Kind, explain_card, explain_preference
from whist.analysis.hints import advise
from whist.analysis.mistakes import Mistake
from whist.analysis.reading import Sign
from whist.players.hard import Mean


def explained(hand, card, rival=None, **options):
    assessment = assessed(hand.view(hand.turn), card, rival or "", **options)
    if rival:
        return explain_preference(assessment, Card.parse(card), Card.parse(rival))
    return explain_card(assessment, Card.parse(card))


def advice(view, best, card=None, worse="", **options):
    return prose.plain(advise(assessed(view, best, worse, **options), Card.parse(card or best)).words)


def said(explanation):
    return prose.plain(explanation.words(explanation.seat))


def kinds(explanation):
    return [reason.kind for reason in explanation.reasons]


@pytest.mark.parametrize(
    ("leader", "plays", "card", "rival", "expected"),
    [
        ("N", "", "H4", None, [Kind.LONG_TRUMPS, Kind.FOURTH_BEST]),
        ("N", "", "S5", None, [Kind.OPEN_LONGEST, Kind.FOURTH_BEST]),
        ("S", "", "CK", None, [Kind.OPEN_LONGEST, Kind.KING_LEAD]),
        ("S", "", "D9", None, [Kind.SINGLETON]),
        ("N", "H3 H9 HA H2", "H5", None, [Kind.RETURN_TRUMPS]),
        ("S", "CA C8 C9 C4 CK C5 C2 CQ", "H5", None, [Kind.ANSWER_CALL]),
        ("S", "CA C8", "C9", "C2", [Kind.CALL]),
        ("W", "S2", "S5", "SA", [Kind.SECOND_WAITS]),
        ("W", "HJ", "HK", "H3", [Kind.COVER]),
        ("N", "D4", "DK", "D5", [Kind.SPLIT]),
        ("S", "S4 S2", "SQ", "SA", [Kind.FINESSE]),
        ("S", "S4 S2 S7", "SJ", "SK", [Kind.JUST_ENOUGH]),
        ("E", "DA", "D9", None, [Kind.ONLY_CARD]),
        ("E", "DA D9 D2 D4 DK", "H5", "S4", [Kind.RUFF_WINNER]),
    ],
)
def test_a_card_gets_the_reason_that_a_player_would_give(leader, plays, card, rival, expected):
    assert kinds(explained(played(leader, plays), card, rival))[: len(expected)] == expected


def test_a_hint_starts_with_the_card_and_calls_any_second_card_worse():
    view = view_of("S", "E", "SJ", "SQ S5 S2 H8 H7 H2 DA DQ D9 CQ CJ C6", "D6 D4 D7 D2 D3 D5")
    assert advice(view, "DQ").startswith("Play the queen of diamonds. ")
    assert advice(view, "DA", "D9", "D9").startswith(
        "The ace of diamonds is better than the nine of diamonds."
    )
    words = advice(played("N").view(Seat.NORTH), "C9", worse="S5 H4 SA")
    assert words.startswith("Lead the nine of clubs. ") and ("spades" not in words or "worse" in words)


def test_a_call_for_trumps_is_named_when_it_begins_and_when_it_is_completed():
    hand, plays = "S5 S4 HA H9 D5 D4 CA CK CJ C9 C7", "S7 S3 SJ SA S2 ST SK S9 D2 DQ"
    view = view_of("N", "N", "C7", hand, plays)
    assert "is a call for trumps" in advice(view, "D5")
    assert advice(view, "D5", "D4").startswith("The five of diamonds is the conventional card")
    view = view_of("N", "N", "C7", "S5 S4 HA D8 D4 CA CK CJ C9 C7", f"{plays} D5 DA DK D3 D6")
    assert "completes your call for trumps" in advice(view, "D4")


def test_cards_that_are_all_equals_are_called_so_and_given_no_maxim():
    view = view_of("N", "W", "HT", "SK ST S4 HA H6 H4 H3 DA D9 D8 C6 C5", "S3 S8 SQ S5 C2 C4")
    assert "all do the same job" in advice(view, "C5")
    assert "hand high" not in advice(view, "C5")


def test_the_master_trump_is_sure_to_win_and_not_only_likely():
    plays = "S2 S5 ST SJ DQ D6 D4 D3 DJ D7 DK D8 DA DT D2 D9 C6 S3 C2 C9 S6"
    view = view_of("N", "N", "SQ", "SA SQ HJ H3 D5 CA CK C4", plays)
    assert "is sure to win the trick" in advice(view, "SA", worse="SQ")


def test_a_trump_lead_is_explained_as_one():
    plays = "H5 H3 HJ H4 HA H2 H6 HK CK C3 C5 C2 CA D2 C9 C4 D3 DQ DK DA"
    view = view_of("N", "E", "D7", "SA SJ ST D9 D6 CJ C8 C6", plays)
    assert "goes after the trumps that could ruff" in advice(view, "D6")


def test_going_up_names_the_card_that_it_shuts_out():
    view = view_of("S", "W", "HT", "SJ S9 H9 H8 DJ DT D5 D3 CK C8", "S3 S8 SQ S5 C2 C4 C5 CT SA S2 S6 S4 C3")
    assert "stops West from winning cheaply with the queen" in advice(view, "CK")


def test_a_finesse_against_two_cards_says_what_it_keeps():
    view = view_of("N", "E", "D7", "SA SJ ST HA HJ DA D9 D6 CA CK CJ C8 C6", "H5 H3")
    assert "keep the ace of hearts for a later round" in advice(view, "HJ")


def test_the_convention_decides_between_cards_that_take_the_same_tricks():
    view = view_of("S", "E", "SJ", "SQ S5 S2 H8 H7 H2 DQ D9 CQ CJ C6", "D6 D4 D7 D2 D3 D5 DA DT")
    assert advice(view, "CQ", "CJ") == (
        "The queen of clubs is the conventional card, though the jack of clubs would do about as well."
        " The queen of clubs, top of a sequence, tells partner that you hold the jack of clubs too."
    )


def test_where_nothing_tells_two_cards_apart_neither_is_preferred():
    words = advice(played("E", "DA D9 D2 D4 DK").view(Seat.SOUTH), "C3", "S4")
    assert words.startswith("There is nothing to choose between the four of spades and the three of clubs.")
    assert words.count("clubs") == 1


def test_a_card_that_an_opponent_failed_to_beat_is_evidence():
    view = view_of("S", "E", "SJ", "SQ S5 S2 H8 H7 H2 DA DQ D9 CQ CJ C6", "D6 D4 D7 D2 D3 D5")
    assessment = assessed(view, "DA", "DQ")
    for layout in assessment.values.layouts:
        layout[Card.parse("DK")] = Seat.WEST
    assert said(explain_card(assessment, Card.parse("DA"))).startswith(
        "East could not beat the seven of diamonds before, so the king of diamonds is probably in West’s hand"
    )


def test_nothing_is_said_of_ruffing_when_trumps_are_led():
    plays = (
        "HA H2 H5 H7 H4 HJ H8 H3 SA S3 S2 S9 HK S7 H9 H6 CK C6 C2 C4 C3 CJ CA C7 C5 C8 CT S4 S6 D2 SJ SK ST"
    )
    assert advice(view_of("S", "S", "S2", "SQ S8 D9 D6 D3", plays), "SQ") == (
        "Play the queen of spades. West has no spades left, so the queen of spades is high enough to win."
    )


def test_the_king_from_ace_and_king_is_not_a_low_lead():
    view = played("S", "S4 S2 SA S3 H3 H9 HA H2 CA C5 C2 C4").view(Seat.SOUTH)
    assert "Leading low" not in advice(view, "CJ", "CK") + advice(view, "CT", "CK")


def test_a_waiting_lead_is_no_reason_between_cards_of_one_suit():
    view = view_of("S", "N", "H2", "SA S4 S3 S2 DA DQ D6 D3 CK CT C8 C3", "H6 HA H3 H2")
    assert "diamonds" not in advice(view, "S2", "SA", "SA")


def test_there_is_no_finesse_against_a_card_that_neither_opponent_can_hold():
    plays = "SK SA S5 SJ HA HT H6 H3 DA D4 D3 D2 S3 S7 C7 S2 CK C4 H2 C2 CA C5 H5 C3 CQ CT S6 C6 HK H7 H8 S8"
    assert advice(view_of("S", "N", "CJ", "ST HQ H9 D8 D7", f"{plays} H4 D5"), "H9") == (
        "Play the nine of hearts. West has no hearts, so the nine of hearts wins unless it is ruffed,"
        " and the queen of hearts would do no better."
    )


ENDING = "C4 CQ CK C5 SK SA S6 S8 DA D9 D2 S3 S4 S5 S9 SJ D5 ST D3 DJ SQ S2 H5 H2 HK S7 H9 H3 D4 C3"


def test_a_high_card_is_played_on_partners_long_suit_to_unblock_it():
    view = view_of("S", "N", "SA", "H7 H6 DK DQ D6 CA", ENDING)
    assert "unblocks partner’s suit" in advice(view, "DQ", "D6", "D6")


def test_a_lead_from_nothing_but_equals_is_not_called_a_safe_one():
    view = view_of("S", "N", "SA", "H7 H6", f"{ENDING} D6 H4 DK C2 D7 C7 DQ CJ D8 C8 CA H8 C6 C9")
    assert "all do the same job" in advice(view, "H6")


def test_a_certain_fault_is_preferred_to_a_likely_one():
    deal = "N:AKQJ.8765.432.32 .A432.AKQJ.AKQJT T.KQ9.T98765.987 98765432.JT..654"
    hand = played("N", "", deal, turned="HT")
    for card in "D2 DA D5 C4 CA C7 C5 C2 CK C8 C6 C3 CQ C9 S2 H5 D3 DK D6 S3 CJ".split():  # noqa: SIM905
        hand = hand.play(Card.parse(card))
    assert said(explained(hand, "HQ", "H9")).endswith(
        "West has no clubs and still holds the turned ten of hearts, so the nine of hearts can be overruffed."
    )


def test_otherwise_the_fact_that_decides_it_is_given_with_its_chance():
    def gain(layout):
        return 0.6 * (layout[Card.parse("SK")] is Seat.WEST)

    explanation = explained(played("N"), "H4", "SA", gain=gain)
    assert said(explanation).endswith(
        "If West has the king of spades (about one time in three), the ace of spades sets it up,"
        " but by waiting you can win with the queen of spades too."
    )
    assert Explanation.from_json(explanation.to_json()) == explanation


def test_no_deciding_fact_is_found_in_noise():
    rng = Random(5)
    explanation = explained(played("N"), "H4", "SA", gain=lambda layout: rng.gauss(0.3, 0.3))
    assert not any(reason.kind.name.startswith("IF_") for reason in explanation.reasons)


def test_the_suit_is_no_reason_between_two_of_its_cards():
    assert Kind.OPEN_LONGEST not in kinds(explained(played("N"), "S5", "SQ"))


def test_ace_and_one_other_do_not_draw_trumps():
    assert kinds(explained(played("S"), "HA")) == [Kind.MASTER_TRUMP]


def test_a_safe_play_is_put_down_to_the_score(monkeypatch):
    plays = "S4 S2 SA S3 H3 H9 HA H2 CA C5 C2 C4 CK C8 C9 CQ H5 H7 HK HQ SQ SK S9 S6"
    view = played("S", plays + " DA D9 D2 D4 DK").view(Seat.SOUTH, Stakes(Score(4, 4), Rules()))
    assessment = assessed(view, "C3")
    monkeypatch.setattr(assessment.values, "gap_at_the_score", lambda card, other: Mean(0.4, 0.01))
    monkeypatch.setattr(assessment.values, "chance_gap", lambda card, other, goal: 0.2)
    assert said(explain_preference(assessment, Card.parse("C3"), Card.parse("ST"))).startswith(
        "Your side needs two more tricks to win the game, and the three of clubs is the surer way."
    )


def test_the_same_reason_is_worded_for_its_player_their_partner_and_an_onlooker():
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
