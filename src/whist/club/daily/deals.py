"""A day's deals, and the seeds for the CPU players' replies."""

import hmac
from datetime import date

from whist.rules.cards import PACK
from whist.rules.game import Game
from whist.rules.hand import Hand
from whist.rules.scoring import Rules
from whist.rules.seats import SEATS, Seat

RULES = Rules()
SEAT = Seat.SOUTH
MOST_HANDS = 2 * RULES.target - 1


def seed_for(secret: str, day: date) -> str:
    """The seed of a day's deals. It reveals nothing about the secret or about any other day."""
    return _keyed(secret, day.isoformat()).hex()


def dealt_hand(seed: str, number: int) -> Hand:
    """Hand `number` of the day, counting from 1."""
    # Sorting by a keyed hash shuffles alike in every version of Python, which `random` does not promise.
    pack = sorted(PACK, key=lambda card: _keyed(seed, f"{number} {card}"))
    first_dealer = SEATS[_keyed(seed, "dealer")[0] % 4]
    return RULES.trumps.deal(pack, first_dealer.after(number - 1), number)


def position(number: int, game: Game) -> str:
    """A key for one turn of a day's hand `number`. It includes the score, because Hard plays to the score."""
    score = game.stakes.score
    return f"{number} {score.ns}-{score.ew} {''.join(map(str, game.hand.plays))}"


def reply_seed(position: str) -> int:
    """The seed for a CPU player's card. It does not use the day's secret, so it leaks no hidden card."""
    return int.from_bytes(_keyed("reply", position)[:4])


def _keyed(key: str, message: str) -> bytes:
    return hmac.digest(key.encode(errors="surrogateescape"), message.encode(), "sha256")
