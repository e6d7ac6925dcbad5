"""Classic partnership whist: cards, deals, play, claims and scoring.

Everything here is immutable and needs only the standard library.
"""

from whist.rules.cards import PACK, Card, Rank, Suit
from whist.rules.deal import Deal
from whist.rules.errors import IllegalPlay, ImpossibleView, NotationError, WhistError
from whist.rules.game import Game
from whist.rules.hand import Hand
from whist.rules.points import Honours, Score, Stakes, Tally
from whist.rules.scoring import Rules
from whist.rules.seats import Seat, Side
from whist.rules.trick import Trick
from whist.rules.trumps import Trumps
from whist.rules.view import View

__all__ = [
    "PACK",
    "Card",
    "Deal",
    "Game",
    "Hand",
    "Honours",
    "IllegalPlay",
    "ImpossibleView",
    "NotationError",
    "Rank",
    "Rules",
    "Score",
    "Seat",
    "Side",
    "Stakes",
    "Suit",
    "Tally",
    "Trick",
    "Trumps",
    "View",
    "WhistError",
]
