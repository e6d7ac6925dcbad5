"""Which player a browser is: new players, transfer codes, and switching back to an earlier player."""

from dataclasses import dataclass, field
from typing import NamedTuple

from whist.club.codes import plain_code
from whist.club.errors import Conflict, NotFound
from whist.club.members.member import Member, id_of
from whist.club.members.names import generated_name, is_generated
from whist.service.hands import RequestBody
from whist.service.members.accounts import Me, me
from whist.service.members.storage import MemberStore, PersonalData
from whist.service.ports import Clock, Randomness

MOST_OTHER_PLAYERS = 10

# A code's twenty characters hold 92 bits: too many to guess, even for someone who has the digests.
_GROUPS, _GROUP_LENGTH = 5, 4
_SECRET_BYTES = 24


class Secrets(NamedTuple):
    """What a browser's cookie holds: its player's secret, and those of players that it can switch back to."""

    current: str | None = None
    others: tuple[str, ...] = ()


@dataclass
class TransferRequest(RequestBody):
    code: str = field(metadata={"max_length": 100})


@dataclass
class SwitchRequest(RequestBody):
    player: str = field(metadata={"max_length": 100})


@dataclass
class Transfer:
    """`name` is the code's player, and `already` is true if the browser is signed in as them.

    `replaces` names the browser's present player, if that player owns anything.
    """

    name: str
    already: bool
    replaces: str | None


def new_transfer_code(store: MemberStore, player_id: int, randomness: Randomness, now: float) -> str:
    """Make a transfer code, which replaces the player's last."""
    code = "-".join(randomness.code(_GROUP_LENGTH) for _ in range(_GROUPS))
    store.set_code(player_id, plain_code(code), now)
    store.end_recovery_offer(player_id)
    return code


def transfer_link(origin: str, code: str) -> str:
    return f"{origin}/#/transfer/{code}"


@dataclass(frozen=True)
class SignIn:
    """Methods that change a browser's players return the new `Secrets` for its cookie."""

    store: MemberStore
    data: PersonalData
    clock: Clock
    randomness: Randomness

    def current_player(self, secrets: Secrets) -> Member | None:
        return self.store.with_secret(secrets.current) if secrets.current else None

    def other_players(self, secrets: Secrets) -> list[Me]:
        return [me(member) for member in self._working(secrets.others).values()]

    def new_player(self, secrets: Secrets) -> tuple[Member, Secrets]:
        others, secret = self._set_aside(secrets), self.randomness.token(_SECRET_BYTES)
        return self.store.create(generated_name(), secret, self.clock()), Secrets(secret, others)

    def new_code(self, member: Member) -> str:
        return new_transfer_code(self.store, member.id, self.randomness, self.clock())

    def revoke_code(self, member: Member) -> None:
        self.store.set_code(member.id, None, self.clock())

    def preview_transfer(self, secrets: Secrets, request: TransferRequest) -> Transfer:
        current, target = self.current_player(secrets), self._with_code(request.code)
        already = id_of(current) == target.id
        replaces = current.name if current and not already and self.owns_anything(current) else None
        return Transfer(target.name, already, replaces)

    def transfer(self, secrets: Secrets, request: TransferRequest) -> tuple[Transfer, Secrets]:
        return self.preview_transfer(secrets, request), self.become(secrets, self._with_code(request.code))

    def switch(self, secrets: Secrets, handle: str) -> tuple[Me, Secrets]:
        """Go back to a player whose secret the browser still holds."""
        for member in (self.current_player(secrets), *self._working(secrets.others).values()):
            if member and member.handle == handle:
                return me(member), self.become(secrets, member)
        raise NotFound("that player has been signed out of this browser. A transfer link signs them in again")

    def become(self, secrets: Secrets, target: Member) -> Secrets:
        """Sign the browser in as `target`. Its present player is set aside if they own anything."""
        if id_of(self.current_player(secrets)) == target.id:
            return secrets
        held = self._secret_of(secrets, target)
        others = self._set_aside(
            Secrets(secrets.current, tuple(each for each in secrets.others if each != held))
        )
        return Secrets(held or self._new_secret(target), others)

    def add_other_player(self, secrets: Secrets, member: Member) -> Secrets:
        """Let the browser switch to `member` later, without changing its present player."""
        if self._secret_of(secrets, member):
            return secrets
        others = tuple(self._working(secrets.others))
        _require_room(others)
        return Secrets(secrets.current, (self._new_secret(member), *others))

    def remove_other_player(self, secrets: Secrets, handle: str) -> Secrets:
        for secret, member in self._working(secrets.others).items():
            if member.handle == handle:
                self.store.sign_out(secret)
        return Secrets(secrets.current, tuple(self._working(secrets.others)))

    def owns_anything(self, member: Member) -> bool:
        """Whether the player differs in any way from a new one."""
        has_settings = self.store.settings(member.id) not in (None, "{}")
        has_chosen = not is_generated(member.name) or member.portrait is not None or has_settings
        return has_chosen or self.data.has_rows(member.id)

    def should_offer_recovery_link(self, member: Member) -> bool:
        return self.store.needs_recovery_link(member.id) and self.data.has_progress(member.id)

    def _set_aside(self, secrets: Secrets) -> tuple[str, ...]:
        """The browser's other secrets once its present player is replaced."""
        current, others = self.current_player(secrets), tuple(self._working(secrets.others))
        if not (current and secrets.current):
            return others
        if not self.owns_anything(current):
            self.store.sign_out(secrets.current)
            return others
        _require_room(others)
        return secrets.current, *others

    def _working(self, secrets: tuple[str, ...]) -> dict[str, Member]:
        """The player of each secret, leaving out secrets that have been signed out."""
        return {secret: member for secret in secrets if (member := self.store.with_secret(secret))}

    def _secret_of(self, secrets: Secrets, member: Member) -> str | None:
        held = self._working(secrets.others)
        return next((secret for secret in held if held[secret].id == member.id), None)

    def _new_secret(self, member: Member) -> str:
        secret = self.randomness.token(_SECRET_BYTES)
        self.store.sign_in(member.id, secret, self.clock())
        return secret

    def _with_code(self, code: str) -> Member:
        if member := self.store.with_code(plain_code(code)):
            return member
        raise NotFound("that code does not work. It may be mistyped, revoked or replaced by a newer one")


def _require_room(others: tuple[str, ...]) -> None:
    if len(others) >= MOST_OTHER_PLAYERS:
        raise Conflict(
            f"this browser holds {MOST_OTHER_PLAYERS} other players: first sign one out, under Profile"
        )
