"""A card that Medium might play, with the facts that its maxims speak of."""

from whist.players.conventions.cards import discard_cost, opening_card, returning_card
from whist.players.conventions.signals import owes_return
from whist.players.conventions.situations import suits_to_open
from whist.players.medium.guess import share
from whist.players.medium.outlook import Outlook
from whist.players.medium.reckoning import chance_of_lead, chance_of_trick, tricks_in_suit
from whist.rules.cards import Card, Rank


class Option:
    """As in `Outlook`, a yes or no may be a chance."""

    def __init__(self, hand: Outlook, card: Card) -> None:
        self.hand, self.card, reading, suit = hand, card, hand.reading, card.suit
        self.is_trump, self.opener = suit is reading.trump, reading.opener.get(suit)
        self.left, self.partner, self.right = (guess[suit] for guess in hand.guesses)
        self._ranks = ranks = hand.ranks[suit]
        self.length, self.out = len(ranks), len(reading.out[suit])
        self.is_longest = self.length >= hand.longest
        theirs = max(self.left.length, self.right.length)
        self.i_outlast = share(0.5 + self.length - theirs)
        self.partner_outlasts = share(0.5 + self.partner.length - theirs)

        self.above, self.above_my_best = reading.higher_out(card), ranks[0]
        """How many unseen cards of the suit are higher."""
        self.masters, self.touching = ranks.count(0), ranks.count(self.above)
        self.is_master, self.is_top, self.is_low = (
            not self.above,
            self.above == ranks[0],
            self.above == ranks[-1],
        )
        self.has_guarded_honour = 0 < ranks[0] < min(self.length, 3)
        self.has_no_guard_to_spare = 0 < ranks[0] == self.length - 1 <= 3
        self.left_beats, self.right_beats = (
            self.left.has_one_of(self.above),
            self.right.has_one_of(self.above),
        )
        """The chance of a higher card in the suit."""

    @property
    def tricks_spent(self) -> float:
        """What my holding is worth with the card, less what it is worth without."""
        rest = self._ranks.copy()
        rest.remove(self.above)
        suit = self.card.suit
        return tricks_in_suit(self.hand, suit, self._ranks) - tricks_in_suit(self.hand, suit, rest)


class Lead(Option):
    def __init__(self, hand: Outlook, card: Card) -> None:
        super().__init__(hand, card)
        reading, suit = hand.reading, card.suit
        self.is_owed = owes_return(reading, suit)
        self.is_sequence = self.is_top and self.touching > 1 and self.above <= 2
        self.is_top_over_small = self.is_top and not self.is_low
        self.they_ruff = 1 - (1 - self.left.ruffs) * (1 - self.right.ruffs)
        shorter = self.left if hand.left_trumps.length < hand.right_trumps.length else self.right
        self.short_trumps_ruff = shorter.ruffs
        """The chance of a ruff by the opponent with fewer trumps, whom it costs least."""
        self.wins = chance_of_lead(hand, card)

    @property
    def is_conventional(self) -> bool:
        if self.opener and not self.is_owed:
            return True
        return self.card == (returning_card if self.is_owed else opening_card)(
            self.hand.reading, self.card.suit
        )

    @property
    def is_false_opening(self) -> bool:
        """Partner takes the first plain suit that I open for my longest."""
        reading = self.hand.reading
        return not (self.opener or reading.has_opened_a_suit or self.card.suit in suits_to_open(reading))


class Reply(Option):
    """A card played to another seat's lead."""

    def __init__(self, hand: Outlook, card: Card) -> None:
        super().__init__(hand, card)
        reading = hand.reading
        lead, winners, winner = reading.table[0], reading.winners(), reading.view.trick.winner
        best = reading.view.trick.best or lead
        self.is_second, self.is_third = len(reading.table) == 1, len(reading.table) == 2
        self.honour_was_led, self.out_of_suit_led = lead.rank >= Rank.JACK, len(reading.out[lead.suit])
        self.left_in_suit_led, self.partner_in_suit_led, _ = (guess[lead.suit] for guess in hand.guesses)
        self.partner_is_winning, self.above_the_table = winner is reading.partner, reading.higher_out(best)
        self.heads_the_trick, self.is_low = card in winners, card == reading.mine[card.suit][-1]
        self.is_cheapest_winner = self.heads_the_trick and card == winners[-1]
        self.is_dearer_winner = self.heads_the_trick and card != winners[-1]
        self.wins_without_me = chance_of_trick(hand, best, self.partner_is_winning)
        self.wins = chance_of_trick(hand, card, True) if self.heads_the_trick else self.wins_without_me
        self.gain = share(self.wins - self.wins_without_me)
        self.may_be_led_next = {reading.partner: self.partner, reading.right: self.right}.get(
            winner, self.left
        ).has

    @property
    def cost(self) -> float:
        return discard_cost(self.hand.reading, self.card.suit)

    @property
    def is_weak(self) -> bool:
        return self.hand.reading.is_weak(self.card.suit)
