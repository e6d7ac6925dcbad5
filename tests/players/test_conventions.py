"""Each convention from a written position: what it asks for, and that Medium plays it. Spades are trumps."""

import pytest

from tests.players.positions import cards, ordinary_views, position
from whist.players.conventions import (
    Convention,
    broken_convention,
    card_from_equals,
    conventional_cards,
    guidance,
)
from whist.players.counting import Count
from whist.players.medium import decide

CALLED = "HK H8 H3 H4 HA H2 H5 H6 C5 C2 C3 CA"
NOT_CALLED = "HK H2 H3 H4 HA H8 H5 H6 C5 C2 C3 CA"
TRUMPS_GONE = (
    "SA S2 S3 S4 SK S5 S6 S7 ST S8 S9 D2 CA C2 C3 C4 CK C5 C6 C7 CQ C8 C9 CT DA D3 D4 D5 DK D6 D7 D8 "
    "DQ D9 DT DJ"
)

CASES = {
    "king from ace-king": ("432.AK765.432.32", "", "HK", Convention.OPENING_CARD),
    "king from king-queen": ("432.KQ65.432.432", "", "HK", Convention.OPENING_CARD),
    "ace from ace-queen-jack": ("432.AQJ5.432.432", "", "HA", Convention.OPENING_CARD),
    "ace from five": ("432.A7654.432.32", "", "HA", Convention.OPENING_CARD),
    "not the ace from four": ("432.A765.432.432", "", "H5", Convention.OPENING_CARD),
    "top of queen-jack-ten": ("432.QJT5.432.432", "", "HQ", Convention.OPENING_CARD),
    "top of jack-ten-nine": ("432.JT95.432.432", "", "HJ", Convention.OPENING_CARD),
    "fourth best": ("432.K9753.432.32", "", "H5", Convention.OPENING_CARD),
    "length before strength": ("432.97532.KQJ.32", "", "H3", Convention.OPEN_LONGEST),
    "trumps from five": ("Q8642.K975.43.32", "", "S4", Convention.TRUMPS_FROM_FIVE),
    "return the master": ("432.K74.876.432", "H5 H2 HA H3", "HK", Convention.RETURNING_CARD),
    "return the higher of two": ("432.94.8765.432", "H5 H2 HA H3", "H9", Convention.RETURNING_CARD),
    "return the lowest of three": ("432.974.876.432", "H5 H2 HA H3", "H4", Convention.RETURNING_CARD),
    "partner's suit before my own": ("43.94.Q8765.432", "H5 H2 HA H3", "H9", Convention.RETURN_SUIT),
    "return trumps before cashing": ("94.432.AK65.432", "S5 S2 SA S3", "S9", Convention.RETURN_TRUMPS),
    "keep the last trumps": ("QJ.32..", TRUMPS_GONE, "H3", Convention.KEEP_LAST_TRUMPS),
    "top of touching honours": ("432.AQJT.432.432", "", "HA", Convention.TOP_OF_HONOURS),
    "no honour under partner's ace": ("432.QJ6.5432.432", "HA H4", "H6", Convention.LOW_OR_CALL),
    "answer a call": ("Q43.9.98765.4", CALLED, "SQ", Convention.ANSWER_CALL),
    "make a call": ("AK543.862.432.32", "HK", "H6", Convention.LOW_OR_CALL),
    "no call without trumps": ("543.862.5432.432", "HK", "H2", Convention.LOW_OR_CALL),
    "leave partner's trumps": ("QJ4.432.432.432", "SA H9 S2 D9", "D2", Convention.SPARE_PARTNERS_TRUMPS),
    "the opening lead": ("43.AK765.432.KQ3", "", "HK", Convention.OPENING_LEAD),
    "fourth hand wins": ("432.A94.5432.432", "H5 H2 HK", "HA", Convention.TAKE_THE_TRICK),
    "fourth hand ruffs": ("432..65432.65432", "H5 H2 HK", "S2", Convention.TAKE_THE_TRICK),
    "leave partner's king": ("432.A94.5432.432", "H5 HK H2", "H4", Convention.LEAVE_PARTNERS_WINNER),
    "leave partner's ace": ("432..AQ432.98765", "HA H5", "C5", Convention.LEAVE_PARTNERS_WINNER),
    "second hand low": ("432.A94.5432.432", "H5", "H4", Convention.SECOND_HAND),
    "split ace-king": ("432.AK4.5432.432", "H5", "HK", Convention.SECOND_HAND),
    "split king-queen": ("432.KQ4.5432.432", "H5", "HQ", Convention.SECOND_HAND),
    "ace on an honour": ("432.A94.5432.432", "HQ", "HA", Convention.SECOND_HAND),
    "third hand high": ("432.K94.5432.432", "H5 H2", "HK", Convention.THIRD_HAND),
    "queen from ace-queen": ("432.AQ4.5432.432", "H5 H2", "HQ", Convention.THIRD_HAND),
    "ace from ace-queen on the king": ("432.AQ4.5432.432", "H5 HK", "HA", Convention.THIRD_HAND),
    "lowest of a sequence": ("432.KQJ4.543.432", "H5 H2", "HJ", Convention.LOWEST_OF_SEQUENCE),
    "no doubtful ruff with four": ("5432..A5432.5432", "H5", "C2", Convention.DOUBTFUL_RUFF),
    "keep a king's guard": ("432..K2.AQJT9876", "HA H5", "C6", Convention.KEEP_GUARDS),
    "discard from weakness": ("432..AQ432.98765", "HA H5", "C5", Convention.DISCARD_WEAKEST),
}


