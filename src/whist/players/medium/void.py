"""The rules for ruffing and discarding, in order of precedence for each place at the trick."""

from whist.players.conventions.cards import discard_cost
from whist.players.conventions.situations import SHORT_TRUMPS, is_doubtful
from whist.players.medium.maxims.void import RUFF, RUFF_OR_THROW, THROW
from whist.players.medium.option import Reply
from whist.players.medium.reading import Reading
from whist.players.medium.rule import rule
from whist.players.medium.score import take_the_deciding_trick
from whist.players.medium.weighing import CONVENTIONAL_TRICKS, Weighing, preferring
from whist.rules.cards import Card, Rank


@rule("The opponents are winning this trick: trump it.")
def ruff(reading: Reading) -> Card | None:
    ruffs = _ruffs(reading)
    return WEIGHING.best(reading, ruffs) if ruffs and _must_ruff(reading) else None


@rule("On balance, this is the card to part with.")
def ruff_or_throw(reading: Reading) -> Card:
    return WEIGHING.best(reading)


SECOND_HAND = THIRD_HAND = (take_the_deciding_trick, ruff, ruff_or_throw)
FOURTH_HAND = (ruff, ruff_or_throw)


def _must_ruff(reading: Reading) -> bool:
    """Only second hand has much choice, but near the end an overruff may cost more than it gains."""
    trick, lead = reading.view.trick, reading.table[0]
    if trick.winner is reading.partner:
        return False
    if len(reading.table) > 1 and len(reading.view.hand) > 7:
        return True
    if trick.best is None or trick.best.suit is not lead.suit:
        return False
    return len(reading.table) == 3 or (reading.is_master(trick.best) and bool(reading.out[lead.suit]))


def _must_not_ruff(reading: Reading) -> bool:
    """Partner's trick or master is left alone, and so is a new suit's doubtful trick with long trumps."""
    trick, lead = reading.view.trick, reading.table[0]
    if trick.winner is reading.partner:
        return len(reading.table) == 3 or reading.is_master(lead)
    return reading.is_first_round and len(reading.trumps) > SHORT_TRUMPS and is_doubtful(reading)


def _ruffs(reading: Reading) -> list[Card]:
    """The lowest of each run of trumps that would head the trick. Fourth hand needs only the last."""
    ruffs = list(dict.fromkeys(reading.equals(card)[-1] for card in reading.winners()))
    return ruffs[-1:] if len(reading.table) == 3 else ruffs


def _cards(reading: Reading) -> list[Card]:
    throws = [reading.mine[suit][-1] for suit in reading.plain_suits]
    ruffs = [] if _must_not_ruff(reading) else _ruffs(reading)
    if not throws:
        return list(dict.fromkeys([*ruffs, reading.trumps[-1]]))
    if len(reading.view.tricks) < CONVENTIONAL_TRICKS:
        throws = preferring(throws, lambda card: reading.is_weak(card.suit))
    return preferring(throws, lambda card: not _is_too_dear(reading, card)) + ruffs


def _is_too_dear(reading: Reading, throw: Card) -> bool:
    """A partner minds an ace thrown before the end, a king bared early, or the last trick's winner lost."""
    tricks_left = len(reading.view.hand)
    if tricks_left == 2:
        return reading.is_master(throw) and bool(reading.out[throw.suit])
    if throw.rank is Rank.ACE:
        return tricks_left > 3
    return tricks_left > 8 and discard_cost(reading, throw.suit) == 0.5


WEIGHING = Weighing(_cards, Reply, (RUFF_OR_THROW, RUFF, THROW))
