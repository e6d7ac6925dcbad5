"""Listing and exporting finished hands."""

from typing import Literal

from whist.service.club import Club
from whist.service.history.history import HistoryPage, PastHand
from whist.service.routes.router import Caller, Download, Router

router = Router("history")


@router("GET /api/history")
def past_games(club: Club, caller: Caller, before: str | None = None) -> HistoryPage:
    """The caller's games that have a finished hand, newest first, a page at a time. `before` is a `next`."""
    return club.history.games(caller.member, before)


@router("GET /api/games/{game_id}/hands/{number}")
def past_hand(club: Club, caller: Caller, game_id: str, number: int) -> PastHand:
    """A finished hand, by its `deal_number`. `chosen` has the plays that the caller made in person."""
    return club.history.hand(caller.member, game_id, number)


@router("GET /api/games/{game_id}/hands/{number}/pbn")
def export(
    club: Club, caller: Caller, game_id: str, number: int, extent: Literal["hand", "game"] = "hand"
) -> Download:
    """A finished hand as PBN, or all the finished hands of its game. Today's Daily is refused."""
    return Download(*club.history.export(caller.member, game_id, number, extent), "text/x-pbn")
