"""Where records end, what they inherit, and what is said of those that contradict themselves."""

import pytest

from tests.formats.pbn.samples import DEAL, PLAYS, RECORD, only_board, plays_of
from whist import Suit
from whist.formats import pbn
from whist.formats.pbn.records import LONGEST_INHERITED

OTHER_DEAL = DEAL.replace("N:", "E:")
SECOND_TABLE = '[Declarer "E"]\n[Contract "1S"]\n[Play "S"]\nDA D4 D6 D8\n*'


@pytest.mark.parametrize(
    "first",
    [
        '[Dealer "S"]\n[Auction "S"]\nAP\n\n',
        '[Board "1"]\n[Dealer "S"]\n[Contract "4H"]\n\n',
        '[Board "1"]\n[Dealer "S"]\n[Contract "4H"]\n[Board "2"]\n',
    ],
)
def test_a_record_with_no_deal_lends_nothing_to_the_next(first):
    reading = pbn.read(f'{first}[Deal "{DEAL}"]')
    [board] = reading.boards
    assert (board.record, board.dealer, board.has_contract) == (2, None, False)
    assert "no cards are given" in str(reading.partial[0])


def test_records_that_start_with_any_tag_need_no_blank_line():
    boards = pbn.read(f'[Dealer "N"][Deal "{DEAL}"][Dealer "E"][Deal "{OTHER_DEAL}"]').boards
    assert [board.dealer for board in boards] == ["N", "E"]


@pytest.mark.parametrize("room", ["", '[Room "Closed"]\n'])
def test_a_second_table_need_give_neither_board_nor_deal(room):
    _, second = pbn.read(f"{RECORD}\n{room}{SECOND_TABLE}").boards
    assert (str(second.deal), second.trump, plays_of(second)) == (DEAL, Suit.SPADES, "DA D4 D6 D8")
    assert second.tags["board"] == "7"


def test_play_that_does_not_fit_the_last_deal_is_not_given_it():
    reading = pbn.read(f"{RECORD}\n{SECOND_TABLE.replace('DA', 'DQ')}")
    assert (len(reading.boards), len(reading.faults)) == (1, 1)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (RECORD + '[Result "12"]', "the Result gives NS 12 tricks, but in the play they take 1 of 3"),
        (RECORD + '[Result "EW 1"]', "the Result gives EW 1 tricks"),
        (RECORD.split("[Play")[0] + '[Play "N"]\nC8 C5 C3 CA\nH4 HK H6 HT\nSK SQ S8 S5', "names North"),
        (RECORD.replace("[Declarer", f'[Deal "{OTHER_DEAL}"]\n[Declarer'), "a second Deal tag"),
    ],
)
def test_a_contradiction_gets_a_warning(text, cause):
    reading = pbn.read(text)
    [warning] = reading.problems
    assert cause in str(warning) and reading.warnings == [warning]
    assert plays_of(only_board(text)) == PLAYS


@pytest.mark.parametrize("result", ["1", "11", "EW 2", "NS 9 EW 4", "^13", "?"])
def test_a_result_that_the_rest_of_the_play_could_bring_gets_none(result):
    assert pbn.read(RECORD + f'[Result "{result}"]').problems == []


def test_inheriting_copies_little():
    standing = "".join(f'[Tag{number} "##{"x" * 5000}"]' for number in range(40))
    first, second = pbn.read(f'{standing}[Deal "{DEAL}"]' + '\n\n[Deal "#"]' * 2).boards[1:]
    assert len(first.tags["tag0"]) == LONGEST_INHERITED
    assert first.tags.maps[1] is second.tags.maps[1]


VOIDS = "N:AKQJT98.AKQJT9.. .8765432.AKQJT9. 765432...AKQJT98 ..8765432.765432"
TYPED = {
    "names and symbols": """North: ♠ A K Q J 10 9 8  ♥ A K Q J 10 9  ♦ —  ♣ —
        South: ♠ 7 6 5 4 3 2 ♥ - ♦ - ♣ A K Q J 10 9 8
        East: ♠ void ♥ 8 7 6 5 4 3 2 ♦ A K Q J 10 9 ♣ void
        West: ♠ ♥ ♦ 8 7 6 5 4 3 2 ♣ 7 6 5 4 3 2""",
    "letters, voids left out": """N - S AKQJT98 H AKQJT9
        E - H 8765432 D AKQJT9
        S - S 765432 C AKQJT98
        W - D 8765432 C 765432""",
    "suits in any order": "\n\n".join(
        ["n: h:akqjt9, s:akqjt98", "e: d:akqjt9, h:8765432", "s: c:akqjt98, s:765432", "w: c765432 d8765432"]
    ),
    "dots, a hand left out": "Tuesday\nN: AKQJT98.AKQJT9..\nE: .8765432.AKQJT9.\nW (Jo): ..8765432.765432",
    "spaces": """North AKQJT98 AKQJT9 - -
        East - 8765432 AKQJT9 -
        South 765432 - - AKQJT98
        West - - 8765432 765432""",
    "a list, with names in bold": """- **North:** AKQJT98 AKQJT9 - -
        • *East*: - 8765432 AKQJT9 -
        * South: 765432 - - AKQJT98""",
    "suit names": """N: spades AKQJT98 hearts AKQJT9
        E: hearts 8765432 diamonds AKQJT9
        S: spades 765432 clubs AKQJT98""",
}


@pytest.mark.parametrize("text", TYPED.values(), ids=TYPED)
def test_a_deal_may_be_typed_as_a_line_for_each_seat(text):
    reading = pbn.read(f"{text}\n\n{text}")
    assert ([str(board.deal) for board in reading.boards], reading.problems) == ([VOIDS] * 2, [])


def test_a_typed_hand_with_a_card_missing_is_named():
    [fault] = pbn.read(TYPED["spaces"].replace("East - 87", "East - 7")).faults
    assert "East has 12 cards" in str(fault)


@pytest.mark.parametrize(
    ("text", "name"),
    [("pn|a,b,c,d|md|1SAK32HQ54DJ76CT98,,,|", "LIN"), ("B 1\nH W:AK32.Q54.J76.T98:::", "RBN")],
)
def test_another_format_is_named(text, name):
    with pytest.raises(pbn.PbnError, match=name):
        pbn.read(text)


def test_a_row_with_a_card_missing_is_named_and_not_the_row_after_it():
    [fault] = pbn.read(RECORD.replace("HT H4 HK H6", "HT H4 HK")).faults
    assert (fault.line, fault.cause) == (9, "a trick has 4 cards, and this row has 3")
