"""Up to four people, with CPU players in the empty seats."""

from whist.club.table.formats.format import Category, Format

FRIENDS = Format(counts_as=lambda _: Category.FRIENDS, gathers=True, hosted=True, rematch=True)
