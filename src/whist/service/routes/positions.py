"""The analysis board."""

from whist.service import rates
from whist.service.club import Club
from whist.service.coach.position_check import CheckedPosition, CheckRequest, PositionRecord, check
from whist.service.coach.positions import AssessedPosition, FinishRequest, PositionRequest
from whist.service.hands import HandRecord
from whist.service.routes.router import Caller, Router, Work

router = Router("positions")


@router("POST /api/positions", work=Work.EXECUTOR)
def assess_position(club: Club, caller: Caller, body: PositionRequest) -> AssessedPosition:
    """The coach on every legal card, as at a table. A hand in the caller's Daily or drive is refused."""
    return club.positions.assess(caller.rate_limited(rates.HINTS), body)


@router("POST /api/positions/check")
def check_position(club: Club, caller: Caller, body: CheckRequest) -> CheckedPosition:
    """The tricks of a position that is partly known, its first impossible card, and what could come next."""
    caller.rate_limited(rates.BOARD_CARDS)
    return check(body)


@router("POST /api/positions/deal")
def deal_position(club: Club, caller: Caller, body: PositionRecord) -> HandRecord:
    """The position with its unknown cards dealt at random to fit, ready for `/api/practice`."""
    return club.positions.deal_out(caller.rate_limited(rates.HINTS), body)


@router("POST /api/positions/finish", work=Work.EXECUTOR)
def finish_position(club: Club, caller: Caller, body: FinishRequest) -> HandRecord:
    """The hand with Hard's cards for every seat, from its last play to the end."""
    return club.positions.finish(caller.rate_limited(rates.FINISHES), body)
