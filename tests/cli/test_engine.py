import json
import subprocess
import sys

from tests.players.positions import position
from whist.formats.protocol import write_request
from whist.players import Level


def test_the_engine_answers_each_line_at_once_and_carries_on_after_errors():
    view = position("432.K9753.432.32")
    request, card = write_request(view, 1).encode(), Level.MEDIUM.player().choose(view, 1)
    command = [sys.executable, "-m", "whist", "engine", "--level", "medium"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as engine:

        def ask(line):
            engine.stdin.write(line + b"\n")
            engine.stdin.flush()
            return json.loads(engine.stdout.readline())

        for nonsense in (b"", b"\xff\x00", b"x" * 200_000, b'{"seat": "S"}'):
            assert set(ask(nonsense)) == {"error"}
            assert ask(request + b"\r") == {"card": str(card)}
    assert engine.returncode == 0
