import json
import re

import pytest

from whist import WhistError
from whist.assets import runtime
from whist.assets.files import page_files
from whist.assets.folder import write_site
from whist.cli.commands.site import site


def test_a_site_replaces_and_deletes_only_what_it_wrote(tmp_path):
    (tmp_path / "CNAME").write_text("whist.example")
    write_site(tmp_path, {"index.html": b"old", "static/gone.js": b""})
    (tmp_path / "static/mine.js").write_text("mine")
    write_site(tmp_path, {"index.html": b"new"})
    assert {path.name: path.read_text() for path in tmp_path.rglob("[!.]*") if path.is_file()} == {
        "CNAME": "whist.example",
        "index.html": "new",
        "mine.js": "mine",
    }


def test_a_strangers_file_in_the_way_stops_it_before_anything_is_written(tmp_path):
    (tmp_path / "index.html").write_text("My home page")
    with pytest.raises(WhistError, match="was not written by"):
        write_site(tmp_path, {"static/main.js": b"", "index.html": b""})
    assert [path.read_text() for path in tmp_path.iterdir()] == ["My home page"]


def test_the_list_of_contents_names_every_file_and_any_change_makes_a_new_release():
    files = page_files("site", {"numpy.zip": b"1"})
    contents = json.loads(files["contents.json"])
    assert contents["files"].keys() == files.keys() - {"contents.json", "service-worker.js"}
    assert contents["release"].encode() in files["service-worker.js"]
    assert page_files("site", {"numpy.zip": b"1"}) == files
    assert page_files("site", {"numpy.zip": b"2"})["service-worker.js"] != files["service-worker.js"]


@pytest.fixture
def empty_cache(tmp_path, monkeypatch):
    monkeypatch.setattr(runtime, "user_cache_path", lambda *_, **__: tmp_path / "cache")
    monkeypatch.setenv("PATH", str(tmp_path))
    return tmp_path


def test_without_npm_it_says_what_is_missing(empty_cache):
    with pytest.raises(WhistError, match=r"npm was not found.*Node\.js"):
        runtime.runtime(print)


def test_a_download_that_is_not_the_pinned_file_is_refused_and_not_kept(empty_cache):
    (npm := empty_cache / "npm").write_text(f"#!/bin/sh\necho other > {runtime.PYODIDE.file}\n")
    npm.chmod(0o755)
    with pytest.raises(WhistError, match="not the file that this release pins"):
        runtime.runtime(print)
    assert list((empty_cache / "cache").iterdir()) == []


def test_the_folder_is_checked_before_anything_is_fetched(empty_cache):
    (folder := empty_cache / "public").mkdir()
    (folder / "index.html").write_text("My home page")
    with pytest.raises(WhistError, match="was not written by"):
        site(folder)
    with pytest.raises(WhistError, match="is a file, not a folder"):
        site(folder / "index.html/whist")
    assert not (empty_cache / "cache").exists()


def test_the_page_is_told_who_owns_each_route():
    routing = page_files("club")["static/client/device/routing.js"].decode()
    owners = json.loads(re.search("const OWNERS = (.*);", routing)[1])
    routes = "POST /api/practice", "POST /api/games/{game_id}/plays", "POST /api/reviews", "GET /api/daily"
    assert [owners[route] for route in routes] == ["device", "game", "either", "club"]
