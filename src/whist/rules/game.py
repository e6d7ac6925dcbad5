"""A game: hands played until one side reaches the target."""

from __future__ import annotations

from dataclasses import dataclass, field
from functools import cached_property
from random import Random, SystemRandom

from whist.rules.cards import Card
from whist.rules.deal import shuffled_pack
from whist.rules.errors import IllegalPlay
from whist.rules.hand import Hand
from whist.rules.points import Score, Stakes, Tally
from whist.rules.scoring import Rules
from whist.rules.seats import SEATS, Seat, Side
from whist.rules.view import View


@dataclass(frozen=True)
class Game:
    """The hand on the table and the tallies of those before it. Every move returns a new Game.

    Shuffles and the first dealer come from the operating system's randomness unless a method is given `rng`.
    """

    rules: Rules
    hand: Hand
    earlier: tuple[Tally, ...] = field(default=(), repr=False)

    @classmethod
    def start(cls, rules: Rules | None = None, rng: Random | None = None) -> Game:
        """Draw the first dealer and deal."""
        rules, dealer = rules or Rules(), (rng or SystemRandom()).choice(SEATS)
        return cls(rules, rules.trumps.deal(shuffled_pack(rng), dealer))

    @property
    def hand_number(self) -> int:
        """The place of the hand on the table, counting from 1."""
        return len(self.earlier) + 1

    @property
    def stakes(self) -> Stakes:
        """What the hand on the table is, or was, played for."""
        return Stakes(self.earlier[-1].after if self.earlier else Score(), self.rules)

    @cached_property
    def tally(self) -> Tally | None:
        """How the hand on the table scored, once it is over."""
        return self.rules.tally(self.hand, self.stakes.score) if self.hand.is_over else None

    @property
    def score(self) -> Score:
        return self.tally.after if self.tally else self.stakes.score

    @property
    def winner(self) -> Side | None:
        return self.rules.winner(self.score)

    @property
    def is_over(self) -> bool:
        return self.winner is not None

    def view(self, seat: Seat) -> View:
        """All that `seat` may know, the stakes included."""
        return self.hand.view(seat, self.stakes)

    def play(self, card: Card) -> Game:
        return Game(self.rules, self.hand.play(card), self.earlier)

    def claim(self) -> Game:
        return Game(self.rules, self.hand.claim(), self.earlier)

    def next_hand(self, rng: Random | None = None) -> Game:
        """Pass the deal to the left and deal again. Raises IllegalPlay unless a hand is due."""
        dealer, number = self.hand.dealer.left, self.hand_number + 1
        return self.continue_with(self.rules.trumps.deal(shuffled_pack(rng), dealer, number))

    def continue_with(self, hand: Hand) -> Game:
        """Like `next_hand`, with a hand that was dealt elsewhere."""
        if self.tally is None:
            raise IllegalPlay("the hand is still being played")
        if self.is_over:
            raise IllegalPlay("the game is over")
        return Game(self.rules, hand, (*self.earlier, self.tally))
