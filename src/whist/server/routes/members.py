"""The caller's own name, statistics, data and devices. Codes travel in bodies, never in addresses."""

from collections.abc import Iterator
from dataclasses import dataclass
from tempfile import TemporaryFile
from typing import TextIO

from fastapi import APIRouter
from fastapi.responses import StreamingResponse

from whist.server.http import limits, qr
from whist.server.http.identity import Asking, Named
from whist.server.http.router import api_router
from whist.service.members.accounts import (
    Accounts,
    Me,
    NewName,
    NewPortrait,
    NewSettings,
    Offered,
    Profile,
    Transfer,
    me,
)
from whist.service.members.statistics import Records, Statistics


@dataclass
class TransferCode:
    """`qr` is the link as a data: picture. `reachable` is false if only this machine can use it."""

    code: str
    url: str
    reachable: bool
    qr: str


def routes(accounts: Accounts, records: Records) -> APIRouter:
    router = api_router("players")

    @router.get("/api/me")
    def get_me(caller: Asking) -> Me:
        return me(caller.enrol())

    @router.put("/api/me")
    def rename(asked: NewName, caller: Named) -> Me:
        return accounts.rename(caller.enrol(limits.CHANGES), asked)

    @router.put("/api/me/portrait")
    def choose_portrait(asked: NewPortrait, caller: Named) -> Me:
        return accounts.choose_portrait(caller.enrol(limits.CHANGES), asked)

    @router.put("/api/me/settings", status_code=204)
    def keep_settings(asked: NewSettings, caller: Asking) -> None:
        """Keep a copy, which comes back with the current games. For someone who is no player, do nothing."""
        if member := caller.spending(limits.CHANGES):
            accounts.keep_settings(member, asked)

    @router.get("/api/me/profile")
    def profile(caller: Asking) -> Profile:
        """The caller's name, whether the host has hidden them, and the ways in to their record."""
        was_signed_out = caller.is_signed_out
        return accounts.profile(caller.enrol(), was_signed_out)

    @router.get("/api/me/data", response_model=dict[str, list[dict[str, object]]])
    def download_data(caller: Named) -> StreamingResponse:
        """All that is stored about the caller, by table, but for digests and unfinished hands' cards."""
        member = caller.owner or caller.enrol()
        caller.spending(limits.DOWNLOADS)
        # By way of a file, so that neither memory nor the database is held while a slow line reads it.
        file = TemporaryFile("w+", encoding="utf-8")  # noqa: SIM115
        accounts.data.export(member.id, file)
        saved_as = {"Content-Disposition": 'attachment; filename="whist-club-data.json"'}
        return StreamingResponse(_pieces(file), 200, saved_as, "application/json")

    @router.delete("/api/me", status_code=204)
    def delete_me(caller: Named) -> None:
        """Delete all that is stored about the caller. At a friends' table, a CPU player takes their seat."""
        if member := caller.owner:
            accounts.delete(member)
            caller.set_cookie(None)

    @router.get("/api/statistics")
    def get_statistics(caller: Asking) -> Statistics:
        """Practice hands are not counted."""
        return records.statistics(caller.member)

    @router.delete("/api/statistics/session")
    def reset_session(caller: Named) -> Statistics:
        """Start a new session. The all-time figures stay as they are."""
        return records.reset_session(caller.owner and caller.spending(limits.CHANGES))

    @router.post("/api/me/transfer-code")
    def make_transfer_code(caller: Named) -> TransferCode:
        """A new code in place of the last. It is shown this once, and works until it is revoked."""
        code, (origin, reachable) = accounts.new_code(caller.enrol(limits.CHANGES)), caller.origin
        url = f"{origin}/#/transfer/{code}"
        return TransferCode(code, url, reachable, qr.data_address(url))

    @router.delete("/api/me/transfer-code", status_code=204)
    def revoke_transfer_code(caller: Named) -> None:
        """Stop the code from working. Devices that have used it stay signed in."""
        if member := caller.owner:
            accounts.revoke_code(member)

    @router.delete("/api/me/other-devices", status_code=204)
    def sign_out_other_devices(caller: Named) -> None:
        """Sign out every device but this one, and revoke the code."""
        if (member := caller.owner) and caller.secret:
            accounts.store.sign_out_others(member.id, caller.secret)

    @router.post("/api/transfers/preview")
    def preview_transfer(offered: Offered, caller: Asking) -> Transfer:
        """What using a code would do. Nothing changes."""
        with caller.trying_a_code():
            return accounts.preview_transfer(caller.member, offered)

    @router.post("/api/transfers")
    def transfer(offered: Offered, caller: Asking) -> Transfer:
        """Make this device the code's player. Whoever it was before is not merged, and is signed out here."""
        caller.spend_at_address(limits.NEW_PLAYERS)
        with caller.trying_a_code():
            done, secret = accounts.transfer(caller.member, caller.secret, offered)
        caller.set_cookie(secret or caller.secret)
        return done

    return router


def _pieces(file: TextIO) -> Iterator[str]:
    with file:
        file.seek(0)
        while piece := file.read(256_000):
            yield piece
