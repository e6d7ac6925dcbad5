import pytest

from tests.formats.pbn.samples import DEAL, PLAYS, RECORD, only_board, plays_of
from whist import Seat, Suit
from whist.formats import pbn

SYMBOLS = "N:♠AK32 ♥Q54 ♦J76 ♣1098 ♠QJ4♥AK32♦1098♣765 ♠ 1098 ♥ J76 ♦ AK32 ♣ Q43 ♠765.♥1098.♦Q54.♣AKJ2"
SPELLINGS = {
    "as exported": RECORD,
    "CRLF": RECORD.replace("\n", "\r\n"),
    "CR": RECORD.replace("\n", "\r"),
    "double spaced": RECORD.replace("\n", "\r\r\n"),
    "no last line end": RECORD.strip(),
    "indented": RECORD.replace("\n", " \n\t"),
    "one line": RECORD.replace("\n", " "),
    "lower case": RECORD.lower(),
    "upper case": RECORD.upper(),
    "tens": RECORD.replace("T9", "109").replace("HT", "H10"),
    "suit symbols": RECORD.replace(DEAL, SYMBOLS).replace("CA C8", "♣A ♧8").replace("HK", "♥\ufe0fK"),
    "deal from another seat": RECORD.replace(DEAL, "W:" + " ".join([DEAL.split()[3], *DEAL[2:].split()[:3]])),
    "ranks out of order": RECORD.replace("AK32.Q54", "2K3A.45Q"),
    "last hand left out": RECORD.replace(" 765.T98.Q54.AKJ2", ""),
    "first hand a dash": RECORD.replace("AK32.Q54.J76.T98", "-"),
    "a hand of dots": RECORD.replace("QJ4.AK32.T98.765", "..."),
    "escape lines": '% PBN 2.1\n%{ [Deal "x"]\n' + RECORD.replace("HT", "% aside\nHT"),
    "line comments": RECORD.replace("\n", ' ; { [Deal "x"]\n'),
    "brace comments": RECORD.replace("C8", '{ a;\n\n[Deal "x"] { }C8'),
    "an unclosed comment": "{ Tuesday\n" + RECORD,
    "comment marks in a value": RECORD.replace("Club night", 'A {b; %c \\"] d'),
    "careless quotes": RECORD.replace("Club night", 'The "Big" Cup\\')
    .replace('"S"', "“S”")
    .replace('"2H"', "2H"),
    "spaces in tags": RECORD.replace('[Contract "2H"]', '[ Contract\n" 2H " ]').replace("Play ", "Play"),
    "unknown tags and tables": RECORD + '[ScoreTable "Names;Score\\3R"]\n"A; {B" 50% SA\n[Mood "?"]\n',
    "empty values": '[Site ""]\n[Result "?"]\n[WhistTurnUp ""]\n' + RECORD,
    "a repeated tag": RECORD.replace("[Play", '[Contract "3S"]\n[Play'),
    "annotations": RECORD.replace("CA C8", "CA!! =1= $7 C8?!").replace("HK", "HK=2=$12") + '[Note "1:top"]\n',
    "a row over two lines": RECORD.replace("H4 ", "H4\n"),
    "cards run together": RECORD.replace("HT H4 HK H6", "HTH4HKH6"),
    "numbered rows": RECORD.replace("CA C8", "1. CA C8").replace("HT H4", "2. HT H4"),
    "a title and a summary": "Deals for Tuesday [week 3]\n=======\n" + RECORD + "Produced 1 hand\n\n-----\n",
    "cut short with a star": RECORD + "*\n",
    "cut short with dashes": RECORD + "- - - -\n-- -- -- --\n*",
    "to be continued": RECORD + "- + - -\n",
    "a card out of its turn after a claim": RECORD + "- - H2 -\n*",
    "a doubled contract": RECORD.replace('"2H"', '"2hxx"'),
    "declarer in the contract": RECORD.replace('"2H"', '"2HXS-1"').replace('[Declarer "S"]', ""),
    "declarer from the lead": RECORD.replace('[Declarer "S"]', '[Declarer "?"]'),
    "declarer swapped with dummy": RECORD.replace('"S"', '"^S"'),
    "seats in full": RECORD.replace('"S"', '"South"').replace('"W"', '"West"'),
    "contract from the auction": RECORD.replace(
        '[Declarer "S"]\n[Contract "2H"]', '[Auction "N"]\n1C! Pass 1H =1= X\n2H $1 AP'
    ),
    "columns from another seat": RECORD.split("[Play")[0]
    + '[Play "N"]\nC8 C5 C3 CA\nH4 HK H6 HT\nSK SQ S8 S5',
    "rows in the order played": RECORD.replace("S5 SK SQ S8", "SQ S8 S5 SK"),
    "statistics below": RECORD + "\nMax : 33\n  14\t 39\n5S and 6+D : 22.6\n",
    "suit letters in the deal": RECORD.replace("AK32.Q54.J76.T98", "SAK32.HQ54.DJ76.CT98"),
    "a dot too many": RECORD.replace("J76.T98 ", "J76.T98. "),
    "a remark after each trick": RECORD.replace(
        "C3\n", "C3  West takes it with the ace of clubs, so far so good\n"
    )
    .replace("H6\n", "H6 - won by HK\n")
    .replace("S8\n", "S8 SK wins\n"),
    "a remark in brackets": RECORD.replace("H4 ", "H4 (not the HQ) "),
    "a remark in square brackets": RECORD.replace("C3\n", "C3 [a good start]\n"),
    "a note among the tricks": RECORD.replace("C3\n", 'C3\n[Note "1:top"]\n'),
    "a terminal's colours": RECORD.replace("HT H4 HK H6", "\x1b[1;31mHT H4 HK H6\x1b[0m"),
    "tricks with a label": RECORD.replace("CA C8", "Trick 1: CA C8"),
    "a repeated board": RECORD.replace("[Declarer", '[Board "7"]\n[Declarer'),
    "a repeated event": RECORD.replace("[Declarer", '[Event "Other"]\n[Declarer'),
    "a repeated deal": RECORD.replace("[Declarer", f'[Deal "{DEAL}"]\n[Declarer'),
    "a blank line after the deal": RECORD.replace("[Declarer", "\n[Declarer"),
    "a diagram below the deal": RECORD.replace(
        "[Declarer", "N: AK32.Q54.J76.T98\nE: QJ4.AK32.T98.765\n[Declarer"
    ),
    "quoted in a reply": "> > " + RECORD.replace("\n", "\n> > "),
    "direction marks from a chat": "\u202a" + RECORD.replace("\n", "\u202c\n\u200e"),
    "a soft hyphen": RECORD.replace("AK32", "AK\xad32"),
    "a DOS end of file": RECORD + "\x1a",
}


