"""A rubber: the best of three games, each worth more the worse the losers did."""

from __future__ import annotations

from dataclasses import dataclass

from whist.rules.points import Score
from whist.rules.seats import Side

GAMES_TO_WIN = 2
BONUS = 2


@dataclass(frozen=True, slots=True)
class WonGame:
    winner: Side
    score: Score
    target: int

    @property
    def value(self) -> int:
        """The game's value: 3 if the losers scored nothing, 2 if under three-fifths of the target, else 1."""
        losers = self.score[self.winner.other]
        return 3 if losers == 0 else 2 if 5 * losers < 3 * self.target else 1


@dataclass(frozen=True, slots=True)
class Rubber:
    games: tuple[WonGame, ...] = ()

    @property
    def winner(self) -> Side | None:
        winners = [game.winner for game in self.games]
        return next((side for side in Side if winners.count(side) == GAMES_TO_WIN), None)

    @property
    def points(self) -> int | None:
        """The rubber's points: the winners' games plus the bonus, less any game that the losers won."""
        winner = self.winner
        if winner is None:
            return None
        return BONUS + sum(game.value if game.winner is winner else -game.value for game in self.games)

    def add(self, game: WonGame) -> Rubber:
        return Rubber((*self.games, game))
