"""One uncounted hand that was dealt elsewhere: a link's, an import, or one tried again."""

from whist.club.table.formats.format import Format

PRACTICE = Format(one_hand=True, helps=True, travels=True)
