"""Who sent a request. A player is known by an anonymous cookie, set by the first request that needs one."""

import re
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from typing import NamedTuple

from starlette.requests import HTTPConnection

from whist.club.errors import Conflict, NotFound, SignedOut
from whist.club.members.member import Member, id_of
from whist.server import network
from whist.server.http import limits
from whist.server.http.guard import SET_COOKIE
from whist.server.settings import Settings
from whist.service import rates
from whist.service.members.sign_in import MOST_OTHER_PLAYERS, Secrets, SignIn
from whist.service.rates import Rate

_COOKIE_SECONDS = 400 * 24 * 60 * 60
_SECRET = re.compile(r"[A-Za-z0-9_-]+")
_NOBODY = "nobody"
"""The `?player=` of a page that was drawn before the browser had a player."""


class Authentication(NamedTuple):
    """What `HttpCaller` needs to identify a caller and apply their rate limits."""

    settings: Settings
    cookie_name: str
    sign_in: SignIn
    limits: limits.Limits


class HttpCaller:
    """The sender of one request. Reading `member` queries the database, so do it in a thread."""

    def __init__(self, request: HTTPConnection, expected: str | None = None) -> None:
        self._authentication: Authentication = request.app.state.authentication
        self._request, self._expected = request, expected
        self.secrets = _parse_cookie(request.cookies.get(self._authentication.cookie_name, ""))
        self._member: Member | None = None
        self._looked_up = False
        self._counted: set[Rate] = set()

    @property
    def origin(self) -> tuple[str, bool]:
        """The server's address for use in links, and whether other machines can reach it."""
        settings, url = self._authentication.settings, self._request.base_url
        if settings.public_url:
            return settings.public_url, True
        local = network.is_loopback(url.hostname) or url.hostname in network.EVERY_INTERFACE
        if local and settings.host in network.EVERY_INTERFACE and (addresses := network.local_addresses()):
            return network.web_address(addresses[0], url.port), True
        return str(url).rstrip("/"), not local

    @property
    def member(self) -> Member | None:
        """The cookie's player, if any. Raises if the request's `?player=` names someone else."""
        # Not a cached_property, which in Python 3.11 would make all requests queue for one lock.
        if not self._looked_up:
            self._member, self._looked_up = self._authentication.sign_in.current_player(self.secrets), True
        if self._expected not in (None, _NOBODY) and self._member is None:
            raise _signed_out()
        if self._member and self._expected not in (None, self._member.handle):
            raise Conflict(f"this browser is now signed in as {self._member.name}, so nothing was done")
        return self._member

    @property
    def is_signed_out(self) -> bool:
        """Whether the request has a cookie that no longer belongs to any player."""
        return bool(self.secrets.current) and self.member is None

    def unless_signed_out(self) -> Member | None:
        """`member`, for a request that would mislead a signed-out device if it seemed to succeed."""
        if self.is_signed_out:
            raise _signed_out()
        return self.member

    def get_or_create(self, *limited_by: Rate) -> Member:
        """The caller's player, who is made now if need be, after counting this request against each rate."""
        member = self.member
        if member is None:
            self.rate_limited(rates.NEW_PLAYERS)
            member, secrets = self._authentication.sign_in.new_player(self.secrets)
            self._member, self._looked_up = member, True
            self.set_cookie(secrets)
        for rate in limited_by:
            self.rate_limited(rate)
        return member

    def rate_limited(self, rate: Rate) -> Member | None:
        """`member`, after counting this request against them, or against their address if they are none."""
        # A handler may run twice for one request, if its first try meets a locked database.
        if rate not in self._counted:
            player_id = None if rate.by_address else id_of(self.member)
            self._authentication.limits.spend(rate, player_id or self._address)
            self._counted.add(rate)
        return self.member

    def holding(self, allowance: limits.Allowance) -> AbstractContextManager[None]:
        return self._authentication.limits.holding(allowance, self._address, id_of(self.member))

    @contextmanager
    def trying_a_code(self) -> Iterator[None]:
        """Count a NotFound as a wrong code. Once an address has made too many, refuse before trying."""
        self._authentication.limits.check(rates.WRONG_CODES, self._address)
        try:
            yield
        except NotFound:
            self.rate_limited(rates.WRONG_CODES)
            raise

    def renew_cookie(self) -> None:
        """Browsers keep a cookie for 400 days at most, so each visit sets it again."""
        if self.member:
            self.set_cookie(self.secrets)

    def set_cookie(self, secrets: Secrets) -> None:
        """Send these secrets with the answer. With none, the cookie is deleted."""
        self.secrets = secrets
        value = ".".join([secrets.current or "", *secrets.others])
        lifetime = _COOKIE_SECONDS if value else 0
        secure = "; Secure" if self._request.scope["scheme"] == "https" else ""
        attributes = f"Max-Age={lifetime}; Path=/; HttpOnly; SameSite=Lax{secure}"
        self._request.scope[SET_COOKIE] = f"{self._authentication.cookie_name}={value}; {attributes}"

    @property
    def _address(self) -> str:
        return limits.address_key(self._request.client.host if self._request.client else "unknown")


def _parse_cookie(value: str) -> Secrets:
    """The secrets are joined by dots. Anything else is dropped, since it would be sent back in a header."""
    current, *others = (part if _SECRET.fullmatch(part) else "" for part in value.split("."))
    return Secrets(current or None, tuple(filter(None, others[:MOST_OTHER_PLAYERS])))


def _signed_out() -> SignedOut:
    return SignedOut(
        "this device has been signed out, so nothing was done. A transfer link signs it in again"
    )
