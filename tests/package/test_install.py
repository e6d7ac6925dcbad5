"""Whist Club as a newcomer gets it: from the README's first command, from the wheel and from a git URL."""

import os
import pty
import re
import shutil
import signal
import subprocess
import sys
import tarfile
from contextlib import closing, suppress
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser import chromium
from tests.browser.helpers import PATIENCE_S, button
from tests.clients import client_of
from tests.offline.hosts import FileHost
from tests.offline.pages import play_a_card, ready
from tests.serving import clean_environment, until

ROOT = Path(__file__).parents[2]
UV = [sys.executable, "-m", "uv"]
PYTHONS = os.environ.get("PACKAGE_PYTHONS", sys.executable).split()
"""Set it to try other interpreters too."""


def environment(**settings):
    """Nothing comes from the checkout, and what the installer did not compile is compiled once."""
    return clean_environment(PYTHONPATH="", PYTHONDONTWRITEBYTECODE="", **settings)


def run(*command, **options):
    options = {"env": environment(), "stdout": subprocess.PIPE, "text": True} | options
    return subprocess.run(list(map(str, command)), check=True, **options).stdout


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


@pytest.fixture
def package(python, source, built, repository, tmp_path):
    """The read-only folder of an installed copy. pip takes the wheel, and uv takes the git URL."""
    venv = tmp_path / "venv"
    run(shutil.which(python), "-m", "venv", "--without-pip", venv)
    if source == "wheel":
        pip = [sys.executable, "-m", "pip", "--python", venv]
        command = [*pip, "install", "--no-compile", next(built.glob("*.whl"))]
    else:
        command = [*UV, "pip", "install", "--python", venv, f"git+{repository.as_uri()}"]
    run(*command, "--quiet", "--constraint", ROOT / "constraints.txt", cwd=tmp_path)
    [folder] = venv.glob("lib/*/site-packages/whist")
    for path in (folder, *folder.rglob("*")):
        path.chmod(path.stat().st_mode & ~0o222)
    return folder


def written_in(package):
    """Permissions do not stop root, so the test also looks. Python's own bytecode is not ours."""
    return {path: path.stat().st_mtime for path in package.rglob("*.*") if "__pycache__" not in path.parts}


class Terminal:
    """A command that serves until Ctrl-C, and all that it has shown."""

    def __init__(self, command, folder, **settings):
        env = environment(BROWSER="true", XDG_DATA_HOME=str(folder / "data"), **settings)
        self.text, (self._screen, theirs) = "", pty.openpty()
        ends = dict.fromkeys(("stdin", "stdout", "stderr"), theirs)
        self._process = subprocess.Popen(command, cwd=folder, env=env, start_new_session=True, **ends)
        os.close(theirs)
        os.set_blocking(self._screen, False)

    @property
    def url(self):
        return until(self._address, "the address", seconds=600)

    def close(self):
        with suppress(ProcessLookupError):
            os.killpg(self._process.pid, signal.SIGINT)
        self._process.wait(60)
        self._read()
        os.close(self._screen)

    def _address(self):
        self._read()
        assert self._process.poll() is None, self.text
        found = re.search(r"Whist Club is at (\S+)\s", self.text)
        return found and found[1]

    def _read(self):
        with suppress(OSError):
            while shown := os.read(self._screen, 4096):
                self.text += shown.decode(errors="replace")


def play_on_the_site(folder, scratch):
    paths = (path for path in folder.rglob("[!.]*") if path.is_file())
    host = FileHost(scratch, {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths})
    with sync_playwright() as playwright:
        page = chromium.launch(playwright).new_page(reduced_motion="reduce")
        page.set_default_timeout(PATIENCE_S * 1000)
        expect.set_options(timeout=PATIENCE_S * 1000)
        page.goto(host.url)
        ready(page)
        host.stop()
        button(page, "New game").click()
        play_a_card(page)


def test_the_sdist_holds_no_stray_files(built):
    with tarfile.open(next(built.glob("*.tar.gz"))) as sdist:
        names = {name.partition("/")[2] for name in sdist.getnames()}
    assert {"LICENSE", "Makefile", "src/whist/web/index.html"} <= names
    assert not [name for name in names if name.startswith((".venv", "node_modules", "runs"))]


def test_make_play_in_a_new_clone_sets_itself_up_and_deals(repository, tmp_path):
    run("git", "clone", "--quiet", repository, tmp_path)
    with closing(Terminal(["make", "play"], tmp_path)) as terminal:
        player = client_of(terminal)
        player.begin()
        assert len(player.play()["hand"]) == 12


@pytest.mark.parametrize("python", PYTHONS)
@pytest.mark.parametrize("source", ["wheel", "git"])
def test_an_installed_copy_serves_plays_hard_reviews_and_builds_a_site_that_plays(package, tmp_path):
    before, whist = written_in(package), tmp_path / "venv/bin/whist"
    # With only this on PATH, there is no Node and no compiler.
    bare = {"PATH": str(whist.parent), "HOME": str(tmp_path)}
    assert not list(package.parent.glob("torch")) + list(package.parent.glob("numba"))
    assert run(whist, "--version").startswith("whist 1.")

    with closing(Terminal([whist], tmp_path, **bare)) as terminal:
        player = client_of(terminal)
        assert "Whist Club" in player.request("GET", "/").text
        assert player.request("GET", "/static/main.js").is_success
        player.begin(level="hard")
        assert len(player.finish_hand()["plays"]) == 52
        (tmp_path / "hand.pbn").write_bytes(player.request("GET", f"{player.game}/hands/1/pbn").content)
    assert re.fullmatch(
        r"Whist Club is at \S+\s+To reach your own .+\s+Press Ctrl-C to stop.\s+", terminal.text
    )
    assert "South" in run(whist, "review", "hand.pbn", "--seat=S", cwd=tmp_path, env=environment(**bare))

    # The runtime comes from the usual cache if it is there, so see that this copy could have fetched it.
    find_pip = (
        "import subprocess, whist.assets.downloads as d; subprocess.check_call([*d._pip(), '--version'])"
    )
    run(whist.with_name("python"), "-c", find_pip)
    run(whist, "site", "public", cwd=tmp_path)
    play_on_the_site(tmp_path / "public", tmp_path / "host")
    assert written_in(package) == before
