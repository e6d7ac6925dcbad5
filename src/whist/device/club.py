"""A club of one player, on their own device."""

from dataclasses import dataclass
from typing import NoReturn

from whist import WhistError
from whist.club.members.member import Member
from whist.club.tables.setup import Mode
from whist.device.executor import DeviceExecutor
from whist.device.key_value_store import KeyValueStore
from whist.device.store import DeviceStorage
from whist.service.club import Club, ClubSettings
from whist.service.members.accounts import Me
from whist.service.ports import Clock, Randomness
from whist.service.rates import Rate
from whist.service.tables.tables import Notifier

# A host of plain files can keep no secret, and has no leaderboard for a secret to protect.
_SETTINGS = ClubSettings(daily_secret="a site's Daily")


class DeviceRandomness(Randomness):
    def token(self, size: int) -> str:
        """The prefix of a game's id tells the page to send that game's requests to the device."""
        return f"device{super().token(size)}"


class DeviceClub(Club):
    """`player` is who this browser is at its club's server, or None on a site of plain files."""

    def __init__(
        self,
        records: KeyValueStore,
        player: Me | None,
        notifier: Notifier,
        clock: Clock,
        randomness: Randomness,
    ) -> None:
        self.records, self.player_id = records, player.id if player else None
        name, portrait = (player.name, player.portrait) if player else ("Player", records.get("portrait"))
        self.storage = DeviceStorage(records, self.player_id, Member(1, name, portrait))
        super().__init__(_SETTINGS, self.storage.ports, DeviceExecutor(records), notifier, clock, randomness)
        self.games.openers[Mode.FRIENDS] = _refuse_friends


@dataclass(frozen=True)
class DeviceCaller:
    """The device's one player, who has no cookie and no rate limits."""

    member: Member
    is_signed_out = False

    def unless_signed_out(self) -> Member:
        return self.member

    def rate_limited(self, rate: Rate) -> Member:
        return self.member

    def get_or_create(self, *rates: Rate) -> Member:
        return self.member

    def renew_cookie(self) -> None:
        pass


def _refuse_friends(*_: object) -> NoReturn:
    raise WhistError("a table for friends needs a server")
