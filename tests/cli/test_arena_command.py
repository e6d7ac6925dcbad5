import json
import shlex
import sys
from functools import partial
from pathlib import Path

import pytest

EXAMPLE = Path(__file__).parents[2] / "examples" / "bot.py"


@pytest.fixture
def arena(whist):
    return partial(whist, "arena", "--workers", "1")


def test_the_example_bot_beats_random_cards(arena):
    status, out, err = arena("cmd:" + shlex.join([sys.executable, str(EXAMPLE)]), "random", "--deals", "8")
    assert (status, err) == (0, "")
    assert out.splitlines()[1].startswith("+")


@pytest.mark.parametrize(
    ("first", "deals", "verdict"),
    [("random", 30, "tips is stronger"), ("tips", 30, "too close to call"), ("random", 3, "too few deals")],
)
def test_the_verdict_claims_no_more_than_the_match_shows(arena, first, deals, verdict):
    assert verdict in arena(first, "tips", "--deals", str(deals))[1]


def test_json_holds_the_result_and_each_player(arena):
    status, out, _ = arena("medium", "tips", "--partner", "easy", "--deals", "4", "--trumps", "off", "--json")
    result = json.loads(out)
    assert (status, result["deals"], result["seed"], result["trumps"]) == (0, 4, 1, "off")
    assert result["interval"] == pytest.approx(
        [result["gain"] + sign * 1.96 * result["standard_error"] for sign in (-1, 1)], abs=1e-3
    )
    assert [result[role]["name"] for role in ("first", "second", "partner")] == ["medium", "tips", "easy"]
    assert set(result["first"]) == {"name", "mean_ms", "p99_ms"}


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["expert", "tips"], "no player called 'expert'"),
        (["pimc:0", "tips"], "from 1 to 10,000"),
        (["hard:many", "tips"], "from 0 to 10,000"),
        (["cmd:", "tips"], "the command is empty"),
        (["cmd:'open", "tips"], "No closing quotation"),
        (["cmd:./no-such-bot", "tips"], "cannot start './no-such-bot'"),
        (["easy", "tips", "--deals", "1"], "--deals"),
        (["easy", "tips", "--timeout", "nan"], "timeout"),
    ],
)
def test_bad_input_gets_one_line(arena, arguments, cause):
    status, out, err = arena(*arguments)
    assert status != 0
    assert out == ""
    assert cause in err
    assert err.count("\n") == 1
