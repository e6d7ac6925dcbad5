from collections import Counter
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.rules.hands import DEAL, TEXT
from whist import PACK, Card, Deal, NotationError, Seat
from whist.rules.deal import shuffled_pack


@pytest.mark.parametrize("text", ["HT", "ht", "H10", "♥10", "♡T", " ♥\ufe0ft "])
def test_a_card_can_be_written_in_several_ways(text):
    assert str(Card.parse(text)) == "HT"


@pytest.mark.parametrize("text", ["", "H", "H1", "TH", "X2", "H22"])
def test_other_text_is_not_a_card(text):
    with pytest.raises(NotationError, match="is not a card"):
        Card.parse(text)


def test_a_deal_is_written_from_north_with_ranks_descending():
    text = "e:3jq.ak85.j62.1094 T95.J64.AKQ4.Q83 762.T93.875.AK72 ♠AK84♥Q72♦T93♣J65"
    assert str(Deal.parse(text)) == TEXT
    assert Deal.parse(text) == DEAL


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (TEXT[2:], "starts with the seat"),
        (TEXT.rpartition(" ")[0], "4 hands, not 3"),
        (TEXT.replace("AK84", "AK8"), "North has 12 cards"),
        (TEXT.replace("AK84", "AKQ4"), "queen of spades is dealt more than once"),
        (TEXT.replace("AK84.", "AK84"), "needs four suits"),
    ],
)
def test_a_bad_deal_is_refused_with_its_cause(text, cause):
    with pytest.raises(NotationError, match=cause):
        Deal.parse(text)


@given(st.text("NESW:. AKQJT98765432♠-10x", max_size=80) | st.text())
def test_no_text_raises_anything_but_a_notation_error(text):
    with pytest.raises(NotationError):
        Deal.parse(text)


@given(st.randoms(use_true_random=False))
def test_a_deal_survives_its_notation(rng):
    deal = Deal.shuffled(rng)
    assert Deal.parse(str(deal)) == deal


def test_cards_are_dealt_singly_from_the_dealers_left():
    deal = Deal.from_pack(PACK, dealer=Seat.EAST)
    assert [PACK[place] in deal[Seat(seat)] for place, seat in enumerate("SWNES")] == [True] * 5
    assert PACK[-1] in deal[Seat.EAST]


def test_a_shuffle_puts_every_card_everywhere_equally_often():
    rng, shuffles = Random(1), 2600
    seen = Counter(spot for _ in range(shuffles) for spot in enumerate(shuffled_pack(rng)))
    expected = shuffles / 52
    chi_squared = sum((seen[place, card] - expected) ** 2 / expected for place in range(52) for card in PACK)
    assert abs(chi_squared - 51 * 52) < 4 * 73


def test_a_shuffle_draws_on_the_operating_system(monkeypatch):
    monkeypatch.setattr("random._urandom", bytes)
    assert shuffled_pack() == shuffled_pack()
