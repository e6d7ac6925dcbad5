"""Schemathesis sends what the OpenAPI description allows, and what it does not, to a real server."""

import subprocess
import sys

import pytest

from tests.clients import client_of
from tests.serving import running_server

# This would sign the player out, and leave the other routes only a stranger to answer.
KEEP_THE_PLAYER = "--exclude-name=DELETE /api/me"


@pytest.mark.parametrize("kind", ["sqlite", "postgresql"])
def test_no_request_gets_a_server_error(kind, postgresql, tmp_path):
    url = postgresql.new_database() if kind == "postgresql" else None
    with running_server(url, {"WHIST_LIMIT_SCALE": "10000"}) as server:
        player = client_of(server)
        game_id = player.begin(rules={"target": 9})["id"]
        player.do("next-hand", version=player.finish_hand()["version"])
        # Half of the requests name a real game, so that they get past its lookup.
        (tmp_path / "schemathesis.toml").write_text(
            f'[dictionaries.games]\nvalues = ["{game_id}"]\n'
            '[parameters]\n"path.game_id" = { dictionary = "games", probability = 0.5 }\n'
        )
        options = [
            "--checks=not_a_server_error",
            "--max-examples=25",
            "--seed=1",
            "--generation-database=none",
        ]
        command = [sys.executable, "-m", "schemathesis.cli", "run", f"{server.url}/openapi.json", *options]
        signed_in = [
            f"--header=Cookie: {player.headers['Cookie']}",
            KEEP_THE_PLAYER,
        ]
        for extra in (signed_in, []):
            run = subprocess.run(
                [*command, *extra], cwd=tmp_path, capture_output=True, text=True, check=False
            )
            assert run.returncode == 0, run.stdout + run.stderr
