"""Who a player is."""

from typing import NamedTuple


class Member(NamedTuple):
    id: int
    name: str
    portrait: str | None = None
    enrolled_at: float = 0

    @property
    def handle(self) -> str:
        """What a browser knows them by. An id alone can be given out again after a restore."""
        return f"{self.id}-{round(self.enrolled_at * 1000):x}"


def id_of(member: Member | None) -> int | None:
    """None for a visitor who is not a player yet."""
    return member.id if member else None
