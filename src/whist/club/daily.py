"""The Daily: which day it is, what is dealt, and who may play for a rank."""

import hmac
from collections.abc import Iterable, Sequence
from datetime import date, datetime, time, timedelta, tzinfo
from typing import NamedTuple

from whist.club.errors import NotFound
from whist.club.setup import Mode, Setup
from whist.players import Level
from whist.rules.cards import PACK
from whist.rules.game import Game
from whist.rules.hand import Hand
from whist.rules.scoring import Rules
from whist.rules.seats import SEATS, Seat

RULES = Rules()
SEAT = Seat.SOUTH
MOST_HANDS = 2 * RULES.target - 1
FIRST_DAY = date(2025, 1, 1)
"""The calendar goes back this far, however new the server is."""
ONE_DAY = timedelta(days=1)


def day_at(now: float, zone: tzinfo) -> date:
    return datetime.fromtimestamp(now, zone).date()


def seconds_left(now: float, zone: tzinfo) -> float:
    """How long the day has to run, allowing for a change of the clocks."""
    return datetime.combine(day_at(now, zone) + ONE_DAY, time(), zone).timestamp() - now


def require_reached(day: date, today: date) -> None:
    if day > today:
        raise NotFound("that day's Daily is not out yet")
    if day < min(FIRST_DAY, today):
        raise NotFound(f"the first Daily is that of {FIRST_DAY}")


def setup_for(day: date, today: date) -> Setup:
    return Setup(Mode.DAILY, RULES, Level.HARD, Level.HARD, day=day, ranked=day == today)


def seed_for(secret: str, day: date) -> str:
    """What all of a day's cards follow from. It tells nothing of the secret or of any other day."""
    return _keyed(secret, day.isoformat()).hex()


def dealt_hand(seed: str, number: int) -> Hand:
    """Hand `number` of the day, counting from 1."""
    # Sorting by a keyed hash shuffles alike in every version of Python, which `random` does not promise.
    pack = sorted(PACK, key=lambda card: _keyed(seed, f"{number} {card}"))
    first_dealer = SEATS[_keyed(seed, "dealer")[0] % 4]
    return RULES.trumps.deal(pack, first_dealer.after(number - 1), number)


def position(number: int, game: Game) -> str:
    """What tells a turn of hand `number` from the day's others. The score counts, since Hard heeds it."""
    score = game.stakes.score
    return f"{number} {score.ns}-{score.ew} {''.join(map(str, game.hand.plays))}"


def reply_seed(day: date, position: str) -> int:
    """The seed for a CPU player's card. It owes nothing to the secret, and so nothing to the hidden cards."""
    return int.from_bytes(_keyed(day.isoformat(), position)[:4])


class Attempt(NamedTuple):
    """One game at one day's deals."""

    game_id: str
    day: date
    ranked: bool
    is_over: bool


def attempt_to_resume(attempts: Sequence[Attempt], today: date) -> Attempt | None:
    """Of a player's attempts at a day, oldest first, the one that asking for that Daily again returns to."""
    if attempts and (attempts[-1].day == today or not attempts[-1].is_over):
        return attempts[-1]
    return None


def may_see_scores(attempts: Sequence[Attempt], day: date, today: date, insists: bool) -> bool:
    """Scores hint at the cards, so they are for those who have finished a game with them.

    Someone who never began a day that is over has no rank at stake, and may insist.
    """
    return attempts[0].is_over if attempts else insists and day < today


class Streak(NamedTuple):
    current: int
    best: int


def streak(finished_days: Iterable[date], today: date) -> Streak:
    """Runs of days with a ranked game finished, won or lost. Today's being still to play breaks none."""
    run_to: dict[date, int] = {}
    for day in sorted(finished_days):
        run_to[day] = run_to.get(day - ONE_DAY, 0) + 1
    return Streak(run_to.get(today) or run_to.get(today - ONE_DAY, 0), max(run_to.values(), default=0))


def _keyed(key: str, message: str) -> bytes:
    return hmac.digest(key.encode(errors="surrogateescape"), message.encode(), "sha256")
