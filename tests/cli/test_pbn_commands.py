import json

import pytest

from tests.formats.pbn.samples import DEAL, PLAYS, RECORD
from whist.analysis import solver


def test_replay_prints_a_json_line_for_each_complete_deal(whist, tmp_path):
    file = tmp_path / "deals.pbn"
    file.write_text(f'{RECORD}\n[Deal "?"]\n\n{DEAL}', "utf-16")
    status, output, errors = whist("replay", file, "--json")
    played, bare = map(json.loads, output.splitlines())
    assert (status, errors) == (0, "whist: record 2, line 12: no cards are given\n")
    assert played.items() >= {"deal": DEAL, "trump": "H", "plays": PLAYS.split(), "ns_tricks": 1}.items()
    assert (bare["deal"], bare["trump"], bare["has_contract"]) == (DEAL, None, False)


def test_replay_shows_the_tricks_and_fails_for_a_bad_record(whist):
    text = RECORD.replace("HT H4", "HT S2") + "\n" + RECORD.replace("Club", "\x1b[2JClub")
    status, output, errors = whist("replay", "-", text=text)
    assert status == 1 and errors.startswith("whist: record 1, line 9: North revokes")
    assert "3. E:SQ  S:S8  W:S5  N:SK  won by N" in output and "\x1b" not in output


@pytest.mark.parametrize(
    ("arguments", "text", "cause"),
    [
        (["replay", "missing.pbn"], "", "No such file"),
        (["replay", "-"], "hello", "no deal was found"),
        (["review", "-"], DEAL, "the file has no recorded play"),
        (["review", "-", "--record", "2"], RECORD, "record 2 has no recorded play"),
    ],
)
def test_bad_input_gets_one_line(whist, arguments, text, cause):
    status, output, errors = whist(*arguments, text=text)
    assert status and not output and cause in errors and errors.count("\n") == 1


@pytest.mark.slow
def test_review_values_a_seats_cards_both_ways(whist):
    status, output, _ = whist("review", "-", "--seat", "w", text=RECORD)
    lines = [line for line in output.splitlines() if line.startswith("    Trick")]
    assert status == 0 and [line.split()[2] for line in lines] == ["CA", "HT", "S5"]
    assert all("expected" in line and "hands open" in line for line in lines)


@pytest.mark.slow
def test_review_without_endplay_says_so_and_shows_the_rest(whist, monkeypatch):
    monkeypatch.setattr(solver, "is_available", lambda: False)
    status, output, errors = whist("review", "-", text=RECORD.partition("HT")[0])
    assert (status, output.count("mistakes"), "unlucky" in output) == (0, 4, False)
    assert "endplay" in errors
