"""The kinds of table. Nothing else asks which kind a table is: it asks its format what to do."""

from whist.club.table.formats.daily import DAILY
from whist.club.table.formats.drive import DRIVE
from whist.club.table.formats.friends import FRIENDS
from whist.club.table.formats.practice import PRACTICE
from whist.club.table.formats.solo import SOLO
from whist.club.table.setup import Mode

FORMATS = {
    Mode.SOLO: SOLO,
    Mode.DAILY: DAILY,
    Mode.FRIENDS: FRIENDS,
    Mode.PRACTICE: PRACTICE,
    Mode.DRIVE: DRIVE,
}
