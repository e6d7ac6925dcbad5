"""The caller's name, data and devices. Codes are sent in bodies, because addresses get logged."""

from collections.abc import Iterator
from dataclasses import dataclass
from tempfile import TemporaryFile
from typing import TextIO

from whist.server.club import ServerClub
from whist.server.http import qr
from whist.server.http.identity import HttpCaller
from whist.service import rates
from whist.service.members.accounts import (
    Me,
    NewName,
    NewSettings,
    Offered,
    Profile,
    Transfer,
)
from whist.service.routes.router import Download, Router

router = Router("members")


@dataclass
class TransferCode:
    """`qr` is the link as a data: picture. `reachable` is false if only this machine can use it."""

    code: str
    url: str
    reachable: bool
    qr: str


@router("PUT /api/me", checks_player=True)
def rename(club: ServerClub, caller: HttpCaller, body: NewName) -> Me:
    return club.accounts.rename(caller.get_or_create(rates.CHANGES), body)


@router("PUT /api/me/settings")
def keep_settings(club: ServerClub, caller: HttpCaller, body: NewSettings) -> None:
    """Keep a copy, which comes back with the current games. For someone who is no player, do nothing."""
    if member := caller.rate_limited(rates.CHANGES):
        club.accounts.keep_settings(member, body)


@router("GET /api/me/profile")
def profile(club: ServerClub, caller: HttpCaller) -> Profile:
    """The caller's name, whether the host has hidden them, and the ways in to their record."""
    was_signed_out = caller.is_signed_out
    return club.accounts.profile(caller.get_or_create(), was_signed_out)


@router("GET /api/me/data", checks_player=True)
def download_data(club: ServerClub, caller: HttpCaller) -> Download:
    """All that is stored about the caller, by table, but for digests and unfinished hands' cards."""
    member = caller.unless_signed_out() or caller.get_or_create()
    caller.rate_limited(rates.DOWNLOADS)
    # By way of a file, so that neither memory nor the database is held while a slow line reads it.
    file = TemporaryFile("w+", encoding="utf-8")  # noqa: SIM115
    club.accounts.data.export(member.id, file)
    return Download("whist-club-data.json", _pieces(file), "application/json")


@router("DELETE /api/me", checks_player=True)
def delete_me(club: ServerClub, caller: HttpCaller) -> None:
    """Delete all that is stored about the caller. At a friends' table, a CPU player takes their seat."""
    if member := caller.unless_signed_out():
        club.accounts.delete(member)
        caller.set_cookie(None)


@router("POST /api/me/transfer-code", checks_player=True)
def make_transfer_code(club: ServerClub, caller: HttpCaller) -> TransferCode:
    """A new code in place of the last. It is shown this once, and works until it is revoked."""
    code, (origin, reachable) = club.accounts.new_code(caller.get_or_create(rates.CHANGES)), caller.origin
    url = f"{origin}/#/transfer/{code}"
    return TransferCode(code, url, reachable, qr.data_address(url))


@router("DELETE /api/me/transfer-code", checks_player=True)
def revoke_transfer_code(club: ServerClub, caller: HttpCaller) -> None:
    """Stop the code from working. Devices that have used it stay signed in."""
    if member := caller.unless_signed_out():
        club.accounts.revoke_code(member)


@router("DELETE /api/me/other-devices", checks_player=True)
def sign_out_other_devices(club: ServerClub, caller: HttpCaller) -> None:
    """Sign out every device but this one, and revoke the code."""
    if (member := caller.unless_signed_out()) and caller.secret:
        club.accounts.store.sign_out_others(member.id, caller.secret)


@router("POST /api/transfers/preview")
def preview_transfer(club: ServerClub, caller: HttpCaller, body: Offered) -> Transfer:
    """What using a code would do. Nothing changes."""
    with caller.trying_a_code():
        return club.accounts.preview_transfer(caller.member, body)


@router("POST /api/transfers")
def transfer(club: ServerClub, caller: HttpCaller, body: Offered) -> Transfer:
    """Make this device the code's player. Whoever it was before is not merged, and is signed out here."""
    caller.rate_limited(rates.NEW_PLAYERS)
    with caller.trying_a_code():
        done, secret = club.accounts.transfer(caller.member, caller.secret, body)
    caller.set_cookie(secret or caller.secret)
    return done


def _pieces(file: TextIO) -> Iterator[str]:
    with file:
        file.seek(0)
        while piece := file.read(256_000):
            yield piece