@pytest.mark.parametrize("text", SPELLINGS.values(), ids=SPELLINGS)
def test_every_spelling_gives_the_same_hand(text):
    board = only_board(text)
    assert (str(board.deal), board.dealer, board.trump) == (DEAL, Seat.SOUTH, Suit.HEARTS)
    assert (plays_of(board), board.ns_tricks) == (PLAYS, 1)
    assert board.hand.plays == board.plays


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "latin-1", "cp1252"]
)
def test_any_usual_encoding_is_read(encoding):
    board = only_board(RECORD.replace("Club night", "Soirée à Århus").encode(encoding))
    assert (board.title, plays_of(board)) == ("Soirée à Århus, board 7", PLAYS)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "utf-16-le", "utf-16-be"])
@pytest.mark.parametrize("damage", [b"", b"\x81"])
def test_suit_symbols_and_a_stray_last_byte_are_read(encoding, damage):
    text = RECORD if damage else RECORD.replace(DEAL, SYMBOLS)
    assert plays_of(only_board((text + "*").encode(encoding) + damage)) == PLAYS


@pytest.mark.parametrize("contract", ["3NT", "3N", "3nx", "1NTXX", "3SA", "NT", "3 NT"])
def test_no_trumps_has_several_spellings(contract):
    board = only_board(RECORD.replace("2H", contract))
    assert (board.trump, board.has_contract) == (None, True)


@pytest.mark.parametrize(
    "tags",
    [
        "",
        '[Contract "Pass"][Declarer ""][Auction "N"]\nPass Pass Pass Pass\n[Play ""]\n*',
        '[Contract "?"][Play "?"]',
        '[Auction "N"]\n1S Pass +',
    ],
)
def test_a_board_with_no_contract_is_a_deal_only(tags):
    board = only_board(f'[Dealer "E"][Deal "{DEAL}"]{tags}')
    assert (board.dealer, board.has_contract, board.hand) == (Seat.EAST, False, None)


def test_the_declarer_is_the_first_of_the_side_to_name_the_suit():
    board = only_board(f'[Deal "{DEAL}"][Auction "W"]\n- 1S 2S Pass\n3C Pass Pass X\n4S Pass Pass Pass')
    assert (board.dealer, board.trump) == (Seat.EAST, Suit.SPADES)


def test_a_trick_may_stop_part_way():
    assert plays_of(only_board(RECORD + "- SA S4 -\n*")) == PLAYS + " SA S4"


def test_bare_deal_lines_are_each_a_record():
    reading = pbn.read(
        f'Hands\n{DEAL}\n2. {DEAL.lower()} ; again\n\n"{SYMBOLS}"\nN: that is all... really... yes'
    )
    assert [(str(board.deal), board.line) for board in reading.boards] == [(DEAL, 2), (DEAL, 3), (DEAL, 5)]
    assert not reading.faults


