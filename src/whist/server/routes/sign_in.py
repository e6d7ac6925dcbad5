"""Which player a browser is. Codes and tokens are sent in bodies, because addresses get logged."""

from dataclasses import dataclass

from whist.server.club import ServerClub
from whist.server.http import qr
from whist.server.http.identity import HttpCaller
from whist.service import rates
from whist.service.members.accounts import Me, PageSettings, me
from whist.service.members.owner import OwnerRequest, OwnerSignIn
from whist.service.members.sign_in import (
    SwitchRequest,
    Transfer,
    TransferRequest,
    transfer_link,
)
from whist.service.routes.router import Router

router = Router("members")


@dataclass
class TransferCode:
    """`qr` is the link as a data: picture. `reachable` is false if only this machine can use it."""

    code: str
    url: str
    reachable: bool
    qr: str


@dataclass
class BrowserState:
    """The browser's `player`, and the `other_players` that it can switch back to.

    `settings` is null until a browser has stored the player's. `suggest_owner_address` is true if the
    browser has no player, and the address that `whist` printed would sign it in.
    """

    player: Me | None
    other_players: list[Me]
    settings: PageSettings | None
    offer_recovery_link: bool
    suggest_owner_address: bool


@router("GET /api/browser")
def browser_state(club: ServerClub, caller: HttpCaller) -> BrowserState:
    """Who this browser is signed in as. Unlike `GET /api/me`, it never makes a player."""
    member, others = caller.member, club.sign_in.other_players(caller.secrets)
    if member is None:
        return BrowserState(None, others, None, False, club.owners.can_sign_in())
    offer = club.sign_in.should_offer_recovery_link(member)
    return BrowserState(me(member), others, club.accounts.settings(member), offer, False)


@router("DELETE /api/browser/players/{player}")
def remove_other_player(club: ServerClub, caller: HttpCaller, player: str) -> None:
    """Sign one of the browser's other players out of it. Nothing of theirs is deleted."""
    caller.set_cookie(club.sign_in.remove_other_player(caller.secrets, player))


@router("POST /api/me/transfer-code", checks_player=True)
def make_transfer_code(club: ServerClub, caller: HttpCaller) -> TransferCode:
    """A new code in place of the last. It is shown this once, and works until it is revoked."""
    code, (origin, reachable) = club.sign_in.new_code(caller.get_or_create(rates.CHANGES)), caller.origin
    url = transfer_link(origin, code)
    return TransferCode(code, url, reachable, qr.data_address(url))


@router("DELETE /api/me/transfer-code", checks_player=True)
def revoke_transfer_code(club: ServerClub, caller: HttpCaller) -> None:
    """Stop the code from working. Devices that have used it stay signed in."""
    if member := caller.unless_signed_out():
        club.sign_in.revoke_code(member)


@router("DELETE /api/me/recovery-offer", checks_player=True)
def decline_recovery_link(club: ServerClub, caller: HttpCaller) -> None:
    """Stop offering the caller a recovery link."""
    if member := caller.unless_signed_out():
        club.members.end_recovery_offer(member.id)


@router("DELETE /api/me/other-devices", checks_player=True)
def sign_out_other_devices(club: ServerClub, caller: HttpCaller) -> None:
    """Sign out every device but this one, and revoke the code."""
    if (member := caller.unless_signed_out()) and caller.secrets.current:
        club.members.sign_out_others(member.id, caller.secrets.current)


@router("POST /api/transfers/preview")
def preview_transfer(club: ServerClub, caller: HttpCaller, body: TransferRequest) -> Transfer:
    """What using a code would do. Nothing changes."""
    with caller.trying_a_code():
        return club.sign_in.preview_transfer(caller.secrets, body)


@router("POST /api/transfers")
def transfer(club: ServerClub, caller: HttpCaller, body: TransferRequest) -> Transfer:
    """Sign this browser in as the code's player. It can switch back to the player whom that replaces."""
    caller.rate_limited(rates.NEW_PLAYERS)
    with caller.trying_a_code():
        done, secrets = club.sign_in.transfer(caller.secrets, body)
    caller.set_cookie(secrets)
    return done


@router("POST /api/transfers/back")
def switch_player(club: ServerClub, caller: HttpCaller, body: SwitchRequest) -> Me:
    """Switch to one of the browser's other players."""
    player, secrets = club.sign_in.switch(caller.secrets, body.player)
    caller.set_cookie(secrets)
    return player


@router("POST /api/transfers/owner")
def sign_in_as_owner(club: ServerClub, caller: HttpCaller, body: OwnerRequest) -> OwnerSignIn:
    """Sign this browser in as the machine's own player, with the token that `whist` printed."""
    with caller.trying_a_code():
        done, secrets = club.owners.use_token(caller.secrets, body)
    caller.set_cookie(secrets)
    return done
