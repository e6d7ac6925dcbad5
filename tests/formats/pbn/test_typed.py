import pytest

from whist.formats import pbn

DEAL = "N:QJ6.K652.J85.T98 873.J97.AT764.Q4 K5.T83.KQ9.A7652 AT942.AQ4.32.KJ3"
HANDS = "North: QJ6 K652 J85 T98\nEast: 873 J97 AT764 Q4\nSouth: K5 T83 KQ9 A7652\nWest: AT942 AQ4 32 KJ3"


def facts(text):
    """Of each board: the dealer, the trumps and the turned card."""
    reading = pbn.read(text)
    assert reading.problems == []
    assert {str(board.deal) for board in reading.boards} == {DEAL}
    boards = [board.as_json() for board in reading.boards]
    return [(b["dealer"], (b["trump"] or "NT") if b["has_contract"] else None, b["turned"]) for b in boards]


@pytest.mark.parametrize("layout", ["{0}\n{1}", "{0}\n\n{1}", "{1}\n{0}", "{1}\n\n{0}\n"])
@pytest.mark.parametrize(
    ("words", "meant"),
    [
        ("Dealer West, clubs are trumps", ("W", "C", None)),
        ("Trumps: hearts", (None, "H", None)),
        ("Dealer: S\nTrump suit = ♦", ("S", "D", None)),
        ("East deals. No trumps.", ("E", "NT", None)),
        ("Dealt by North, spades trumps", ("N", "S", None)),
        ("Dealer: S  Trumps: H", ("S", "H", None)),
        ("Trumps: none", (None, "NT", None)),
        ("Turned card: ♣3", ("W", "C", "C3")),
        ("West is the dealer, turned up 10♠", ("W", "S", "ST")),
        ("East has no trumps in this, one of Tuesday's deals", (None, None, None)),
    ],
)
def test_words_beside_a_typed_deal_give_its_dealer_and_trumps(layout, words, meant):
    assert facts(layout.format(words, HANDS)) == [meant]


def test_a_seat_may_be_marked_as_the_dealer():
    first, second = (HANDS.replace(seat, f"{seat} (dealer)") for seat in ("West", "East"))
    assert facts(f"{first}\n{second}") == [("W", None, None), ("E", None, None)]


@pytest.mark.parametrize("between", ["\n", "\n\n"])
@pytest.mark.parametrize("layout", ["{0}\n{1}", "{0}\n\n{1}", "{1}\n{0}", "{1}\n\n{0}"])
def test_of_several_deals_each_gets_its_own_words(layout, between):
    text = between.join(layout.format(f"Trumps: {suit}", HANDS) for suit in "HSD")
    assert [trump for _, trump, _ in facts(text)] == ["H", "S", "D"]


def test_a_deal_does_not_take_the_words_of_the_next():
    assert [trump for _, trump, _ in facts(f"{HANDS}\n\nTrumps: hearts\n{HANDS}")] == [None, "H"]


def test_beside_tags_such_words_are_remarks():
    assert facts(f'If only clubs were trumps\n[Deal "{DEAL}"]') == [(None, None, None)]


def test_a_turned_card_that_the_dealer_lacks_is_a_fault():
    [fault] = pbn.read(f"North deals, turned card C3\n{HANDS}").faults
    assert "three of clubs" in str(fault)


@pytest.mark.parametrize(
    "north", ["QJ6♠ K652♥ J85♦ 1098♣", "K652♥ QJ6♠ 1098♣ J85♦", "QS JS 6S KH 6H 5H 2H JD 8D 5D 10C 9C 8C"]
)
def test_suits_may_follow_their_cards(north):
    assert facts(HANDS.replace("QJ6 K652 J85 T98", north)) == [(None, None, None)]


def test_hands_under_other_names_get_advice():
    with pytest.raises(pbn.PbnError, match="a line that starts with its seat"):
        pbn.read("Alice: QJ6 K652 J85 T98\nBob: 873 J97 AT764 Q4")


FACTS = "West deals, and spades are trumps."
PLAYED = ["CT", "CQ", "CA", "C3", "C2"]


@pytest.mark.parametrize(
    "play",
    [
        "Play: CT CQ CA C3 C2",
        "play: 10♣, Q♣, A♣, 3♣ / 2♣",
        "Trick 1: ♣10 ♣Q ♣A ♣3\nTrick 2: ♣2",
        "\nPlay:\n1. CT CQ CA C3\n\n2. C2",
        "Lead: CT\nCQ CA C3 C2",
    ],
)
@pytest.mark.parametrize("facts", [FACTS, "Spades are trumps"])
def test_typed_play_is_read_in_the_order_played(facts, play):
    contents = pbn.read(f"{HANDS}\n{facts}\n{play}")
    [board] = contents.boards
    assert (list(map(str, board.plays)), board.dealer, board.ns_tricks) == (PLAYED, "W", 1)
    assert contents.problems == []


def test_typed_play_belongs_to_the_deal_above_it_even_beside_tags():
    boards = pbn.read(f"{FACTS}\n{HANDS}\nPlay: CT\n\n{FACTS}\n{HANDS}\nPlay: C9 C4").boards
    assert [len(board.plays) for board in boards] == [1, 2]
    [board] = pbn.read(f'[Deal "{DEAL}"]\n[Contract "1S"]\n[Declarer "W"]\nPlay: CT CQ\nCA C3 C2').boards
    assert list(map(str, board.plays)) == PLAYED


@pytest.mark.parametrize(
    ("facts", "play", "cause"),
    [
        (FACTS, "Play: CT CQ SK", "South revokes"),
        (FACTS, "Play: CQ", "not North's to play"),
        (FACTS, "Play: CT and then CQ", "'AND' is not a card"),
        (FACTS, "North led the ten of clubs", "were not read"),
        (FACTS, "N: CT, E: CQ, S: CA, W: C3", "were not read"),
        ("West deals", "Play: CT", "needs the trumps"),
    ],
)
def test_play_that_cannot_be_read_is_reported_with_its_line_and_the_deal_is_kept(facts, play, cause):
    contents = pbn.read(f"{HANDS}\n{facts}\n{play}")
    [problem], [board] = contents.problems, contents.boards
    assert (problem.line, board.plays) == (6, ()) and cause in problem.cause


def test_one_typed_hand_is_a_position_for_the_analysis_board():
    contents = pbn.read(f"South: K5 T83 KQ9 A7652\n{FACTS}\nPlay: CT CQ")
    [position] = contents.positions
    assert (list(position.hands), position.dealer, position.trump) == (["S"], "W", "S")
    assert list(map(str, position.plays)) == ["CT", "CQ"] and contents.boards == []
