"""Every benchmark runs to its end, so that the manual's figures can always be measured again."""

import pkgutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
COMMANDS = [
    "art_sheet {folder}",
    "coach_reading --hands 20",
    "coach_reasons --hands 1 --show 2",
    "conventions hard:0 --deals 2 --positions 1",
    "drive_rounds --rounds 1",
    "faults --kills 1",
    "hard_speed --hands 1",
    "leaderboards --results 2000",
    "load hard --games 4 --seconds 10",
    "load medium --games 4 --seconds 10 --history 4",
    "load peak --seconds 4",
    "medium_weights --deals 4",
    "offline --hands 1",
    "page_speed --tricks 1",
    "pbn_reading 0.01",
    "puzzles --sample 2",
    "rating --deals 22 --judged 22 --hard-deals 22",
    "review --hands 2 --levels easy",
    "thrown_tricks --days 2",
]


def test_no_benchmark_is_left_out():
    modules = {path.parent.name for path in ROOT.glob("benchmarks/*/__main__.py")}
    modules |= {module.name for module in pkgutil.iter_modules([ROOT / "benchmarks"])}
    assert {command.split()[0] for command in COMMANDS} == modules


@pytest.mark.parametrize("command", COMMANDS)
def test_a_benchmark_runs_and_reports(command, tmp_path):
    name, *options = (word.format(folder=tmp_path) for word in command.split())
    done = subprocess.run(
        [sys.executable, "-m", f"benchmarks.{name}", *options], cwd=ROOT, capture_output=True, text=True
    )
    assert (done.returncode, bool(done.stdout)) == (0, True), done.stderr