@pytest.mark.parametrize("between", ["", "\n", " \n\n", "\ufeff", "\nThe next board\n"])
def test_records_are_told_apart_however_they_are_joined(between):
    assert [plays_of(board) for board in pbn.read(between.join([RECORD] * 3)).boards] == [PLAYS] * 3


def test_values_are_inherited():
    deal = f'[Deal "{DEAL}"]'
    records = [
        '[Event "##Cup"][Site "York"]',
        f'[Site "#"]{deal}',
        '[Deal "#"]',
        f'{deal}[Event "Plate"]',
        deal,
    ]
    boards = pbn.read("\n\n".join(records)).boards
    assert [(board.tags["event"], board.tags.get("site")) for board in boards] == [
        ("Cup", "York"),
        ("Cup", None),
        ("Plate", None),
        ("Plate", None),
    ]


def test_a_board_played_again_need_not_repeat_its_deal():
    other = '[Board "8"][Deal "N:AKQJT98765432... .AKQJT98765432 ..AKQJT98765432.. -"]\n'
    again = [RECORD.replace(DEAL, "#"), RECORD.replace(f'[Deal "{DEAL}"]\n', "")]
    boards = pbn.read("\n".join([RECORD, other, *again])).boards
    assert [plays_of(board) for board in boards] == [PLAYS, "", PLAYS, PLAYS]


FAULTS = [
    ("QJ4.AK32", "QJ2.AK32", 4, "the two of spades is dealt more than once"),
    ("QJ4.AK32", "QJ.AK32", 4, "East has 12 cards, not 13"),
    ("QJ4.AK32.T98.765 T98.J76.AK32.Q43", "- T9.J76.AK32.Q43", 4, "South has 12 cards, not 13"),
    (
        "QJ4.AK32.T98.765 T98.J76.AK32.Q43",
        "- A98.J76.AK32.Q43",
        4,
        "the ace of spades is dealt more than once",
    ),
    ("QJ4.AK32", "QJX.AK32", 4, "'SX' is not a card"),
    ("N:AK32", "AK32", 4, "a deal starts with the seat"),
    ("HT H4", "HT S2", 9, "North revokes with the two of spades, and must follow suit with hearts"),
    ("HT H4", "HT ^R S2", 9, "North revokes"),
    ("HT H4", "HT ^L H4", 9, "led out of turn"),
    ("HT H4", "CA H4", 9, "the ace of clubs is played twice"),
    ("HT H4", "HA H4", 9, "the ace of hearts is not West's to play"),
    ("HT H4", "H1 H4", 9, "'H1' is not a card"),
    ("HT H4 HK H6", "TH 4H KH 6H", 9, "'TH' is not a card"),
    ("HT H4 HK H6", "HT H4 and after a long think East plays HK H6", 9, "'AND' is not a card"),
    ("HT H4", "and this is how the next trick went HT H4", 9, "'AND' is not a card"),
    ('"2H"', '"4♥↑"', 6, "the Contract '4♥↑' cannot be read"),
    ('"2H"', '"?"', 7, "needs a Contract tag"),
    ('[Board "7"]', '[WhistTurnUp "HA"]', 2, "not one of the dealer's trumps"),
]


@pytest.mark.parametrize(("right", "wrong", "line", "cause"), FAULTS)
def test_a_fault_is_placed_and_explained_and_the_other_records_load(right, wrong, line, cause):
    reading = pbn.read("\n".join([RECORD, RECORD.replace(right, wrong), RECORD]))
    [fault] = reading.faults
    assert str(fault).startswith(f"record 2, line {line + 11}: ")
    assert cause in str(fault)
    # A fault in the play leaves its record the deal.
    kept = [PLAYS, "", PLAYS] if line > 4 else [PLAYS, PLAYS]
    assert [(str(board.deal), plays_of(board)) for board in reading.boards] == [(DEAL, each) for each in kept]


@pytest.mark.parametrize(
    ("deal", "cause"),
    [
        ("?", "no cards are given"),
        ("N:AK32.Q54.J76.T98 - T98.J76.AK32.Q43 -", "only 2 of the 4 hands are given"),
        ("N:AK... QJ... .AK.. ..AK.", "end position"),
    ],
)
def test_a_deal_that_leaves_cards_out_is_set_aside_and_is_no_fault(deal, cause):
    reading = pbn.read(f'[Deal "{deal}"]')
    assert (reading.boards, reading.faults) == ([], [])
    assert cause in str(reading.partial[0])


@pytest.mark.parametrize("source", [b"", "Dear Jo,\n\nSee you on Tuesday.", b"\x89PNG\r\n\x1a\n\0\0"])
def test_a_file_with_no_deal_is_refused(source):
    with pytest.raises(pbn.PbnError, match="no deal was found"):
        pbn.read(source)


def test_a_file_over_the_limit_is_refused():
    with pytest.raises(pbn.PbnError, match="over the limit of 20 MB"):
        pbn.read(bytes(pbn.MAX_BYTES + 1))
