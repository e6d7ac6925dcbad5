import shlex
import sys
from contextlib import suppress
from dataclasses import replace

import psutil
import pytest

from tests.serving import is_alive, until
from whist import WhistError
from whist.lab.arena import run
from whist.lab.duplicate import Match, play_deals

READ = "import json, os, signal, subprocess, sys, time\nrequest = json.loads(input())\n"
ALWAYS_THE_FIRST_CARD = """
while True:
    print(json.dumps({"card": request["hand"][0]}), flush=True)
    request = json.loads(input())
"""


def bot(source, *arguments):
    return "cmd:" + shlex.join([sys.executable, "-S", "-c", READ + source, *map(str, arguments)])


def failure(match, workers=1):
    with pytest.raises(WhistError) as caught:
        run(match, workers)
    return str(caught.value).removeprefix(match.first)


def test_a_player_draws_with_itself_on_every_deal():
    boards = play_deals(Match("easy", "easy"), range(1, 6))
    assert [board.tricks for board in boards] == [13] * 5


def test_swapping_the_players_negates_the_gain():
    one, other = run(Match("tips", "random", deals=6)), run(Match("random", "tips", deals=6))
    assert one.gain == -other.gain > 0
    assert one.standard_error == other.standard_error


def test_the_seed_fixes_the_result_whatever_the_number_of_workers():
    match, dealt = Match("medium", "easy", deals=7, seed=3), []
    assert run(match, 2, lambda: dealt.append(1))[:2] == run(match, 1)[:2]
    assert len(dealt) == 7
    assert match.hand(1) != replace(match, seed=4).hand(1)


def test_a_partner_takes_one_seat_of_the_first_side():
    alone, partnered = (run(Match("tips", "tips", partner, deals=8)) for partner in (None, "random"))
    assert alone.gain == 0 > partnered.gain


@pytest.mark.parametrize(
    ("source", "report"),
    [
        ("1 / 0", "exited with status 1 before answering, saying 'ZeroDivisionError: division by zero'"),
        ("os.kill(os.getpid(), signal.SIGKILL)", "was killed by signal 9"),
        ("print('thinking')", "answered 'thinking': the line is not a JSON object"),
        ("print(json.dumps({'error': 'too hard'}))", "it refused the request: too hard"),
        ("print('x' * 10**6)", "the line is longer than"),
        ("print(json.dumps({'card': request['turned']}))", "does not hold the"),
        (ALWAYS_THE_FIRST_CARD, "revoked with"),
    ],
    ids=["crash", "signal", "chatter", "refusal", "flood", "not held", "revoke"],
)
def test_a_failing_program_is_reported_with_the_request(source, report):
    message = failure(Match(bot(source), "tips", deals=3, timeout=60))
    assert report in message
    assert 'This was deal 1, and the request was {"seat":' in message


def test_a_hanging_program_is_reported():
    assert "gave no answer within 0.1 s" in failure(Match(bot("input()"), "tips", timeout=0.1))


def test_a_failure_in_a_worker_is_reported_and_leaves_no_program_running(tmp_path):
    source = """
child = subprocess.Popen(["sleep", "600"], stdout=subprocess.DEVNULL)
open(f"{sys.argv[1]}/{child.pid}", "w").close()
print("oops", flush=True)
"""
    assert "answered 'oops'" in failure(Match(bot(source, tmp_path), "tips", timeout=60), workers=2)
    started = [int(file.name) for file in tmp_path.iterdir()]
    assert started
    for pid in started:
        with suppress(psutil.NoSuchProcess):
            program = psutil.Process(pid)
            until(lambda program=program: not is_alive(program), "the program's child to be ended")
