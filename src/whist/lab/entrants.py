"""The names that enter a player in a match."""

from collections.abc import Iterator
from contextlib import closing, contextmanager

from whist.lab.baselines import AnyCard, Pimc, Tips
from whist.lab.program import Program
from whist.players import Level, Player
from whist.rules.errors import WhistError

NAMES = "easy, medium, hard, hard:SAMPLES, tips, random, pimc:LAYOUTS or cmd:COMMAND"
MAX_SAMPLES = 10_000


@contextmanager
def entered(name: str, timeout: float) -> Iterator[Player]:
    """The player that `name` stands for. A program has `timeout` seconds a card, and is ended afterwards."""
    if name.startswith("cmd:"):
        with closing(Program(name.removeprefix("cmd:"), timeout)) as program:
            yield program
    else:
        yield _built_in(name)


def _built_in(name: str) -> Player:
    match name.split(":"):
        case [level] if level in list(Level):
            return Level(level).player()
        case ["hard", samples]:
            from whist.players.hard import Hard

            return Hard(samples=_number(name, samples, least=0))
        case ["tips"]:
            return Tips()
        case ["random"]:
            return AnyCard()
        case ["pimc", layouts]:
            return Pimc(_number(name, layouts, least=1))
    raise WhistError(f"there is no player called {name[:60]!r}: use {NAMES}")


def _number(name: str, text: str, least: int) -> int:
    if not (text.isdecimal() and len(text) < 10 and least <= int(text) <= MAX_SAMPLES):
        raise WhistError(f"the number in {name[:60]!r} must be from {least} to {MAX_SAMPLES:,}")
    return int(text)
