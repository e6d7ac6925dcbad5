"""What a finished hand adds to a player's record, and the figures that follow from that record."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import NamedTuple

from whist.club.tables.formats import Category
from whist.club.tables.state import FinishedHand
from whist.rules.cards import Rank
from whist.rules.points import BOOK
from whist.rules.seats import Seat

RECENT_GAMES = 20


class CountedHand(NamedTuple):
    """One finished hand, from one seat. Tricks, points and honours are the side's, and cards the seat's."""

    category: str
    assisted: bool
    tricks: int
    points_for: int
    points_against: int
    honour_points: int
    score_for: int
    score_against: int
    game_won: bool | None
    """None unless this hand ended its game."""
    trumps: int | None
    """None at no-trumps."""
    had_turned_card: bool | None
    """None if no card was turned."""
    aces: int
    high_cards: int

    @staticmethod
    def of(finished: FinishedHand, seat: Seat, category: Category) -> CountedHand:
        hand, tally, winner = finished.game.hand, finished.tally, finished.game.winner
        us, them, cards = seat.side, seat.side.other, hand.deal[seat]
        return CountedHand(
            category=category,
            assisted=finished.assisted,
            tricks=tally.tricks[us],
            points_for=tally.after[us] - tally.before[us],
            points_against=tally.after[them] - tally.before[them],
            honour_points=tally.honour_points[us],
            score_for=tally.after[us],
            score_against=tally.after[them],
            game_won=None if winner is None else winner is us,
            trumps=None if hand.trump is None else sum(card.suit is hand.trump for card in cards),
            had_turned_card=None if hand.turned is None else hand.dealer is seat,
            aces=sum(card.rank is Rank.ACE for card in cards),
            high_cards=sum(card.rank >= Rank.JACK for card in cards),
        )


@dataclass(frozen=True, slots=True)
class RecentGame:
    won: bool
    score_for: int
    score_against: int


@dataclass(frozen=True, slots=True)
class Totals:
    games: int
    games_won: int
    win_rate: float | None
    hands: int
    hands_won: int
    tricks_per_hand: float | None
    points_for: int
    points_against: int
    honour_points: int
    current_streak: int
    best_streak: int
    recent: list[RecentGame]
    """The latest games, oldest first."""


def totals(hands: Sequence[CountedHand]) -> Totals:
    """The figures for these hands, which are in the order that they ended."""
    games = [RecentGame(h.game_won, h.score_for, h.score_against) for h in hands if h.game_won is not None]
    runs = [len(list(run)) for won, run in groupby(game.won for game in games) if won]
    return Totals(
        games=len(games),
        games_won=sum(runs),
        win_rate=sum(runs) / len(games) if games else None,
        hands=len(hands),
        hands_won=sum(hand.tricks > BOOK for hand in hands),
        tricks_per_hand=sum(hand.tricks for hand in hands) / len(hands) if hands else None,
        points_for=sum(hand.points_for for hand in hands),
        points_against=sum(hand.points_against for hand in hands),
        honour_points=sum(hand.honour_points for hand in hands),
        current_streak=runs[-1] if games and games[-1].won else 0,
        best_streak=max(runs, default=0),
        recent=games[-RECENT_GAMES:],
    )


def by_category(hands: Sequence[CountedHand]) -> dict[str, Totals]:
    """Totals for "all" of these hands, and for each category of them."""
    kinds = (kind.value for kind in Category if kind is not Category.DRIVE)
    each = {kind: totals([hand for hand in hands if hand.category == kind]) for kind in kinds}
    return {"all": totals(hands), **each}


def split(hands: Sequence[CountedHand]) -> dict[str, Totals]:
    """`by_category` for the unassisted hands, with the totals of the rest under "assisted"."""
    assisted = totals([hand for hand in hands if hand.assisted])
    return by_category([hand for hand in hands if not hand.assisted]) | {"assisted": assisted}
