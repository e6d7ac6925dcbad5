"""The rules for ruffing and discarding, in order of precedence for each place at the trick."""

from whist.players.conventions.cards import discard_cost
from whist.players.conventions.situations import SHORT_TRUMPS, is_doubtful
from whist.players.medium.discarding import discard
from whist.players.medium.reading import Reading
from whist.players.medium.rule import rule
from whist.players.medium.score import take_the_deciding_trick
from whist.rules.cards import Card


@rule("Ruff: partner cannot be relied on for this trick.")
def ruff_second(reading: Reading) -> Card | None:
    if not reading.winners():
        return None
    if reading.is_master(reading.table[0]) and reading.out[reading.table[0].suit]:
        return _ruff(reading)
    if _partner_ruffs_cheaply(reading):
        return None
    # A trump that will make a trick anyway is not spent on one that partner may take.
    is_natural = reading.higher_out(reading.trumps[0]) == len(reading.trumps) - 1 <= 1
    if is_natural and len(reading.view.hand) > 2 and _partners_chance(reading) >= 0.5:
        return None
    if len(reading.trumps) > SHORT_TRUMPS:
        ruffs = not is_doubtful(reading) and _partners_chance(reading) < 0.35
    else:
        ruffs = reading.is_first_round or _partners_chance(reading) < 0.7
    return _ruff(reading) if ruffs else None


@rule("Your few trumps are unlikely to win a trick any other way, so ruff while you can.")
def ruff_while_you_can(reading: Reading) -> Card | None:
    trumps = reading.winners()
    if not trumps or len(reading.trumps) > 2 or discard_cost(reading, trumps[0].suit) == 1:
        return None
    if len(reading.trumps) == 2 and reading.higher_out(trumps[-1]) <= 2 and _partners_chance(reading) > 0.5:
        return None
    left_to_partner = _partners_chance(reading) * (
        1 - 0.6 * reading.chance_to_beat(reading.left, reading.table[0])
    )
    return (
        trumps[-1] if 1 - reading.chance_to_beat(reading.left, trumps[-1]) > left_to_partner + 0.1 else None
    )


@rule("The opponents are winning this trick: trump it.")
def ruff(reading: Reading) -> Card | None:
    if not reading.winners() or reading.view.trick.winner is reading.partner:
        return None
    return _ruff(reading)


@rule("Partner’s card is likely to be beaten, so ruff.")
def ruff_for_partner(reading: Reading) -> Card | None:
    if not reading.winners() or reading.is_master(reading.table[0]):
        return None
    card, danger = _ruff(reading), reading.chance_to_beat(reading.left, reading.table[0])
    if reading.is_first_round and danger < 0.5:
        return None
    return card if danger - reading.chance_to_beat(reading.left, card) > 0.25 else None


@rule("You have only trumps left: play the lowest.")
def lowest_trump(reading: Reading) -> Card:
    return reading.trumps[-1]


SECOND_HAND = (take_the_deciding_trick, ruff_while_you_can, ruff_second, discard, lowest_trump)
THIRD_HAND = (take_the_deciding_trick, ruff, ruff_for_partner, discard, lowest_trump)
FOURTH_HAND = (ruff, discard, lowest_trump)


def _partner_ruffs_cheaply(reading: Reading) -> bool:
    """Whether partner, who plays last, can probably ruff, and with something less than the best trump."""
    ruffs = reading.chance_to_ruff(reading.partner, reading.table[0].suit) > 0.5
    return ruffs and reading.chance_of_best(reading.partner, reading.trumps[0].suit) < 0.45


def _partners_chance(reading: Reading) -> float:
    return reading.chance_to_beat(reading.partner, reading.table[0])


def _ruff(reading: Reading) -> Card:
    """The lowest trump that wins so far, unless a higher one is much less likely to be overruffed."""
    trumps = reading.winners()
    # A master trump makes its trick whenever it is played.
    trumps = [card for card in trumps if not reading.is_master(card)] or trumps[-1:]
    if len(reading.table) == 3 or len(trumps) == 1:
        return trumps[-1]
    risk = reading.chance_to_beat(reading.left, trumps[0])
    if risk >= 0.5 and reading.chance_to_ruff(reading.left, reading.table[0].suit) >= 0.7:
        # An overruff is coming either way, so it is made to cost a high trump.
        return reading.equals(trumps[0])[-1] if len(reading.trumps) <= SHORT_TRUMPS else trumps[-1]
    bearable = risk + 0.6
    return next(card for card in reversed(trumps) if reading.chance_to_beat(reading.left, card) <= bearable)
