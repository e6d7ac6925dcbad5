"""An outside program as a player, over the bot protocol."""

import os
import re
import shlex
import signal
import subprocess
import sys
from contextlib import suppress
from queue import Empty, Queue
from threading import Thread
from typing import IO

from whist.formats import protocol
from whist.rules.cards import Card
from whist.rules.errors import WhistError
from whist.rules.view import View

_GRACE_SECONDS = 1


class ProgramFailed(WhistError):
    """An outside program did not start, or gave no card."""


_running: set[subprocess.Popen[bytes]] = set()


class Program:
    """A running command that is asked for cards. Close it when done."""

    def __init__(self, command: str, timeout: float) -> None:
        self._timeout = timeout
        self._answers: Queue[bytes | None] = Queue()
        self._last_words = ""
        self._process = _start(command)
        _running.add(self._process)
        self._complaints = Thread(target=self._note_complaints, args=[self._process.stderr], daemon=True)
        self._complaints.start()
        Thread(target=self._collect_answers, args=[self._process.stdout], daemon=True).start()

    def choose(self, view: View, seed: int = 0) -> Card:
        """The program's card, legal or not. Raises ProgramFailed if it gives none."""
        assert self._process.stdin
        with suppress(OSError):  # A program that has died is reported below, with its status.
            self._process.stdin.write(protocol.write_request(view, seed).encode() + b"\n")
            self._process.stdin.flush()
        try:
            line = self._answers.get(timeout=self._timeout)
        except Empty:
            raise ProgramFailed(
                f"gave no answer within {self._timeout:g} s (does it flush its output?)"
            ) from None
        if line is None:
            raise ProgramFailed(self._how_it_ended())
        try:
            return protocol.read_answer(line)
        except WhistError as error:
            raise ProgramFailed(f"answered {_excerpt(line)!r}: {error}") from None

    def close(self) -> None:
        """End its input, give it a moment to leave, then end it and whatever it started."""
        assert self._process.stdin
        try:
            with suppress(OSError):
                self._process.stdin.close()
            self._wait()
        finally:
            _kill(self._process)
            _running.discard(self._process)
            self._process.wait()

    def _wait(self) -> int | None:
        with suppress(subprocess.TimeoutExpired):
            self._process.wait(_GRACE_SECONDS)
        return self._process.returncode

    def _how_it_ended(self) -> str:
        status = self._wait()
        self._complaints.join(_GRACE_SECONDS)
        if status is None:
            ending = "closed its output"
        elif status < 0:
            ending = f"was killed by signal {-status}"
        else:
            ending = f"exited with status {status}"
        return f"{ending} before answering" + (f", saying {self._last_words!r}" if self._last_words else "")

    def _collect_answers(self, stream: IO[bytes]) -> None:
        with stream:
            for line in protocol.lines(stream):
                # One request is open at a time, so lines beyond a few are a flood and need not be kept.
                if self._answers.qsize() < 10:
                    self._answers.put(line)
        self._answers.put(None)

    def _note_complaints(self, stream: IO[bytes]) -> None:
        with stream:
            for line in protocol.lines(stream):
                self._last_words = _excerpt(line) or self._last_words


def end_all() -> None:
    """For a process that is told to stop, which may be in the middle of closing a program."""
    for process in _running:
        _kill(process)


def _kill(process: subprocess.Popen[bytes]) -> None:
    if sys.platform == "win32":
        process.kill()
    else:
        with suppress(ProcessLookupError, PermissionError):
            os.killpg(process.pid, signal.SIGKILL)


def words_of(command: str) -> list[str]:
    """A command's words, as a shell splits them. But a backslash escapes only a space or a quote.

    Elsewhere it is itself, as Windows paths need. No command can hold the NUL that stands in for it.
    """
    return [word.replace("\0", "\\") for word in shlex.split(re.sub(r"\\(?![ \"'])", "\0", command))]


def _start(command: str) -> subprocess.Popen[bytes]:
    try:
        words = words_of(command)
        if not words:
            raise ValueError("the command is empty")
        pipe = subprocess.PIPE
        return subprocess.Popen(words, stdin=pipe, stdout=pipe, stderr=pipe, start_new_session=True)
    except (OSError, ValueError) as error:
        raise ProgramFailed(f"cannot start {command!r}: {getattr(error, 'strerror', error)}") from None


def _excerpt(line: bytes) -> str:
    return line.decode(errors="replace").strip()[:200]
