"""The rules for ruffing and discarding, in order of precedence for each place at the trick."""

from whist.players.conventions.cards import discard_cost
from whist.players.conventions.situations import SHORT_TRUMPS, is_doubtful
from whist.players.medium.following import take_the_deciding_trick
from whist.players.medium.reply_features import VOID
from whist.players.medium.rule import CONVENTIONAL_TRICKS, preferring, rule
from whist.players.medium.situation import Situation
from whist.rules.cards import Card, Rank


@rule("The opponents are winning this trick: trump it.")
def ruff(situation: Situation) -> Card | None:
    ruffs = winning_trumps(situation)
    return VOID.best(situation, ruffs) if ruffs and _must_ruff(situation) else None


@rule("On balance, this is the card to part with.")
def ruff_or_throw(situation: Situation) -> Card:
    return VOID.best(situation, candidates(situation))


_BEFORE_LAST = (take_the_deciding_trick, ruff, ruff_or_throw)
RULES_BY_PLACE = {1: _BEFORE_LAST, 2: _BEFORE_LAST, 3: (ruff, ruff_or_throw)}
"""By the number of cards on the table."""


def _must_ruff(situation: Situation) -> bool:
    """Whether the opponents will take the trick unless I ruff. A late overruff is left to the model."""
    trick, lead = situation.view.trick, situation.table[0]
    if trick.winner is situation.partner:
        return False
    if len(situation.table) > 1 and len(situation.view.hand) > 7:
        return True
    if trick.best is None or trick.best.suit is not lead.suit:
        return False
    return len(situation.table) == 3 or (situation.is_master(trick.best) and bool(situation.out[lead.suit]))


def _must_not_ruff(situation: Situation) -> bool:
    """Whether the trick is partner's, or is a doubtful first round and my trumps are long."""
    trick, lead = situation.view.trick, situation.table[0]
    if trick.winner is situation.partner:
        return len(situation.table) == 3 or situation.is_master(lead)
    return situation.is_first_round and len(situation.trumps) > SHORT_TRUMPS and is_doubtful(situation)


def winning_trumps(situation: Situation) -> list[Card]:
    """The lowest of each run of trumps that would head the trick. Fourth hand needs only the last."""
    ruffs = list(dict.fromkeys(situation.equals(card)[-1] for card in situation.winners()))
    return ruffs[-1:] if len(situation.table) == 3 else ruffs


def candidates(situation: Situation) -> list[Card]:
    """The ruffs and discards that the model may choose from."""
    throws = [situation.mine[suit][-1] for suit in situation.plain_suits]
    ruffs = [] if _must_not_ruff(situation) else winning_trumps(situation)
    if not throws:
        return list(dict.fromkeys([*ruffs, situation.trumps[-1]]))
    if len(situation.view.tricks) < CONVENTIONAL_TRICKS:
        throws = preferring(throws, lambda card: situation.is_weak(card.suit))
    return preferring(throws, lambda card: not _is_too_dear(situation, card)) + ruffs


def _is_too_dear(situation: Situation, throw: Card) -> bool:
    """Whether `throw` is an ace before the end, a king's last guard early on, or the last trick's winner."""
    tricks_left = len(situation.view.hand)
    if tricks_left == 2:
        return situation.is_master(throw) and bool(situation.out[throw.suit])
    if throw.rank is Rank.ACE:
        return tricks_left > 3
    return tricks_left > 8 and discard_cost(situation, throw.suit) == 0.5
