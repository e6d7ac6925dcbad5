"""A card that Medium might play, with the facts that its features are made from.

An attribute that is a guess, such as `wins` or `i_outlast`, is a chance from 0 to 1.
"""

from whist.players.medium.situation import Situation, clamp
from whist.rules.cards import Card


class Option:
    def __init__(self, situation: Situation, card: Card) -> None:
        self.situation, self.card, suit = situation, card, card.suit
        self.is_trump = suit is situation.trump
        self.left, self.partner, self.right = (hand[suit] for hand in situation.guesses)
        self.length, self.out = situation.length(suit), len(situation.out[suit])
        self.i_outlast = clamp(0.5 + self.length - max(self.left.length, self.right.length))
        """The chance that I am longer in the suit than either opponent."""

        higher = [situation.higher_out(each) for each in situation.mine[suit]]
        self.above, self.above_my_best = situation.higher_out(card), higher[0]
        """How many unseen cards of the suit are higher than this card, and than my best."""
        self.masters, self.touching = higher.count(0), higher.count(self.above)
        self.is_master, self.is_top = not self.above, self.above == higher[0]
        self.has_guarded_honour = 0 < higher[0] < min(self.length, 3)
        self.has_no_guard_to_spare = 0 < higher[0] == self.length - 1 <= 3
        self.left_beats = self.left.has_one_of(self.above)
        self.right_beats = self.right.has_one_of(self.above)


class Lead(Option):
    def __init__(self, situation: Situation, card: Card) -> None:
        super().__init__(situation, card)
        self.opener = situation.opener.get(card.suit)
        self.they_ruff = 1 - (1 - self.left.ruffs) * (1 - self.right.ruffs)
        # Second hand ducks with the master half the time, and then partner's second best wins.
        finesse = self.left.best * self.partner.chances[1] / 2 if self.above > 1 else 0
        by_rank = self.partner.best + finesse if self.above else 1
        self.wins = _allowing_for_ruffs(by_rank, self.partner.ruffs, self.they_ruff)
        """The chance that my side takes the trick."""


class Reply(Option):
    """A card played to another seat's lead."""

    def __init__(self, situation: Situation, card: Card) -> None:
        super().__init__(situation, card)
        trick, winners = situation.view.trick, situation.winners()
        self.lead = situation.table[0]
        best = trick.best or self.lead
        self.is_second, self.partner_is_winning = len(trick.cards) == 1, trick.winner is situation.partner
        self.above_the_table = situation.higher_out(best)
        """How many unseen cards of its suit are higher than the card that is winning."""
        self.heads_the_trick = card in winners
        self.is_cheapest_winner = self.heads_the_trick and card == winners[-1]
        self.wins_without_me = _chance_of_trick(situation, best, self.partner_is_winning)
        self.wins = _chance_of_trick(situation, card, True) if self.heads_the_trick else self.wins_without_me
        """The chance that my side takes the trick."""
        winner = {situation.partner: self.partner, situation.right: self.right}.get(trick.winner, self.left)
        self.may_be_led_next = winner.has


def _chance_of_trick(situation: Situation, best: Card, is_ours: bool) -> float:
    """The chance that my side takes the trick on the table, if `best` heads it after my card."""
    table = situation.table
    if len(table) == 3:
        return is_ours
    left, partner, _ = situation.guesses
    led, above = table[0].suit, situation.higher_out(best)
    is_ruff = best.suit is not led
    # To beat a ruff, a seat must also be out of the suit led.
    left_may, partner_may = (left[led].void, partner[led].void) if is_ruff else (1, 1)
    left_ruffs, partner_ruffs = (0, 0) if is_ruff else (left[led].ruffs, partner[led].ruffs)
    if len(table) == 2:
        return is_ours * clamp(1 - left_may * left[best.suit].has_one_of(above) - left_ruffs)
    partner_wins, unbeaten = 0.0, 1.0
    for ours, theirs in zip(partner[best.suit].chances[:above], left[best.suit].chances, strict=False):
        partner_wins += unbeaten * ours * partner_may
        unbeaten *= 1 - ours * partner_may - theirs * left_may
    return _allowing_for_ruffs(partner_wins + unbeaten * is_ours, partner_ruffs, left_ruffs)


def _allowing_for_ruffs(by_rank: float, partner_ruffs: float, they_ruff: float) -> float:
    """The chance of a trick, given its chance with no ruffs. If both sides ruff, each wins half the time."""
    return (1 - they_ruff) * (partner_ruffs + (1 - partner_ruffs) * by_rank) + they_ruff * partner_ruffs / 2
