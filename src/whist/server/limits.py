"""Limits of size and rate. Each server process counts for itself."""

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

BODY_BYTES = 16_000
LARGER_BODIES = {"/api/imports": pbn.MAX_BYTES}
"""The paths that take more than `BODY_BYTES`, and how much."""
MESSAGE_BYTES = 1_000

SOCKETS_PER_PLAYER = 20
SOCKETS_PER_ADDRESS = 400
SOCKETS_PER_PROCESS = 5_000

WAITING_ANALYSES = 60
WAITING_IMPORTS = 8


@dataclass(frozen=True)
class Rate:
    what: str
    """Completes "Too many …"."""
    count: int
    minutes: int


NEW_PLAYERS = Rate("new players from this address", 240, 10)
GAMES = Rate("new games", 60, 5)
GAMES_AT_ADDRESS = Rate("new games from this address", 1200, 5)
WRONG_CODES = Rate("wrong codes from this address", 120, 10)
DOWNLOADS = Rate("downloads of your data", 10, 10)
HINTS = Rate("hints", 60, 1)
ANALYSES = Rate("requests for analysis", 900, 10)
IMPORTS = Rate("imports", 30, 10)
CHANGES = Rate("changes of mind", 120, 1)
"""Undos, seats, options and names, which could otherwise go on for ever."""


class TooMany(Exception):
    def __init__(self, what: str, seconds: int) -> None:
        wait = f"{seconds} seconds" if seconds < 90 else f"{ceil(seconds / 60)} minutes"
        super().__init__(f"Too many {what}. Try again in {wait}.")
        self.seconds = seconds


class Limits:
    def __init__(self, scale: float) -> None:
        self._scale = scale
        self._limiter = FixedWindowRateLimiter(MemoryStorage())
        self._sockets: Counter[object] = Counter()

    def spend(self, rate: Rate, who: str | int) -> None:
        """Count one use by a player's id or an address. Raises TooMany."""
        if not self._limiter.hit(self._item(rate), rate.what, str(who)):
            raise self._refusal(rate, who)

    def check(self, rate: Rate, who: str | int) -> None:
        """Raise TooMany if there is no use left, counting none."""
        if not self._limiter.test(self._item(rate), rate.what, str(who)):
            raise self._refusal(rate, who)

    @contextmanager
    def socket(self, address: str, player_id: int | None) -> Iterator[None]:
        """Hold one of the sockets allowed. Raises TooMany. For the event loop only."""
        most: dict[object, int] = {None: SOCKETS_PER_PROCESS, address: SOCKETS_PER_ADDRESS}
        if player_id is not None:
            most[player_id] = SOCKETS_PER_PLAYER
        if any(self._sockets[who] >= self._scaled(count) for who, count in most.items()):
            raise TooMany("open connections", 10)
        self._sockets.update(most.keys())
        try:
            yield
        finally:
            for who in most:
                self._sockets[who] -= 1
                if not self._sockets[who]:
                    del self._sockets[who]

    def _scaled(self, count: int) -> int:
        return ceil(count * self._scale)

    def _item(self, rate: Rate) -> RateLimitItem:
        return RateLimitItemPerMinute(self._scaled(rate.count), rate.minutes)

    def _refusal(self, rate: Rate, who: str | int) -> TooMany:
        window = self._limiter.get_window_stats(self._item(rate), rate.what, str(who))
        return TooMany(rate.what, max(2, ceil(window.reset_time - time.time())))


def address_key(host: str) -> str:
    """What counts as one address. A household has a whole /64 of IPv6."""
    try:
        address = ip_address(host)
    except ValueError:
        return host
    if isinstance(address, IPv6Address):
        return str(address.ipv4_mapped or IPv6Network((int(address), 64), strict=False))
    return host
