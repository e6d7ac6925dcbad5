"""Records for the tests of PBN and of what is built on it."""

from tests.rules.hands import random_hand as random_hand
from whist.formats import pbn

DEAL = "N:AK32.Q54.J76.T98 QJ4.AK32.T98.765 T98.J76.AK32.Q43 765.T98.Q54.AKJ2"
# South declares in hearts. East wins the second trick, so the third starts in the middle of its row.
RECORD = f"""[Event "Club night"]
[Board "7"]
[Dealer "N"]
[Deal "{DEAL}"]
[Declarer "S"]
[Contract "2H"]
[Play "W"]
CA C8 C5 C3
HT H4 HK H6
S5 SK SQ S8
"""
PLAYS = "CA C8 C5 C3 HT H4 HK H6 SQ S8 S5 SK"


def only_board(source):
    reading = pbn.read(source)
    assert (reading.faults, reading.partial) == ([], [])
    [board] = reading.boards
    return board


def plays_of(board):
    return " ".join(map(str, board.plays))
