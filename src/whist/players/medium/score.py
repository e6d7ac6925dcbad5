"""Playing to the score: when a sure trick now is worth more than the chance of two."""

from whist.players.counting import Count
from whist.players.medium.reading import Reading
from whist.players.medium.rule import rule
from whist.rules.cards import Card
from whist.rules.points import Stakes
from whist.rules.scoring import BOOK
from whist.rules.seats import Side
from whist.rules.view import View

_WITHIN_REACH = 4
"""Opponents who need more tricks than this for the game are no danger yet."""

_NEARLY_SAFE = 0.25


def _tricks_for_the_game(view: View, stakes: Stakes, side: Side) -> int:
    return BOOK + stakes.rules.target - stakes.score[side] - view.tricks_won(side)


def settles_by_winning(count: Count) -> bool:
    """Whether the tricks that settle the game would win it, and not merely save it."""
    view = count.view
    return bool(
        view.stakes and _tricks_that_settle(count) == _tricks_for_the_game(view, view.stakes, count.me.side)
    )


def _tricks_that_settle(count: Count) -> int | None:
    """The fewest further tricks that win the game or save it, while either is open."""
    view = count.view
    if view.stakes is None:
        return None
    ours, theirs = (_tricks_for_the_game(view, view.stakes, seat.side) for seat in (count.me, count.left))
    if ours <= 0 or theirs <= 0:
        return None
    to_save = len(view.hand) - theirs + 1
    return to_save if to_save > 0 and theirs <= _WITHIN_REACH else ours


@rule("Your sure winners are enough to win or save the game: take them.")
def cash_for_the_game(reading: Reading) -> Card | None:
    needed = _tricks_that_settle(reading)
    if needed is None:
        return None
    trumps = reading.masters(reading.trump)
    plain = [card for suit in reading.plain_suits for card in reading.masters(suit)]
    if reading.trumps_drawn:
        # Trumps can wait now, and leading them would only draw partner's.
        return plain[0] if plain and len(plain) + len(reading.trumps) >= needed else None
    if len(trumps) >= len(reading.out[reading.trump]) and len(trumps) + len(plain) >= needed:
        return trumps[0]
    return None


@rule("One more trick wins or saves the game: take the surest way to it.")
def take_the_deciding_trick(reading: Reading) -> Card | None:
    trick, winners = reading.view.trick, reading.winners()
    if not winners or _tricks_that_settle(reading) != 1:
        return None
    top = reading.equals(winners[0])[-1]
    risk = reading.chance_left_beats(top)
    if risk > _NEARLY_SAFE:
        return None
    if top.suit is trick.led and not reading.lacks(reading.left, top.suit):
        # The game is too much to stake on a reading of the next seat's play.
        is_partners = trick.winner is reading.partner and reading.is_master(trick.cards[0])
        return None if is_partners else top
    if trick.winner is reading.partner and reading.chance_left_beats(trick.cards[0]) <= risk:
        return None
    return next(card for card in reversed(winners) if reading.chance_left_beats(card) <= risk)
