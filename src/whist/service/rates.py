"""How often a player may do each thing. A server enforces these, and a device has no need to."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Rate:
    what: str
    """Completes the sentence "Too many …"."""
    count: int
    minutes: int
    by_address: bool = False
    """Counted for the caller's network address, and not for the player."""


NEW_PLAYERS = Rate("new players from this address", 240, 10, by_address=True)
GAMES = Rate("new games", 60, 5)
GAMES_AT_ADDRESS = Rate("new games from this address", 1200, 5, by_address=True)
NEW_GAME = GAMES, GAMES_AT_ADDRESS
DRIVES = Rate("new drives", 20, 10)
DRIVE_LOOKS = Rate("looks at a drive", 3000, 1)
WRONG_CODES = Rate("wrong codes from this address", 120, 10, by_address=True)
DOWNLOADS = Rate("downloads of your data", 10, 10)
SYNCS = Rate("games from your device", 600, 10)
STUDY = Rate("cards in lessons and puzzles", 240, 1)
HINTS = Rate("hints", 60, 1)
BOARD_CARDS = Rate("cards on the analysis board", 600, 1)
FINISHES = Rate("lines for Hard to finish", 12, 1)
ANALYSES = Rate("requests for analysis", 900, 10)
IMPORTS = Rate("imports", 30, 10)
CHANGES = Rate("changes of mind", 120, 1)
"""Undos, and changes of seat, option or name, which have no natural end."""
