"""Playing to the score: when a sure trick now is worth more than the chance of two."""

from whist.players.conventions.situations import partner_is_sure_of_the_trick
from whist.players.counting import Count
from whist.rules.cards import Card
from whist.rules.points import BOOK, Stakes
from whist.rules.seats import Side

_WITHIN_REACH = 4
"""Opponents who need more tricks than this to win the game are no danger yet."""


def tricks_to_win(stakes: Stakes, side: Side) -> int:
    """How many of the hand's thirteen tricks `side` needs to win the game, leaving honours aside."""
    return BOOK + stakes.rules.target - stakes.score[side]


def tricks_to_save(stakes: Stakes, side: Side) -> int:
    """How many of the hand's thirteen tricks `side` needs to stop the other side winning the game."""
    return 14 - tricks_to_win(stakes, side.other)


def plays_to_win(count: Count) -> bool:
    """Whether the side's nearest goal is to win the game, rather than only to save it."""
    view, side = count.view, count.me.side
    if view.stakes is None:
        return False
    return _tricks_needed(count) == tricks_to_win(view.stakes, side) - view.tricks_won(side)


def cashing_card(count: Count) -> Card | None:
    """The winner to lead, if the seat's sure winners are enough to win or save the game."""
    needed = _tricks_needed(count)
    if needed is None:
        return None
    trumps = count.masters(count.trump)
    plain = [card for suit in count.plain_suits for card in count.masters(suit)]
    if count.trumps_drawn:
        # Trumps can wait now, and leading them would only draw partner's.
        return plain[0] if plain and len(plain) + len(count.trumps) >= needed else None
    if len(trumps) >= len(count.out[count.trump]) and len(trumps) + len(plain) >= needed:
        return trumps[0]
    return None


def deciding_card(count: Count) -> Card | None:
    """Second or third hand's surest card, if this one trick would win or save the game."""
    winners = count.winners()
    if not winners or _tricks_needed(count) != 1 or partner_is_sure_of_the_trick(count):
        return None
    if safe := [card for card in winners if not left_may_beat(count, card)]:
        return safe[-1]
    if count.is_master(winners[0]) and not count.ruffs(count.left, winners[0].suit):
        return count.equals(winners[0])[-1]
    return None


def left_may_beat(count: Count, card: Card) -> bool:
    """Whether the next seat could beat or ruff `card`, which would head the trick."""
    may_go_higher = not count.is_master(card) and not count.lacks(count.left, card.suit)
    may_ruff = card.suit is not count.trump and not count.lacks(count.left, count.trump)
    return may_go_higher or may_ruff


def _tricks_needed(count: Count) -> int | None:
    """How many more tricks save the game if it is in danger, or else win it. None once it is decided."""
    view, side = count.view, count.me.side
    if view.stakes is None:
        return None
    ours, theirs = (tricks_to_win(view.stakes, each) - view.tricks_won(each) for each in (side, side.other))
    if ours <= 0 or theirs <= 0:
        return None
    to_save = tricks_to_save(view.stakes, side) - view.tricks_won(side)
    return to_save if to_save > 0 and theirs <= _WITHIN_REACH else ours
