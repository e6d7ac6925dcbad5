"""A player's statistics and playing rating."""

from functools import partial

from whist.service import rates
from whist.service.club import Club
from whist.service.rating import RatingView
from whist.service.routes.router import Caller, Router, Work
from whist.service.statistics import Statistics

router = Router("statistics")


@router("GET /api/statistics")
def get_statistics(club: Club, caller: Caller) -> Statistics:
    """Practice hands are not counted."""
    return club.statistics.statistics(caller.member)


@router("GET /api/rating", work=Work.EXECUTOR)
def get_rating(club: Club, caller: Caller, judge: bool = True) -> RatingView:
    """Each request judges a few more hands, unless `judge` is false. Repeat it until `waiting` is 0."""
    return club.ratings.rating(caller.member, partial(caller.rate_limited, rates.ANALYSES), judge=judge)


@router("DELETE /api/statistics/session", checks_player=True)
def reset_session(club: Club, caller: Caller) -> Statistics:
    """Start a new session. The all-time figures stay as they are."""
    return club.statistics.reset_session(caller.unless_signed_out() and caller.rate_limited(rates.CHANGES))