@pytest.mark.parametrize(("holding", "plays", "card", "convention"), CASES.values(), ids=CASES)
def test_the_convention_asks_for_the_card_and_medium_plays_it(holding, plays, card, convention):
    view, [card] = position(holding, plays), cards(card)
    assert card in dict(guidance(view))[convention]
    assert decide(view).card == card


@pytest.mark.parametrize(
    ("holding", "card"), [("432.A7654.432.32", "H5"), ("432.AQJ5.432.432", "H5"), ("432.AK765.432.32", "HK")]
)
def test_at_no_trumps_an_ace_without_the_king_is_kept_back(holding, card):
    view = position(holding, trump=None)
    assert list(dict(guidance(view))[Convention.OPENING_LEAD]) == [decide(view).card] == cards(card)


@pytest.mark.parametrize(
    ("hearts", "asked", "card"),
    [("QJ6", "HJ", "HQ"), ("AKQ", "HQ", "HK"), ("AK6", "HA", "HK"), ("KJT", "HT", "HJ"), ("876", "H8", "H6")],
)
def test_a_suit_is_opened_with_the_top_of_touching_honours(hearts, asked, card):
    view = position(f"432.{hearts}.5432.432")
    assert [card_from_equals(Count(view), *cards(asked))] == cards(card)


def test_fourth_best_is_never_the_lower_of_touching_honours():
    assert [decide(position("432.AQJT.432.432", trump=None)).card] == cards("HQ")


def test_a_discard_that_is_not_the_lowest_of_its_suit_breaks_a_convention():
    view = position("432..AQ432.J8765", "HA H5")
    assert broken_convention(view, *cards("CJ")) is Convention.LOW_OR_CALL
    assert conventional_cards(view) == cards("C5")


def test_cards_played_upwards_are_no_call():
    view = position("Q43.9.98765.4", NOT_CALLED)
    assert Convention.ANSWER_CALL not in dict(guidance(view))
    assert decide(view).card.suit is not view.trump


@pytest.mark.parametrize(("holding", "plays"), [("432..65432.65432", "H5"), ("5432..65432.5432", "HA")])
def test_medium_ruffs_when_short_of_trumps_or_when_the_trick_is_not_doubtful(holding, plays):
    assert [decide(position(holding, plays)).card] == cards("S2")


def test_guidance_always_names_some_legal_cards_and_not_all():
    met = set()
    for view in ordinary_views():
        for convention, keeping in guidance(view):
            assert set() < set(keeping) < set(view.legal_cards)
            met.add(convention)
    assert met == set(Convention)
