"""A player's name, devices and data. A browser is known by its secret."""

import json
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import UTC, datetime

from whist.club.codes import plain_code
from whist.club.errors import NotFound
from whist.club.members.member import Member, id_of
from whist.club.members.names import clean_name, generated_name
from whist.club.tables import seating
from whist.club.tables.live_table import LiveTable
from whist.club.tables.seated_table import SeatedTable
from whist.rules.errors import WhistError
from whist.service.hands import RequestBody
from whist.service.members.storage import MemberStore, PersonalData
from whist.service.ports import Clock, Randomness
from whist.service.storage import VersionConflict
from whist.service.tables.tables import Tables

# Twenty signs are 92 bits: too many to guess, even for someone who has the digests.
_GROUPS, _GROUP_LENGTH = 5, 4
_SECRET_BYTES = 24
_LONGEST_SETTINGS = 4000


@dataclass
class NewName(RequestBody):
    name: str


@dataclass
class NewPortrait(RequestBody):
    portrait: str | None = field(metadata={"pattern": "^[a-z0-9-]{1,24}$"})


@dataclass
class NewSettings(RequestBody):
    """What they mean is the page's business."""

    settings: dict[str, bool | int | str]


@dataclass
class Offered(RequestBody):
    code: str = field(metadata={"max_length": 100})


@dataclass
class Me:
    """`id` is what `?player=` takes, in a request that must reach this player and no other."""

    id: str
    name: str
    portrait: str | None


@dataclass
class Profile(Me):
    """`was_signed_out` says that the cookie sent was no longer anyone's, so that this is a new player."""

    hidden: bool
    devices: int
    transfer_code_made: datetime | None
    was_signed_out: bool


@dataclass
class Transfer:
    """The code's player, whether the caller is `already` they, and the name of anyone whom it `replaces`."""

    name: str
    already: bool
    replaces: str | None


def me(member: Member) -> Me:
    return Me(member.handle, member.name, member.portrait)


@dataclass(frozen=True)
class Accounts:
    store: MemberStore
    data: PersonalData
    tables: Tables
    clock: Clock
    randomness: Randomness

    def enrol(self) -> tuple[Member, str]:
        """A new player, and their browser's secret."""
        secret = self.randomness.token(_SECRET_BYTES)
        return self.store.enrol(generated_name(), secret, self.clock()), secret

    def rename(self, member: Member, request: NewName) -> Me:
        name = clean_name(request.name)
        self.store.update(member.id, name=name)
        return me(member._replace(name=name))

    def settings(self, member: Member) -> dict[str, bool | int | str]:
        return dict(json.loads(self.store.settings(member.id) or "{}"))

    def keep_settings(self, member: Member, request: NewSettings) -> None:
        text = json.dumps(request.settings)
        if len(text) > _LONGEST_SETTINGS:
            raise WhistError(f"settings may take at most {_LONGEST_SETTINGS:,} characters")
        self.store.update(member.id, settings=text)

    def profile(self, member: Member, was_signed_out: bool) -> Profile:
        hidden, devices, made_at = self.store.access(member.id)
        made = None if made_at is None else datetime.fromtimestamp(made_at, UTC)
        return Profile(member.handle, member.name, member.portrait, hidden, devices, made, was_signed_out)

    def new_code(self, member: Member) -> str:
        """A transfer code, in place of the player's last."""
        code = "-".join(self.randomness.code(_GROUP_LENGTH) for _ in range(_GROUPS))
        self.store.set_code(member.id, plain_code(code), self.clock())
        return code

    def revoke_code(self, member: Member) -> None:
        self.store.set_code(member.id, None, self.clock())

    def preview_transfer(self, member: Member | None, offered: Offered) -> Transfer:
        return self._describe(member, self._owner(offered))

    def transfer(
        self, member: Member | None, secret: str | None, offered: Offered
    ) -> tuple[Transfer, str | None]:
        """What was done, and the browser's new secret unless it was that player's already."""
        owner = self._owner(offered)
        done, new_secret = self._describe(member, owner), self.randomness.token(_SECRET_BYTES)
        if done.already:
            return done, None
        self.store.sign_in(owner.id, new_secret, secret, self.clock())
        return done, new_secret

    def delete(self, member: Member) -> None:
        """Hand the player's seats among friends to CPU players, again if they take one meanwhile, and go."""

        def vacated(live: LiveTable) -> SeatedTable:
            seated = live.seated
            seat = seated.seat_of(member.id)
            return seating.vacate(seated, seat, live.now) if seat else seated

        while True:
            for table_id in self.data.tables_of(member.id, shared=True):
                with suppress(NotFound):
                    self.tables.change(table_id, None, vacated)
            with suppress(VersionConflict):
                return self.data.forget(member.id)

    def _owner(self, offered: Offered) -> Member:
        if owner := self.store.owner(plain_code(offered.code)):
            return owner
        raise NotFound("that code does not work. It may be mistyped, revoked or replaced by a newer one")

    def _describe(self, member: Member | None, owner: Member) -> Transfer:
        already = id_of(member) == owner.id
        has_played = member and not already and self.data.tables_of(member.id)
        return Transfer(owner.name, already, member.name if member and has_played else None)
