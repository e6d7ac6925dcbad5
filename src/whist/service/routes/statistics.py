"""A player's statistics."""

from whist.service import rates
from whist.service.club import Club
from whist.service.routes.router import Caller, Router
from whist.service.statistics import Statistics

router = Router("statistics")


@router("GET /api/statistics")
def get_statistics(club: Club, caller: Caller) -> Statistics:
    """Practice hands are not counted."""
    return club.statistics.statistics(caller.member)


@router("DELETE /api/statistics/session", checks_player=True)
def reset_session(club: Club, caller: Caller) -> Statistics:
    """Start a new session. The all-time figures stay as they are."""
    return club.statistics.reset_session(caller.unless_signed_out() and caller.rate_limited(rates.CHANGES))
