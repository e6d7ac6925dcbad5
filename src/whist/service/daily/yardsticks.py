"""Plays a day's deals with each CPU level in the player's seat, for comparison. It is safe to repeat."""

from collections.abc import Callable, Generator, Iterator
from dataclasses import dataclass
from datetime import date

from whist.club.daily import deals
from whist.club.daily.ranking import DailyResult
from whist.players import Level
from whist.rules.cards import Card
from whist.rules.game import Game
from whist.rules.view import View
from whist.service.daily.days import Days
from whist.service.storage import DailyStore


@dataclass(frozen=True)
class Yardsticks:
    """The methods are generators that yield after each card, so that the caller can pause for live games."""

    days: Days
    store: DailyStore
    think: Callable[[View, int], Card]
    rivals: tuple[Level, ...] = (Level.MEDIUM, Level.EASY)

    def measure(self, day: date) -> Iterator[None]:
        par_game = yield from self._play_game(day, Level.HARD)
        for level in self.rivals:
            yield from self._play_game(day, level)
        # A player's game may have more hands than Hard's, so Hard plays the rest too, each from 0-0.
        for number in range(par_game.hand_number + 1, deals.MOST_HANDS + 1):
            hand = deals.dealt_hand(self.days.seed(day), number)
            yield from self._play_hand(day, Level.HARD, Game(deals.RULES, hand), number)
        self.store.mark_measured(day)

    def _play_game(self, day: date, level: Level) -> Generator[None, None, Game]:
        game: Game | None = None
        while game is None or not game.is_over:
            number = game.hand_number + 1 if game else 1
            hand = deals.dealt_hand(self.days.seed(day), number)
            dealt = game.continue_with(hand) if game else Game(deals.RULES, hand)
            game = yield from self._play_hand(day, level, dealt, number)
        self.store.keep_yardstick(day, level, DailyResult.of(game))
        return game

    def _play_hand(self, day: date, level: Level, game: Game, number: int) -> Generator[None, None, Game]:
        """`game` once its hand is played out, with `level` in the player's seat. Hard's tricks are par."""
        while turn := game.hand.turn:
            position = deals.position(number, game)
            if turn is deals.SEAT and level is not Level.HARD:
                game = game.play(level.player().choose(game.view(turn), deals.reply_seed(position)))
            else:
                game = game.play(self.days.reply(day, position, game.view(turn), self.think))
            yield
        if level is Level.HARD:
            self.store.keep_par(day, number, game.hand.tricks_won(deals.SEAT.side))
        return game
