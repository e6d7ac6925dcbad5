"""How a refusal is told to whoever asked."""

from whist.club.errors import Conflict, NotAllowed, NotFound, SignedOut
from whist.rules.errors import WhistError

_STATUSES = {SignedOut: 401, NotAllowed: 403, NotFound: 404, Conflict: 409}


def status_of(error: WhistError) -> int:
    return next((status for kind, status in _STATUSES.items() if isinstance(error, kind)), 422)


def sentence(reason: str) -> str:
    return reason[:1].upper() + reason[1:] + ("" if reason.endswith((".", "?")) else ".")
