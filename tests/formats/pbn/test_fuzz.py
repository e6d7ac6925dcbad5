from contextlib import suppress
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.formats.pbn.samples import DEAL, RECORD, only_board
from tests.rules.hands import random_hand
from whist import Seat, Side
from whist.formats import pbn

PIECES = [
    *'[]{}";%#\\\n\r\0 -+*?!=$^.:♠ßİ٣\ud800',
    *("\n\n", "##", "10", "SA", "N:", "1NT", "AP", "^L", "=1=", DEAL),
    *(f'[{name} "' for name in ("Deal", "Play", "Auction", "Contract", "Declarer", "WhistTurnUp")),
]


def read_soundly(source):
    """Only PbnError may escape, and whatever is accepted must be legal by the rules library."""
    with suppress(pbn.PbnError):
        reading = pbn.read(source)
        assert all(problem.record and problem.line for problem in reading.faults + reading.partial)
        for board in reading.boards:
            hand = board.hand
            assert board.ns_tricks == (hand.tricks_won(Side.NS) if hand else 0)


@given(st.binary() | st.text() | st.lists(st.sampled_from(PIECES)).map("".join))
def test_nothing_but_its_own_error_escapes(source):
    read_soundly(source)


@pytest.mark.slow
def test_damaged_files_are_read_soundly():
    rng = Random(1)
    whole = pbn.write([pbn.Entry(random_hand(1))]) + "\n" + RECORD + '[Auction "N"]\n1H X 2H AP\n'
    for _ in range(1000):
        text = whole
        for _ in range(rng.randint(1, 6)):
            start, source = rng.randrange(len(text)), rng.randrange(len(whole))
            patch = rng.choice([rng.choice(PIECES), whole[source : source + rng.randrange(30)], ""])
            text = text[:start] + patch + text[start + rng.choice([0, 1, 2, 20]) :]
        read_soundly(rng.choice([text, text.encode(rng.choice(["utf-8", "utf-16"]), "replace")[:-1]]))


@given(st.integers(0, 10**6), st.integers(0, 52), st.text())
def test_what_is_written_is_read_back_whatever_the_names(seed, played, name):
    hand = random_hand(seed, played)
    assert only_board(pbn.write([pbn.Entry(hand, event=name, names={Seat.SOUTH: name})])).hand == hand
