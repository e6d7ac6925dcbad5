"""The caller's name, settings, profile and data."""

from collections.abc import Iterator
from tempfile import TemporaryFile
from typing import TextIO

from whist.server.club import ServerClub
from whist.server.http.identity import HttpCaller
from whist.service import rates
from whist.service.members.accounts import (
    Me,
    NewName,
    NewSettings,
    Profile,
)
from whist.service.members.sign_in import Secrets
from whist.service.routes.router import Download, Router

router = Router("members")


@router("PUT /api/me", checks_player=True)
def rename(club: ServerClub, caller: HttpCaller, body: NewName) -> Me:
    return club.accounts.rename(caller.get_or_create(rates.CHANGES), body)


@router("PUT /api/me/settings", checks_player=True)
def save_settings(club: ServerClub, caller: HttpCaller, body: NewSettings) -> None:
    """Store the player's settings. It does nothing for a caller who has no player."""
    if member := caller.rate_limited(rates.CHANGES):
        club.accounts.save_settings(member, body)


@router("GET /api/me/profile")
def profile(club: ServerClub, caller: HttpCaller) -> Profile:
    """The caller's name, whether the host has hidden them, and their devices and transfer code."""
    was_signed_out = caller.is_signed_out
    return club.accounts.profile(caller.get_or_create(), was_signed_out)


@router("GET /api/me/data", checks_player=True)
def download_data(club: ServerClub, caller: HttpCaller) -> Download:
    """All that is stored about the caller, by table, except digests and unfinished hands' cards."""
    member = caller.unless_signed_out() or caller.get_or_create()
    caller.rate_limited(rates.DOWNLOADS)
    # The data goes through a file, so that a slow download holds neither memory nor the database.
    file = TemporaryFile("w+", encoding="utf-8")  # noqa: SIM115
    club.personal_data.export(member.id, file)
    return Download("whist-club-data.json", _pieces(file), "application/json")


@router("DELETE /api/me", checks_player=True)
def delete_me(club: ServerClub, caller: HttpCaller) -> None:
    """Delete all that is stored about the caller. At a friends' table, a CPU player takes their seat."""
    if member := caller.unless_signed_out():
        club.accounts.delete(member)
        caller.set_cookie(Secrets(None, caller.secrets.others))


def _pieces(file: TextIO) -> Iterator[str]:
    with file:
        file.seek(0)
        while piece := file.read(256_000):
            yield piece
