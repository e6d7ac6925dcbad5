"""The storage ports for players, which only a server has."""

from collections.abc import Sequence
from typing import NamedTuple, Protocol, TextIO

from whist.club.members.member import Member


class Access(NamedTuple):
    hidden: bool
    devices: int
    code_made_at: float | None


class MemberStore(Protocol):
    """Stores only digests of the secrets and codes that it is given."""

    def create(self, name: str, secret: str, now: float) -> Member: ...

    def with_secret(self, secret: str) -> Member | None: ...

    def with_code(self, code: str) -> Member | None: ...

    def update(self, player_id: int, **fields: str | None) -> None:
        """Change the `name` or the `portrait`."""

    def settings(self, player_id: int) -> str | None: ...

    def replace_settings(self, player_id: int, old: str | None, new: str) -> None:
        """Raises VersionConflict if the player has settings other than `old`."""

    def access(self, player_id: int) -> Access: ...

    def set_code(self, player_id: int, code: str | None, now: float) -> None: ...

    def needs_recovery_link(self, player_id: int) -> bool:
        """False for the owner, for a player who has a transfer code, and after `end_recovery_offer`."""

    def end_recovery_offer(self, player_id: int) -> None: ...

    def owner(self) -> Member | None:
        """The machine's own player, whom the owner's token signs in."""

    def set_owner(self, player_id: int) -> None: ...

    def sign_in(self, player_id: int, secret: str, now: float) -> None: ...

    def sign_out(self, secret: str) -> None: ...

    def sign_out_others(self, player_id: int, own_secret: str) -> None:
        """Delete the player's other secrets, and their code, which would let those devices back in."""


class PersonalData(Protocol):
    def shared_tables(self, player_id: int) -> Sequence[str]:
        """The player's tables at which someone else has a seat too, or had one."""

    def has_rows(self, player_id: int) -> bool:
        """Whether anything but a cookie's secret refers to the player."""

    def has_progress(self, player_id: int) -> bool:
        """Whether the player has a counted hand, progress in learning, a circle or a drive."""

    def by_games_played(self) -> list[tuple[Member, int]]:
        """Every player with their number of games, the most first."""

    def export(self, player_id: int, file: TextIO) -> None: ...

    def delete(self, player_id: int) -> None:
        """Delete a player and their tables. Raises VersionConflict while they share one."""
