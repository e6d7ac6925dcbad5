"""The status and body with which a server or a device answers a refused request."""

from whist.club.errors import Conflict, NotAllowed, NotFound, SignedOut
from whist.rules.errors import WhistError

_STATUSES = {SignedOut: 401, NotAllowed: 403, NotFound: 404, Conflict: 409}


class InvalidRequest(WhistError):
    """The message is for a player. `field` and `fault` say the same to a program."""

    def __init__(self, field: str, fault: str) -> None:
        self.field, self.fault = field[:60], fault
        super().__init__(f"“{self.field.rpartition('.')[2]}” {fault}")


def status_of(error: WhistError) -> int:
    return next((status for kind, status in _STATUSES.items() if isinstance(error, kind)), 422)


def problem_of(error: WhistError) -> dict[str, str]:
    for_programs = {"field": error.field, "fault": error.fault} if isinstance(error, InvalidRequest) else {}
    return {"detail": sentence(str(error)), **for_programs}


def sentence(reason: str) -> str:
    return reason[:1].upper() + reason[1:] + ("" if reason.endswith((".", "?")) else ".")
