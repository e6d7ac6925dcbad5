"""Who is asking. A player is an anonymous cookie, set by the first request that needs one."""

from functools import cached_property
from typing import Annotated

from fastapi import Depends
from starlette.requests import HTTPConnection

from whist.club.names import generated_name
from whist.server import limits, network
from whist.server.guard import SET_COOKIE
from whist.server.services import Services
from whist.store import players
from whist.store.players import Member

_COOKIE_SECONDS = 400 * 24 * 60 * 60


class Caller:
    """The sender of one request, and the services of the club that it reached.

    `member` and `enrol` use the database, so they are for threads and not for the event loop.
    """

    def __init__(self, request: HTTPConnection) -> None:
        self.club: Services = request.app.state.club
        self.request = request
        self.secret = request.cookies.get(self.club.cookie_name)
        self._member: Member | None = None
        self._looked_up = False

    @cached_property
    def address(self) -> str:
        return limits.address_key(self.request.client.host if self.request.client else "unknown")

    @property
    def origin(self) -> tuple[str, bool]:
        """Where others find this server, and whether they can. A host at home may be on loopback."""
        settings, url = self.club.settings, self.request.base_url
        if settings.public_url:
            return settings.public_url.rstrip("/"), True
        local = network.is_loopback(url.hostname) or url.hostname in network.EVERY_INTERFACE
        if local and settings.host in network.EVERY_INTERFACE and (addresses := network.local_addresses()):
            return network.web_address(addresses[0], url.port), True
        return str(url).rstrip("/"), not local

    @property
    def member(self) -> Member | None:
        """The player, if the cookie is one that we know."""
        # Not a cached_property, which in Python 3.11 would make all requests queue for one lock.
        if self.secret and not self._looked_up:
            with self.club.database.read() as connection:
                self._member, self._looked_up = players.recognise(connection, self.secret), True
        return self._member

    @property
    def player_id(self) -> int | None:
        return self.member.id if self.member else None

    def enrol(self) -> Member:
        """The player, who is made now if need be."""
        member = self.member
        if member is None:
            self.club.limits.spend(limits.NEW_PLAYERS, self.address)
            with self.club.database.write() as connection:
                member = players.enrol(connection, generated_name(), self.club.clock())
                secret = players.issue_credential(connection, member.id, self.club.clock())
            self._member, self._looked_up = member, True
            self.set_cookie(secret)
        return member

    def enrol_for_game(self) -> Member:
        """The same, counting a new game against their limits."""
        member = self.enrol()
        self.spend(limits.GAMES)
        self.club.limits.spend(limits.GAMES_AT_ADDRESS, self.address)
        return member

    def spend(self, rate: limits.Rate) -> None:
        """Count a use against the player, or against the address of someone who is not one yet."""
        self.club.limits.spend(rate, self.member.id if self.member else self.address)

    def renew_cookie(self) -> None:
        """Browsers keep a cookie for 400 days at most, so each visit starts those again."""
        if self.member:
            self.set_cookie(self.secret)

    def set_cookie(self, secret: str | None) -> None:
        """Give the browser this secret with the answer, or None to make it forget the player."""
        self.secret = secret
        lifetime = _COOKIE_SECONDS if secret else 0
        secure = "; Secure" if self.request.scope["scheme"] == "https" else ""
        attributes = f"Max-Age={lifetime}; Path=/; HttpOnly; SameSite=Lax{secure}"
        self.request.scope[SET_COOKIE] = f"{self.club.cookie_name}={secret or ''}; {attributes}"


async def _caller(request: HTTPConnection) -> Caller:
    return Caller(request)


Asking = Annotated[Caller, Depends(_caller)]
"""The one dependency that a route needs."""
