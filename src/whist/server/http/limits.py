"""Limits of size, and the counting of rates. Each server process keeps its own counts."""

import time
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from ipaddress import IPv6Address, IPv6Network, ip_address
from math import ceil

from limits import RateLimitItem, RateLimitItemPerMinute
from limits.storage import MemoryStorage
from limits.strategies import FixedWindowRateLimiter

from whist.formats import pbn
from whist.service.rates import Rate

BODY_BYTES = 16_000
LARGER_BODIES = {"/api/imports": pbn.MAX_BYTES}
"""The paths that accept more than `BODY_BYTES`, and how much."""
HEAD_BYTES = 32_000
MESSAGE_BYTES = 1_000
SILENT_SECONDS = 20
UPLOAD_SECONDS = 300
WAITING_ANALYSES = 60
SLOW_ANSWER_SECONDS = 10
"""After this long, a route that has `if_slow` gives its quick answer."""


@dataclass(frozen=True)
class Allowance:
    """How many of something may be held at once: by a process, by an address and by a player."""

    what: str
    process: int
    address: int
    player: int


SOCKETS = Allowance("open connections", process=5_000, address=400, player=20)
UPLOADS = Allowance("files being read at once", process=8, address=3, player=2)


class TooMany(Exception):
    def __init__(self, what: str, seconds: int) -> None:
        wait = f"{seconds} seconds" if seconds < 90 else f"{ceil(seconds / 60)} minutes"
        super().__init__(f"Too many {what}. Try again in {wait}.")
        self.seconds = seconds


class Limits:
    def __init__(self, scale: float) -> None:
        self._scale = scale
        self._limiter = FixedWindowRateLimiter(MemoryStorage())
        self._held: Counter[object] = Counter()

    def spend(self, rate: Rate, who: str | int) -> None:
        """Count one use by a player's id or an address. Raises TooMany."""
        if not self._limiter.hit(self._item(rate), rate.what, str(who)):
            raise self._refusal(rate, who)

    def check(self, rate: Rate, who: str | int) -> None:
        """Raise TooMany if the rate is used up, without counting a use."""
        if not self._limiter.test(self._item(rate), rate.what, str(who)):
            raise self._refusal(rate, who)

    @contextmanager
    def holding(self, allowance: Allowance, address: str, player_id: int | None) -> Iterator[None]:
        """Hold one unit of an allowance during the block. Raises TooMany. Call it only on the event loop."""
        holders = [(None, allowance.process), (address, allowance.address), (player_id, allowance.player)]
        most = {(allowance, who): count for who, count in holders[: 3 if player_id else 2]}
        if any(self._held[who] >= self._scaled(count) for who, count in most.items()):
            raise TooMany(allowance.what, 10)
        self._held.update(most.keys())
        try:
            yield
        finally:
            for who in most:
                self._held[who] -= 1
                if not self._held[who]:
                    del self._held[who]

    def _scaled(self, count: int) -> int:
        return ceil(count * self._scale)

    def _item(self, rate: Rate) -> RateLimitItem:
        return RateLimitItemPerMinute(self._scaled(rate.count), rate.minutes)

    def _refusal(self, rate: Rate, who: str | int) -> TooMany:
        window = self._limiter.get_window_stats(self._item(rate), rate.what, str(who))
        return TooMany(rate.what, max(2, ceil(window.reset_time - time.time())))


def address_key(host: str) -> str:
    """The key under which an address is limited.

    An IPv6 /64 counts as one, since a household has a whole one.
    """
    try:
        address = ip_address(host)
    except ValueError:
        return host
    if isinstance(address, IPv6Address):
        return str(address.ipv4_mapped or IPv6Network((int(address), 64), strict=False))
    return host
