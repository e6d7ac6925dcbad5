import pytest

from whist import Score, Side
from whist.club.tables.rubber import Rubber, WonGame


@pytest.mark.parametrize(
    ("target", "values"), [(5, "32211"), (7, "3222211"), (9, "322222111")], ids=["to 5", "to 7", "to 9"]
)
def test_a_game_is_worth_more_the_less_the_losers_scored(target, values):
    worth = [WonGame(Side.EW, Score(losers, target), target).value for losers in range(target)]
    assert "".join(map(str, worth)) == values


def test_the_winners_add_two_and_give_back_the_losers_game():
    rubber = Rubber().add(WonGame(Side.NS, Score(5, 0), 5)).add(WonGame(Side.EW, Score(2, 6), 5))
    assert (rubber.winner, rubber.points) == (None, None)
    rubber = rubber.add(WonGame(Side.NS, Score(5, 4), 5))
    assert (rubber.winner, rubber.points) == (Side.NS, 3 + 1 + 2 - 2)


def test_two_games_running_end_the_rubber():
    whitewash = WonGame(Side.EW, Score(0, 5), 5)
    assert Rubber((whitewash, whitewash)).points == 8
