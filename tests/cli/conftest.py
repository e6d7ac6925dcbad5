import io
import os

import pytest

from whist.cli.app import main


@pytest.fixture
def whist(monkeypatch, capsys):
    """Runs the command with `text` on standard input, and gives its status, output and errors."""
    for name in [name for name in os.environ if name.startswith("WHIST_")]:
        monkeypatch.delenv(name)

    def run(*arguments, text=""):
        monkeypatch.setattr("sys.argv", ["whist", *map(str, arguments)])
        monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(text.encode())))
        with pytest.raises(SystemExit) as end:
            main()
        return end.value.code or 0, *capsys.readouterr()

    return run
