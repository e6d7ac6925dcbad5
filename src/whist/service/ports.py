"""What services need from outside, apart from storage. Every call blocks until it has its answer."""

import secrets
from collections.abc import Callable
from datetime import date
from random import Random, SystemRandom
from typing import Protocol, TypeVar, TypeVarTuple

from whist.club.codes import CODE_ALPHABET
from whist.club.daily.deals import seed_for
from whist.rules.cards import Card
from whist.rules.errors import WhistError
from whist.rules.view import View

Arguments = TypeVarTuple("Arguments")
Answer = TypeVar("Answer")

Clock = Callable[[], float]
"""Seconds since the epoch."""


class OutOfTime(WhistError):
    """A job was ended for going past its budget."""


class NoWorker(Exception):
    """A job could not be done, because the server is stopping or the job keeps killing its worker."""


class Executor(Protocol):
    """Runs slow work. A job is a module-level function that is safe to run twice."""

    def hard_card(self, view: View, seed: int, *, may_hurry: bool) -> Card:
        """Hard's card. Without `may_hurry`, the same view and seed give the same card however busy it is."""

    def run(self, job: Callable[[*Arguments], Answer], *arguments: *Arguments) -> Answer:
        """Run a job that a player is waiting for during a hand."""

    def run_analysis(
        self, job: Callable[[*Arguments], Answer], *arguments: *Arguments, budget: float = 30
    ) -> Answer:
        """Run a long job at low priority. Raises OutOfTime after `budget` seconds of processor time."""

    def run_import(self, job: Callable[[bytes], Answer], file: bytes) -> Answer:
        """Read a player's file, apart from analyses so that a large file holds up no review."""


class Randomness:
    """Ids, shuffles and seeds, from the operating system. Tests replace it with a seeded one."""

    def token(self, size: int) -> str:
        return secrets.token_hex(size)

    def code(self, length: int) -> str:
        return "".join(secrets.choice(CODE_ALPHABET) for _ in range(length))

    def shuffler(self, deal_number: int) -> Random:
        """The generator for shuffling the hand after number `deal_number`. CPU players never get it."""
        return SystemRandom()

    def cpu_seed(self) -> int:
        return secrets.randbits(31)

    def day_seed(self, secret: str, day: date) -> str:
        return seed_for(secret, day)
