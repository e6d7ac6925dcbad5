"""The built package, installed outside the checkout as a newcomer would, with nothing else at hand."""

import os
import shutil
import subprocess
import sys
import tarfile
from pathlib import Path

import pytest

from tests.clients import client_of
from tests.serving import clean_environment, running_server

ROOT = Path(__file__).parents[2]
UV = [sys.executable, "-m", "uv"]
PYTHONS = os.environ.get("PACKAGE_PYTHONS", sys.executable).split()
"""Set it to try other interpreters too."""


def run(*command, **options):
    return subprocess.run(
        list(map(str, command)), check=True, stdout=subprocess.PIPE, text=True, **options
    ).stdout


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    """The sdist, and the wheel that is built from it."""
    folder = tmp_path_factory.mktemp("dist")
    run(*UV, "build", "--quiet", "--out-dir", folder, ROOT)
    return folder


@pytest.fixture(scope="module")
def repository(built, tmp_path_factory):
    """A git repository of the sdist's files, so that changes not yet committed are tested too."""
    folder = tmp_path_factory.mktemp("repository")
    run("tar", "-xf", next(built.glob("*.tar.gz")), "--strip-components=1", cwd=folder)
    git = ["git", "-c", "user.name=tests", "-c", "user.email=", "-c", "commit.gpgsign=false"]
    for step in (["init", "--quiet"], ["add", "."], ["commit", "--quiet", "--message=Package"]):
        run(*git, *step, cwd=folder)
    return folder


def install(python, installer, source, folder):
    run(python, "-m", "venv", folder)
    inside = folder / "bin" / "python"
    command = (
        [inside, "-m", "pip", "install"] if installer == "pip" else [*UV, "pip", "install", "-p", inside]
    )
    run(*command, "--quiet", "--constraint", ROOT / "constraints.txt", source, cwd=folder)
    [package] = folder.glob("lib/*/site-packages/whist")
    for path in (package, *package.rglob("*")):
        path.chmod(path.stat().st_mode & ~0o222)
    return package


def written_in(package):
    """Permissions do not stop root, so the test also looks. Python's own bytecode is not ours."""
    return {path: path.stat().st_mtime for path in package.rglob("*.*") if "__pycache__" not in path.parts}


def test_the_sdist_holds_no_stray_files(built):
    with tarfile.open(next(built.glob("*.tar.gz"))) as sdist:
        names = {name.partition("/")[2] for name in sdist.getnames()}
    assert {"LICENSE", "Makefile", "src/whist/web/index.html"} <= names
    assert not [name for name in names if name.startswith((".venv", "node_modules", "runs"))]


@pytest.mark.parametrize("python", PYTHONS)
@pytest.mark.parametrize("installer", ["pip", "uv"])
@pytest.mark.parametrize("source", ["wheel", "git"])
def test_an_installed_copy_serves_the_page_plays_hard_and_reviews(
    built, repository, tmp_path, python, installer, source
):
    wanted = next(built.glob("*.whl")) if source == "wheel" else f"git+{repository.as_uri()}"
    package = install(shutil.which(python), installer, wanted, tmp_path / "venv")
    before, programs = written_in(package), tmp_path / "venv" / "bin"
    # With only this on PATH, there is no Node and no compiler.
    bare = {"PATH": str(programs), "HOME": str(tmp_path), "PYTHONPATH": ""}
    assert not list(package.parent.glob("torch")) + list(package.parent.glob("numba"))
    assert run(programs / "whist", "--version").startswith("whist 1.")

    with running_server(env=bare, command=[programs / "whist"]) as server:
        player = client_of(server)
        assert "Whist Club" in player.request("GET", "/").text
        assert player.request("GET", "/static/main.js").is_success
        player.begin(level="hard")
        assert len(player.finish_hand()["plays"]) == 52
        (tmp_path / "hand.pbn").write_bytes(player.request("GET", f"{player.game}/hands/1/pbn").content)
    review = run(programs / "whist", "review", "hand.pbn", cwd=tmp_path, env=clean_environment(**bare))
    assert "South" in review
    assert written_in(package) == before
