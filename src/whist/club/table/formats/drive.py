"""One hand of a drive, which deals it, seats its people and keeps its score."""

from whist.club.table.formats.format import Format

DRIVE = Format(gathers=True, one_hand=True, listed=0)
