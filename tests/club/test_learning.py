from types import SimpleNamespace

import pytest

from whist.club.learning import Mark, Progress
from whist.players import Level


def games(level, results):
    """W is a win, A an assisted win, L a loss, and a dot a hand that ends no game."""
    return [
        SimpleNamespace(category=level, game_won=None if each == "." else each != "L", assisted=each == "A")
        for each in results
    ]


@pytest.mark.parametrize(
    ("hands", "level"),
    [
        (games("medium", "LW.W.W"), Level.HARD),
        (games("medium", "WLLLL"), Level.EASY),
        (games("medium", "WWLW"), None),
        (games("medium", "WAW"), None),
        (games("medium", "LLL"), None),
        (games("hard", "WWW"), None),
        (games("easy", "LLLL"), None),
        (games("easy", "WW") + games("medium", "W"), None),
        ([], None),
    ],
)
def test_a_run_suggests_the_next_level_once(hands, level):
    assert Progress([]).level_to_suggest(hands) == (level and (Level.MEDIUM, level))
    assert Progress([Mark(f"suggested/{level}", 0, {})]).level_to_suggest(hands) is None
