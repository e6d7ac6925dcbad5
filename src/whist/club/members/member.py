"""Who a player is."""

from typing import NamedTuple


class Member(NamedTuple):
    id: int
    name: str
    portrait: str | None = None
    enrolled_at: float = 0

    @property
    def handle(self) -> str:
        """The id that browsers see. It includes the time of creation, as a restore can reuse a number."""
        return f"{self.id}-{round(self.enrolled_at * 1000):x}"


def id_of(member: Member | None) -> int | None:
    """None for a visitor who is not a player yet."""
    return member.id if member else None
