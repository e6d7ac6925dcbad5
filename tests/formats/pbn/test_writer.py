from datetime import date
from pathlib import Path

import pytest
from endplay.config import suppress_unicode
from endplay.parsers import pbn as their_reader

from tests.formats.pbn.samples import only_board
from tests.rules.hands import random_hand
from whist import Card, Rules, Score, Seat
from whist.formats import pbn

FIXTURES = Path(__file__).parents[2] / "fixtures"
AWKWARD_NAMES = ['Ann "Ace" O\'Neil', "#", "##1", '"]{ x', "back\\", "two\nlines", "; %", "李 ♠"]


def test_endplay_reads_back_the_deal_contract_result_and_play():
    hands = [random_hand(seed) for seed in range(len(AWKWARD_NAMES) * 3)]
    names = (dict.fromkeys(Seat, name) for name in AWKWARD_NAMES * 3)
    boards = their_reader.loads(pbn.write(pbn.Entry(hand, names=next(names)) for hand in hands))
    with suppress_unicode():
        for hand, board in zip(hands, boards, strict=True):
            assert board.deal.to_pbn() == str(hand.deal)
            assert board.contract.declarer.abbr == hand.dealer
            assert board.contract.denom.abbr == (hand.trump or "NT")
            assert board.contract.result + 7 == hand.tricks_won(hand.dealer.side)
            assert tuple(Card.parse(str(card)) for card in board.play) == hand.plays


@pytest.mark.parametrize("name", AWKWARD_NAMES)
def test_a_name_stays_text(name):
    board = only_board(pbn.write([pbn.Entry(random_hand(1), names={Seat.WEST: name})]))
    assert "".join(board.tags["west"].split()) == "".join(name.split())


def test_the_mandatory_tags_come_first_and_in_order():
    text = pbn.write([pbn.Entry(random_hand(1), day=date(2031, 2, 3))])
    names = " ".join(line[1:].split()[0] for line in text.splitlines() if line.startswith("["))
    assert names.startswith(
        "Event Site Date Board West North East South Dealer Vulnerable Deal Scoring Declarer Contract Result"
    )
    assert '[Date "2031.02.03"]' in text


@pytest.mark.parametrize(
    ("release", "hands", "ended"), [("1.0", 4, Score(3, 6)), ("1.1", 1, Score(0, 1)), ("1.2", 2, Score(0, 8))]
)
def test_a_game_exported_by_each_release_opens_whole(release, hands, ended):
    reading = pbn.read((FIXTURES / release / "game.pbn").read_bytes())
    assert (reading.faults, reading.partial) == ([], [])
    score = Score()
    for board in reading.boards:
        assert board.hand.turned is not None
        assert int(board.tags["result"]) == board.hand.tricks_won(board.dealer.side)
        score = Rules().score(board.hand, score)
    assert (len(reading.boards), score) == (hands, ended)


def test_the_header_promises_only_what_the_file_keeps():
    text = pbn.write([pbn.Entry(random_hand(1), names={Seat.WEST: "Łukasz 李"})])
    assert "EXPORT" not in text and "charset=UTF-8" in text
    assert only_board(text.encode()).tags["west"] == "Łukasz 李"
