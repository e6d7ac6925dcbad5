"""The storage ports for players, which only a server has."""

from collections.abc import Sequence
from typing import NamedTuple, Protocol, TextIO

from whist.club.members.member import Member


class Access(NamedTuple):
    hidden: bool
    devices: int
    code_made_at: float | None


class MemberStore(Protocol):
    """It keeps only digests of the secrets and codes that it is given."""

    def enrol(self, name: str, secret: str, now: float) -> Member: ...

    def recognise(self, secret: str) -> Member | None: ...

    def update(self, player_id: int, **fields: str | None) -> None:
        """Change the `name`, the `portrait` or the `settings`."""

    def settings(self, player_id: int) -> str | None: ...

    def access(self, player_id: int) -> Access: ...

    def set_code(self, player_id: int, code: str | None, now: float) -> None: ...

    def owner(self, code: str) -> Member | None: ...

    def sign_in(self, player_id: int, secret: str, replacing: str | None, now: float) -> None: ...

    def sign_out_others(self, player_id: int, own_secret: str) -> None:
        """Leave one device as the only way in. The code goes too, or it would let the others back."""


class PersonalData(Protocol):
    def tables_of(self, player_id: int, *, shared: bool = False) -> Sequence[str]:
        """All the player's tables, or those where someone else has a seat too, or had one."""

    def export(self, player_id: int, file: TextIO) -> None: ...

    def forget(self, player_id: int) -> None:
        """Delete a player and their tables. Raises VersionConflict while they share one."""
