"""A PostgreSQL server of the tests' own, on loopback."""

import os
import shutil
import subprocess
from contextlib import contextmanager
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory

import psycopg

from tests.serving import free_port


def _programs():
    debian = sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"))
    found = debian[-1] if debian else shutil.which("initdb")
    assert found, "these tests need PostgreSQL's server programs, such as Debian's package postgresql"
    return Path(found).parent


class PostgreSQL:
    def __init__(self, folder, durable):
        self._folder, self._numbers, self.port = folder, count(), free_port()
        self._options = f"-p {self.port} -h 127.0.0.1 -k {folder} -c fsync={durable}"
        # PostgreSQL refuses to run as root.
        self._user = "nobody" if os.geteuid() == 0 else None
        if self._user:
            shutil.chown(folder, self._user)
        self._run("initdb", "--username=whist", "--auth=trust", "--encoding=UTF8", "--no-locale", "--no-sync")

    def start(self):
        self._run("pg_ctl", "start", "--wait", f"--log={self._folder}/log", f"--options={self._options}")

    def stop(self):
        """As in a crash, with no checkpoint."""
        self._run("pg_ctl", "stop", "--wait", "--mode=immediate")

    def new_database(self):
        name = f"club{next(self._numbers)}"
        with psycopg.connect(self._url("postgres"), autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name}")
        return self._url(name)

    def _url(self, name):
        return f"postgresql://whist@127.0.0.1:{self.port}/{name}"

    def _run(self, program, *arguments):
        command = [_programs() / program, *arguments, f"--pgdata={self._folder}/data"]
        subprocess.run(command, user=self._user, cwd=self._folder, check=True, stdout=subprocess.DEVNULL)


@contextmanager
def running_postgresql(durable=False):
    with TemporaryDirectory() as folder:
        server = PostgreSQL(folder, durable)
        server.start()
        try:
            yield server
        finally:
            server.stop()
