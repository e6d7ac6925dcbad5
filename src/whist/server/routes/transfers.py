"""Carrying a player to another device. Codes travel in bodies, never in addresses that might be logged."""

from fastapi import APIRouter
from pydantic import BaseModel, Field

from whist.club.errors import NotFound
from whist.server import limits
from whist.server.identity import Asking, Caller
from whist.server.requests import Body
from whist.store import personal, players, transfers
from whist.store.players import Member

router = APIRouter(tags=["players"])


class TransferCode(BaseModel):
    code: str
    url: str
    reachable: bool = Field(description="False if the server listens on its own machine only.")
    qr: str = Field(description="The link as a picture, in a data: address.")


class Offered(Body):
    code: str = Field(max_length=100)


class Transfer(BaseModel):
    name: str = Field(description="The player whose code it is.")
    already: bool = Field(description="Whether the caller is that player.")
    replaces: str | None = Field(description="The caller's own name, if they have played as someone else.")


@router.post("/api/me/transfer-code")
def make_transfer_code(caller: Asking) -> TransferCode:
    """A new code in place of the last. It is shown this once, and works until it is revoked."""
    import segno

    member = caller.enrol()
    caller.spend(limits.CHANGES)
    with caller.club.database.write() as connection:
        code = transfers.issue(connection, member.id, caller.club.clock())
    origin, reachable = caller.origin
    url = f"{origin}/#/transfer/{code}"
    qr = segno.make_qr(url).svg_data_uri(omitsize=True, light="#fff")
    return TransferCode(code=code, url=url, reachable=reachable, qr=qr)


@router.delete("/api/me/transfer-code", status_code=204)
def revoke_transfer_code(caller: Asking) -> None:
    """Stop the code from working. Devices that have used it stay signed in."""
    if member := caller.member:
        with caller.club.database.write() as connection:
            transfers.revoke(connection, member.id)


@router.delete("/api/me/other-devices", status_code=204)
def sign_out_other_devices(caller: Asking) -> None:
    """Sign out every device but this one, and revoke the code."""
    if (member := caller.member) and caller.secret:
        with caller.club.database.write() as connection:
            transfers.sign_out_others(connection, member.id, caller.secret)


@router.post("/api/transfers/preview")
def preview_transfer(offered: Offered, caller: Asking) -> Transfer:
    """What using a code would do. Nothing changes."""
    return _describe(caller, _owner(caller, offered.code))


@router.post("/api/transfers")
def transfer(offered: Offered, caller: Asking) -> Transfer:
    """Make this device the code's player. Whoever it was before is not merged, and is signed out here."""
    owner = _owner(caller, offered.code)
    done = _describe(caller, owner)
    if not done.already:
        caller.club.limits.spend(limits.NEW_PLAYERS, caller.address)
        with caller.club.database.write() as connection:
            if caller.secret:
                players.withdraw_credential(connection, caller.secret)
            secret = players.issue_credential(connection, owner.id, caller.club.clock())
        caller.set_cookie(secret)
    return done


def _owner(caller: Caller, code: str) -> Member:
    caller.club.limits.check(limits.WRONG_CODES, caller.address)
    with caller.club.database.read() as connection:
        owner = transfers.owner(connection, code)
    if owner is None:
        caller.club.limits.spend(limits.WRONG_CODES, caller.address)
        raise NotFound("that code does not work. It may be mistyped, revoked or replaced by a newer one")
    return owner


def _describe(caller: Caller, owner: Member) -> Transfer:
    member, replaces = caller.member, None
    if member and member.id != owner.id:
        with caller.club.database.read() as connection:
            replaces = member.name if personal.tables_of(connection, member.id) else None
    return Transfer(name=owner.name, already=caller.player_id == owner.id, replaces=replaces)
