"""The tables as they stand today. Each change to them comes with a migration."""

from whist.store.schema import coach, games, players, results
from whist.store.schema.base import metadata

__all__ = ["coach", "games", "metadata", "players", "results"]
