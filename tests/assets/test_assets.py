import json

import pytest

from whist import WhistError
from whist.assets import runtime
from whist.assets.files import page_files
from whist.assets.folder import write_site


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


def test_the_list_of_contents_names_every_file_and_any_change_makes_a_new_release(tmp_path):
    (tmp_path / "numpy.zip").write_bytes(b"1")
    files = page_files("site", tmp_path)
    contents = json.loads(files["contents.json"])
    assert contents["files"].keys() == files.keys() - {"contents.json", "service-worker.js"}
    assert contents["release"].encode() in files["service-worker.js"]
    assert page_files("site", tmp_path) == files
    (tmp_path / "numpy.zip").write_bytes(b"2")
    assert page_files("site", tmp_path)["service-worker.js"] != files["service-worker.js"]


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
