"""A day's deals, against Hard. Only a player's first game at them is counted."""

from datetime import date

from whist.club.daily import deals
from whist.club.table.formats.format import Category, DaySeeds, Format
from whist.club.table.setup import Mode, Origin, Setup
from whist.players import Level
from whist.rules.hand import Hand


def daily_setup(day: date, today: date, *, is_replay: bool) -> Setup:
    origin = Origin.REPLAY if is_replay else None
    return Setup(Mode.DAILY, deals.RULES, Level.HARD, Level.HARD, day=day, ranked=day == today, origin=origin)


def _deal(setup: Setup, number: int, seeds: DaySeeds) -> Hand:
    assert setup.day is not None
    return deals.dealt_hand(seeds(setup.day), number)


DAILY = Format(preset_deal=_deal, counts_as=lambda setup: None if setup.origin else Category.DAILY)
