"""The link and code that invite people to a table, a drive or a circle."""

from dataclasses import dataclass

from whist.server.http import qr
from whist.server.http.identity import HttpCaller
from whist.service import rates


@dataclass
class Invitation:
    """An invitation. `qr` is the link's QR code, as a data URL.

    `reachable` is false if the link works only on the machine that runs the server.
    """

    url: str
    code: str
    reachable: bool
    qr: str


def invitation_to(code: str, caller: HttpCaller) -> Invitation:
    caller.rate_limited(rates.CHANGES)
    origin, reachable = caller.origin
    url = f"{origin}/#/join/{code}"
    return Invitation(url, code, reachable, qr.data_address(url))
