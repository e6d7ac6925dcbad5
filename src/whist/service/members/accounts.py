"""A player's name, settings and profile, and deleting the player."""

import json
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import UTC, datetime

from whist.club.errors import Conflict, NotFound
from whist.club.members.member import Member
from whist.club.members.names import clean_name
from whist.club.tables import seating
from whist.club.tables.live_table import LiveTable
from whist.club.tables.seated_table import SeatedTable
from whist.rules.errors import WhistError
from whist.service.hands import RequestBody
from whist.service.members.storage import MemberStore, PersonalData
from whist.service.storage import VersionConflict
from whist.service.tables.tables import Tables

_LONGEST_SETTINGS = 4000

PageSettings = dict[str, bool | int | str]


@dataclass
class NewName(RequestBody):
    name: str


@dataclass
class NewPortrait(RequestBody):
    portrait: str | None = field(metadata={"pattern": "^[a-z0-9-]{1,24}$"})


@dataclass
class NewSettings(RequestBody):
    """The page decides which settings exist. The server only stores them.

    `was` is the copy that the sender last read. If another device has changed it since, the request gets 409.
    """

    settings: PageSettings
    was: PageSettings | None = None


@dataclass
class Me:
    """A player. A request that sends `id` as `?player=` is refused if the cookie is someone else's."""

    id: str
    name: str
    portrait: str | None


@dataclass
class Profile(Me):
    """With `was_signed_out`, the cookie that was sent no longer works, and this is a new player."""

    hidden: bool
    devices: int
    transfer_code_made: datetime | None
    was_signed_out: bool


def me(member: Member) -> Me:
    return Me(member.handle, member.name, member.portrait)


@dataclass(frozen=True)
class Accounts:
    store: MemberStore
    data: PersonalData
    tables: Tables

    def rename(self, member: Member, request: NewName) -> Me:
        name = clean_name(request.name)
        self.store.update(member.id, name=name)
        return me(member._replace(name=name))

    def settings(self, member: Member) -> PageSettings | None:
        """The player's stored settings, or None if no browser has sent any yet."""
        text = self.store.settings(member.id)
        return None if text is None else _parse_settings(text)

    def save_settings(self, member: Member, request: NewSettings) -> None:
        if not all(_is_valid_setting(name, value) for name, value in request.settings.items()):
            raise WhistError("a setting's name and value must be printable text, a number or a boolean")
        text = json.dumps(request.settings)
        if len(text) > _LONGEST_SETTINGS:
            raise WhistError(f"settings may take at most {_LONGEST_SETTINGS:,} characters")
        while True:
            stored = self.store.settings(member.id)
            if request.was is not None and _parse_settings(stored or "{}") not in (
                request.was,
                request.settings,
            ):
                raise Conflict("another device has just changed your settings, so try again")
            with suppress(VersionConflict):
                return self.store.replace_settings(member.id, stored, text)

    def profile(self, member: Member, was_signed_out: bool) -> Profile:
        hidden, devices, made_at = self.store.access(member.id)
        made = None if made_at is None else datetime.fromtimestamp(made_at, UTC)
        return Profile(member.handle, member.name, member.portrait, hidden, devices, made, was_signed_out)

    def delete(self, member: Member) -> None:
        """Give the player's shared seats to CPU players and delete them, retrying if they take a new seat."""

        def vacated(live: LiveTable) -> SeatedTable:
            seated = live.seated
            seat = seated.seat_of(member.id)
            return seating.vacate(seated, seat, live.now) if seat else seated

        while True:
            for table_id in self.data.shared_tables(member.id):
                with suppress(NotFound):
                    self.tables.change(table_id, None, vacated)
            with suppress(VersionConflict):
                return self.data.delete(member.id)


def _parse_settings(text: str) -> PageSettings:
    # Release 1.1 stored whatever was sent, including text that cannot be encoded in an answer.
    return {name: value for name, value in json.loads(text).items() if _is_valid_setting(name, value)}


def _is_valid_setting(name: str, value: object) -> bool:
    return isinstance(value, int | str) and f"{name}{value}".isprintable()
