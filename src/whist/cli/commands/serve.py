"""`whist serve`, which `whist` alone also runs."""

from __future__ import annotations

import secrets
import sys
from threading import Thread
from typing import TYPE_CHECKING, Annotated

import typer

from whist.cli.options import DatabaseOption

if TYPE_CHECKING:
    from whist.server.settings import Settings


def serve(
    host: Annotated[
        str | None,
        typer.Option(envvar="WHIST_HOST", help="By default 127.0.0.1. With 0.0.0.0, your network can join."),
    ] = None,
    port: Annotated[
        int | None,
        typer.Option(envvar="WHIST_PORT", help="By default 1742, or any free port if that is busy."),
    ] = None,
    database: DatabaseOption = None,
    workers: Annotated[
        int | None, typer.Option(envvar="WHIST_WORKERS", help="How many server processes. By default 1.")
    ] = None,
    no_browser: Annotated[
        bool, typer.Option("--no-browser", envvar="WHIST_NO_BROWSER", help="Do not open the page.")
    ] = False,
    offline: Annotated[
        bool,
        typer.Option("--offline", envvar="WHIST_OFFLINE", help="Let players download it and play offline."),
    ] = False,
) -> None:
    """Host the club: on this machine, for your home network, or for the public."""
    from pydantic import SecretStr

    from whist.server import launch
    from whist.server.settings import Settings

    options = {"host": host, "port": port, "database": database, "workers": workers}
    settings = Settings.read(**options, no_browser=no_browser or None, offline=offline or None)
    if sys.stderr.isatty() and "log_level" not in settings.model_fields_set:
        # Someone who only wants a game need not read about the server.
        settings = settings.model_copy(update={"log_level": "warning"})
    if settings.is_private and settings.owner_token is None:
        settings = settings.model_copy(update={"owner_token": SecretStr(secrets.token_hex(16))})
    launch.run(settings, lambda port: _welcome(settings, port))


def _welcome(settings: Settings, port: int) -> None:
    from whist.server import network

    everywhere = settings.host in network.EVERY_INTERFACE
    here = network.web_address("127.0.0.1" if everywhere else settings.host, port)
    print(f"Whist Club is at {here}")
    own_address = here
    if settings.owner_token:
        own_address = f"{here}/#/owner/{settings.owner_token.get_secret_value()}"
        print(f"To reach your own games in any browser, open {own_address}")
    if settings.public_url:
        _invite([settings.public_url])
    elif everywhere:
        _invite([network.web_address(address, port) for address in network.local_addresses()])
    elif not network.is_loopback(settings.host):
        _invite([here])
    print("Press Ctrl-C to stop.", flush=True)
    if not settings.no_browser:
        import webbrowser

        Thread(target=webbrowser.open, args=(own_address,), daemon=True).start()


def _invite(addresses: list[str]) -> None:
    import segno

    if not addresses:
        print("This machine is on no network, so nobody else can join yet.")
        return
    print(f"Others can open {' or '.join(addresses)}, or scan this:")
    # Half blocks make the code small enough for a terminal, but not every encoding has them.
    segno.make_qr(addresses[0]).terminal(compact=sys.stdout.encoding.lower().startswith("utf"), border=2)
