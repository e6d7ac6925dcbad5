"""CPU players. `Level("medium").player()` gives one."""

from whist.players.player import Level, Player

__all__ = ["Level", "Player"]
