"""Running the server: its socket, its processes, and a graceful stop."""

import errno
import os
import signal
import socket
import sys
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from tempfile import TemporaryDirectory

import uvicorn
from fastapi import FastAPI
from prometheus_client.multiprocess import mark_process_dead
from uvicorn.supervisors import Multiprocess

from whist.assets.runtime import runtime
from whist.rules.errors import WhistError
from whist.server.app import create_app
from whist.server.http.connection import LimitedHttpProtocol
from whist.server.http.host_check import LoopbackHostsOnly
from whist.server.http.limits import MESSAGE_BYTES, SOCKETS
from whist.server.jobs.garbage import start_timed_collector
from whist.server.jobs.worker import exit_with_parent
from whist.server.monitoring.log import log_config
from whist.server.settings import DEFAULT_PORT, Settings
from whist.service.ports import Randomness
from whist.store.opening import open_database

_STOP_SECONDS = 10


def run(
    settings: Settings, on_listening: Callable[[int], None], randomness: Randomness | None = None
) -> None:
    """Serve until Ctrl-C or SIGTERM, then finish the open requests. `on_listening` gets the port."""
    allow_many_sockets()
    with _listen(settings) as listener:
        if settings.workers == 1:
            app = _serving_app(settings, randomness)
            # Uvicorn raises the signal again once it has stopped, and a clean stop is not a failure.
            signal.signal(signal.SIGTERM, signal.default_int_handler)
            with suppress(KeyboardInterrupt):
                on_listening(listener.getsockname()[1])
                uvicorn.Server(_config(settings, lambda: app)).run([listener])
        else:
            # Open the database and fetch the runtime first, so that workers do not race or each fail alone.
            open_database(settings.database).close()
            if settings.offline:
                runtime(print)
            with TemporaryDirectory() as folder:
                os.environ["PROMETHEUS_MULTIPROC_DIR"] = folder
                supervisor = _Supervisor(
                    _config(settings, partial(_worker_app, settings, randomness)), [listener]
                )
                on_listening(listener.getsockname()[1])
                supervisor.run()


class _Supervisor(Multiprocess):
    def keep_subprocess_alive(self) -> None:
        before = {process.pid for process in self.processes}
        super().keep_subprocess_alive()
        for pid in before - {process.pid for process in self.processes}:
            mark_process_dead(pid)  # type: ignore[no-untyped-call]


def _worker_app(settings: Settings, randomness: Randomness | None) -> FastAPI:
    exit_with_parent()
    return _serving_app(settings, randomness)


def _serving_app(settings: Settings, randomness: Randomness | None) -> FastAPI:
    app = create_app(settings, randomness=randomness)
    if settings.is_private:
        app.add_middleware(LoopbackHostsOnly)
    start_timed_collector()
    return app


def _config(settings: Settings, make_app: Callable[[], FastAPI]) -> uvicorn.Config:
    return uvicorn.Config(
        make_app,
        factory=True,
        workers=settings.workers,
        lifespan="on",
        http=LimitedHttpProtocol,
        log_config=log_config(settings.log_level),
        access_log=False,
        server_header=False,
        forwarded_allow_ips=settings.trusted_proxies,
        ws_max_size=MESSAGE_BYTES,
        ws_ping_interval=10,
        ws_ping_timeout=15,
        # Compression would keep a third of a megabyte for each socket.
        ws_per_message_deflate=False,
        timeout_keep_alive=75,
        timeout_graceful_shutdown=_STOP_SECONDS,
        timeout_worker_healthcheck=30,
    )


def _listen(settings: Settings) -> socket.socket:
    host = settings.host
    family = socket.AF_INET6 if ":" in host else socket.AF_INET

    def listen(address: tuple[str, int]) -> socket.socket:
        listener = socket.create_server(address, family=family, backlog=2048, dualstack_ipv6=":" in host)
        # Connections inherit TCP_NODELAY. Without it, or uvloop to set it, each answer would wait 40 ms.
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        return listener

    port = DEFAULT_PORT if settings.port is None else settings.port
    try:
        return listen((host, port))
    except OSError as error:
        if error.errno != errno.EADDRINUSE:
            raise WhistError(f"cannot listen on {host}, port {port}: {_cause(error)}") from None
        if settings.port is not None:
            raise WhistError(f"port {port} is in use: choose another with --port") from None
    return listen((host, 0))


def _cause(error: OSError) -> str:
    return (error.strerror or str(error)).partition(" (while")[0].lower()


def allow_many_sockets() -> None:
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = 2 * SOCKETS.process
        with suppress(ValueError, OSError):
            wanted = wanted if hard == resource.RLIM_INFINITY else min(wanted, hard)
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))
