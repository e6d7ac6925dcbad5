"""The manual's examples run, it names every route, and its links lead somewhere."""

import doctest
import re
from pathlib import Path

import pytest

from whist.server.app import create_app
from whist.server.settings import Settings

ROOT = Path(__file__).parents[1]


@pytest.mark.parametrize("page", ["library.md", "bots.md", "coach.md"])
def test_the_examples_print_what_the_page_says(page):
    failed, attempted = doctest.testfile(str(ROOT / "docs" / page), module_relative=False, encoding="utf-8")
    assert attempted
    assert not failed


@pytest.mark.slow
def test_the_http_page_lists_every_route_and_no_other(database_url):
    app = create_app(Settings(database=database_url))
    app.state.club.database.close()
    paths = app.openapi()["paths"]
    served = {f"{method.upper()} {path}" for path in paths for method in paths[path]}
    text = (ROOT / "docs/http.md").read_text(encoding="utf-8").replace(" …/", " /api/games/{id}/")
    listed = set(re.findall(r"`((?:GET|POST|PUT|DELETE) /\S+?)`", text))
    assert {re.sub("{.*?}", "{}", route) for route in served} == {
        re.sub("{.*?}", "{}", route) for route in listed
    }


def test_every_link_between_pages_leads_to_a_file_and_a_heading():
    for page in (*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")):
        for name, heading in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text(encoding="utf-8")):
            target = page.parent / name if name else page
            assert target.exists(), f"{page.name}: {name}"
            if heading:
                titles = re.findall("^#+ (.+)", target.read_text(encoding="utf-8"), re.MULTILINE)
                anchors = [re.sub(r"[^\w -]", "", title.lower()).replace(" ", "-") for title in titles]
                assert heading in anchors, f"{page.name}: {name}#{heading}"
