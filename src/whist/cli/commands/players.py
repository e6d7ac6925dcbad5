"""`whist players`: commands to rescue or moderate a player. They work while the server runs."""

from __future__ import annotations

import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from typing import TYPE_CHECKING, Annotated

import typer

from whist import WhistError
from whist.cli.options import DatabaseOption

if TYPE_CHECKING:
    from whist.store.database import Database

players = typer.Typer(help="Find a player, give them a transfer link, or rename or hide them.")

_MOST_LISTED = 50

PlayerId = Annotated[
    int, typer.Argument(metavar="ID", min=1, max=2**63 - 1, help="From `whist players find`.")
]


@players.command()
def find(
    text: Annotated[
        str, typer.Argument(help="Part of a name, in any case. By default, the newest players.")
    ] = "",
    database: DatabaseOption = None,
) -> None:
    """List players with their IDs, newest first."""
    from whist.store.sql import SqlStorage

    with _opened(database) as opened:
        storage = SqlStorage(opened)
        found = storage.members.named_like(text, _MOST_LISTED + 1)
        dailies = {player.id: len(storage.dailies.results(player.id)) for player in found}
    if not found:
        raise WhistError(f"no player's name has {text!r} in it" if text else "there are no players yet")
    print(f"{'ID':>8}  {'Dailies':>7}  {'Boards':6}  Name")
    for player in found[:_MOST_LISTED]:
        boards = "hidden" if player.hidden else "shown"
        print(f"{player.id:8}  {dailies[player.id]:7}  {boards:6}  {player.name}")
    if len(found) > _MOST_LISTED:
        print("There are more. Give more of the name to find them.")


@players.command()
def link(
    player_id: PlayerId,
    url: Annotated[
        str | None,
        typer.Option(envvar="WHIST_PUBLIC_URL", help="The address at which the player opens the club."),
    ] = None,
    database: DatabaseOption = None,
) -> None:
    """Print a transfer link for a player who has lost their cookie. It replaces their last link."""
    from whist.server.network import invitation_address
    from whist.server.settings import DEFAULT_PORT, Settings
    from whist.service.members.sign_in import new_transfer_code, transfer_link
    from whist.service.ports import Randomness
    from whist.store.members.members import SqlMembers

    settings = Settings.read(public_url=url)
    origin = settings.public_url or invitation_address(settings.host, settings.port or DEFAULT_PORT)
    with _changing(database, player_id) as (opened, name):
        code = new_transfer_code(SqlMembers(opened), player_id, Randomness(), time.time())
    print(transfer_link(origin, code))
    print(f"Whoever opens it can play as {name}, so send it only to them.")
    print(f"If the club has another address, give it as --url, or they can type {code} under Profile.")


@players.command()
def owner(player_id: PlayerId, database: DatabaseOption = None) -> None:
    """Choose the player that the address printed by `whist` signs in."""
    from whist.store.members.members import SqlMembers

    with _changing(database, player_id) as (opened, name):
        SqlMembers(opened).set_owner(player_id)
    print(f"{name} is now this machine's own player.")


@players.command()
def rename(
    player_id: PlayerId,
    name: Annotated[str | None, typer.Argument(help="By default, a generated name.")] = None,
    database: DatabaseOption = None,
) -> None:
    """Give a player another name. They can change it again, so hide one who keeps at it."""
    from whist.club.members.names import clean_name, generated_name
    from whist.store.members.members import SqlMembers

    name = generated_name() if name is None else clean_name(name)
    with _changing(database, player_id) as (opened, old_name):
        SqlMembers(opened).update(player_id, name=name)
    print(f"{old_name} is now {name}.")


@players.command()
def hide(player_id: PlayerId, database: DatabaseOption = None) -> None:
    """Take a player off every leaderboard, now and in future. They can still play."""
    print(f"{_set_hidden(database, player_id, hidden=True)} is hidden from the leaderboards.")


@players.command()
def unhide(player_id: PlayerId, database: DatabaseOption = None) -> None:
    """Put a hidden player's results back on the leaderboards."""
    print(f"{_set_hidden(database, player_id, hidden=False)} is on the leaderboards again.")


def _set_hidden(address: str | None, player_id: int, hidden: bool) -> str:
    from whist.store.daily import ledger

    with _changing(address, player_id) as (database, name), database.write() as connection:
        ledger.set_hidden(connection, player_id, hidden)
    return name


@contextmanager
def _changing(address: str | None, player_id: int) -> Iterator[tuple[Database, str]]:
    """The database, and the name of the player who is to be changed."""
    from whist.store.members.members import SqlMembers

    with _opened(address) as database:
        member = SqlMembers(database).with_id(player_id)
        if member is None:
            raise WhistError(f"no player has the ID {player_id}: look it up with `whist players find`")
        yield database, member.name


def _opened(address: str | None) -> closing[Database]:
    from whist.server.settings import Settings
    from whist.store.opening import open_database

    return closing(open_database(Settings.read(database=address).database, create=False))
