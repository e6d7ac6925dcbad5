"""A real `whist serve`, on loopback, for tests and benchmarks."""

import os
import signal
import socket
import subprocess
import sys
import time
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

import httpx2
import psutil

UNSEEDED = [sys.executable, "-m", "whist"]
SEEDED = [sys.executable, "-P", Path(__file__).with_name("seeded_server.py")]


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


def until(condition, what, seconds=60):
    """The first true value of `condition()`."""
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, f"gave up waiting for {what}"
        time.sleep(0.02)
    return result


def is_alive(process):
    with suppress(psutil.NoSuchProcess):
        return process.status() != psutil.STATUS_ZOMBIE
    return False


def clean_environment(**settings):
    """This process's environment, without the Whist Club settings of whoever runs the tests."""
    return {name: value for name, value in os.environ.items() if not name.startswith("WHIST_")} | settings


class Server:
    def __init__(self, database_url, env=None, stderr=None, command=SEEDED):
        self.database_url = database_url
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.process = None
        self._env = clean_environment(**{"WHIST_LOG_LEVEL": "warning", **(env or {})})
        self._stderr, self._command = stderr, command

    def start(self, wait=True):
        options = ["--port", str(self.port), "--database", self.database_url, "--no-browser"]
        self.process = subprocess.Popen(
            [*self._command, "serve", *options],
            env=self._env,
            stdout=subprocess.DEVNULL,
            stderr=self._stderr,
            start_new_session=True,
        )
        if wait:
            until(self.is_ready, "the server to start")

    def is_ready(self):
        assert self.process.poll() is None, "the server has exited"
        with suppress(httpx2.TransportError):
            return httpx2.get(f"{self.url}/healthz", trust_env=False, verify=False).is_success
        return False

    def kill(self):
        """End it and its workers without warning."""
        with suppress(ProcessLookupError):
            os.killpg(self.process.pid, signal.SIGKILL)
        self.process.wait()


@contextmanager
def running_server(database_url=None, env=None, stderr=None, command=SEEDED):
    with TemporaryDirectory() as folder:
        server = Server(database_url or f"sqlite:///{folder}/whist.db", env, stderr, command)
        try:
            server.start()
            yield server
        finally:
            server.kill()
