"""Reading the play: where the unseen cards probably lie, if the others have played sensibly."""

from functools import cached_property

from whist.players.counting import Count
from whist.players.medium.guess import Guess, guesses
from whist.rules.cards import Card, Suit

_ALL_BUT_SURE = 0.8


class Reading(Count):
    """The count, with rough chances added."""

    @cached_property
    def guesses(self) -> list[Guess]:
        """For the seat on the left, partner, and the seat on the right."""
        return guesses(self)

    def chance_left_beats(self, card: Card) -> float:
        """The chance that the next seat can beat `card`, which is winning the trick."""
        left, led = self.guesses[0], self.table[0].suit
        has_higher = left[card.suit].has_one_of(self.higher_out(card))
        return has_higher + left[led].ruffs if card.suit is led else has_higher * left[led].void

    @cached_property
    def partners_throws(self) -> set[Suit]:
        """The suits that partner has played to leads of another."""
        played = zip(self.view.played_by(self.partner), self.view.tricks, strict=False)
        return {card.suit for card, trick in played if card.suit is not trick.led}

    @property
    def trumps_seem_drawn(self) -> bool:
        """Whether each opponent has shown out of trumps, or has played as if it had no more."""
        left, _, right = self.guesses
        return left[self.trump].void * right[self.trump].void > _ALL_BUT_SURE
