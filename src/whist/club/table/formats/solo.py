"""One person against CPU players. The game played last is the one to continue."""

from whist.club.table.formats.format import Category, Format

SOLO = Format(counts_as=lambda setup: Category(setup.level), helps=True, rematch=True, travels=True, listed=1)
