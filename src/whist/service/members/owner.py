"""The owner is the player of whoever runs `whist`. A token in the address that it prints signs them in."""

from dataclasses import dataclass, field
from datetime import UTC, datetime
from hmac import compare_digest
from itertools import islice

from whist.club.errors import NotFound
from whist.club.members.member import Member
from whist.service.hands import RequestBody
from whist.service.members.accounts import Me, me
from whist.service.members.sign_in import Secrets, SignIn
from whist.service.members.storage import MemberStore, PersonalData

_MOST_CANDIDATES = 50
_NEW_PLAYER = "new"


@dataclass
class OwnerRequest(RequestBody):
    """`player` is the `id` of a candidate, or "new". It is ignored once there is an owner."""

    token: str = field(metadata={"max_length": 200})
    player: str | None = field(default=None, metadata={"max_length": 100})


@dataclass
class OwnerCandidate:
    id: str
    name: str
    games: int
    since: datetime


@dataclass
class OwnerSignIn:
    """`player` is who the browser is now. While `owner` is null, one of the `candidates` must be chosen."""

    owner: Me | None
    player: Me | None
    candidates: list[OwnerCandidate]


@dataclass(frozen=True)
class Owners:
    token: str | None
    sign_in: SignIn
    store: MemberStore
    data: PersonalData

    def can_sign_in(self) -> bool:
        """Whether the server has both a token and an owner for it to sign in."""
        return self.token is not None and self.store.owner() is not None

    def use_token(self, secrets: Secrets, request: OwnerRequest) -> tuple[OwnerSignIn, Secrets]:
        """Sign the browser in as the owner, unless it already has a player who owns something."""
        if self.token is None or not compare_digest(request.token.encode(), self.token.encode()):
            raise NotFound(
                "that address is out of date. Open the one that whist printed when it last started"
            )
        current, owner = self.sign_in.current_player(secrets), self.store.owner()
        if owner is None:
            return self._choose_owner(secrets, current, request.player)
        if current and current.id != owner.id and self.sign_in.owns_anything(current):
            return OwnerSignIn(me(owner), me(current), []), self.sign_in.add_other_player(secrets, owner)
        return OwnerSignIn(me(owner), me(owner), []), self.sign_in.become(secrets, owner)

    def _choose_owner(
        self, secrets: Secrets, current: Member | None, choice: str | None
    ) -> tuple[OwnerSignIn, Secrets]:
        found = (each for each in self.data.by_games_played() if self.sign_in.owns_anything(each[0]))
        games = dict(islice(found, _MOST_CANDIDATES))
        if choice is None and games and next(iter(games)) != current:
            candidates = [_candidate(member, count) for member, count in games.items()]
            return OwnerSignIn(None, me(current) if current else None, candidates), secrets

        if choice is None and current:
            owner = current
        elif choice in (None, _NEW_PLAYER):
            owner, secrets = self.sign_in.new_player(secrets)
        elif chosen := next((member for member in games if member.handle == choice), None):
            owner, secrets = chosen, self.sign_in.become(secrets, chosen)
        else:
            raise NotFound("there is no such player")
        self.store.set_owner(owner.id)
        return OwnerSignIn(me(owner), me(owner), []), secrets


def _candidate(member: Member, games: int) -> OwnerCandidate:
    return OwnerCandidate(member.handle, member.name, games, datetime.fromtimestamp(member.enrolled_at, UTC))
