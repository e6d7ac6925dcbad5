"""How the whole hand stands, before any one card is thought about."""

from whist.players.conventions.signals import owes_return
from whist.players.medium.guess import share
from whist.players.medium.reading import Reading
from whist.rules.cards import SUITS


class Outlook:
    """Names that read as a yes or no hold a truth value, or else a chance or degree from 0 to 1."""

    def __init__(self, reading: Reading) -> None:
        self.reading, trump = reading, reading.trump
        self.guesses = left, partner, right = reading.guesses
        self.ranks = {
            suit: [reading.higher_out(card) for card in mine] for suit, mine in reading.mine.items()
        }
        """For each of my cards, how many unseen ones of its suit are higher."""
        live = [suit for suit in SUITS if suit is not trump and reading.out[suit]]

        self.tricks_left = len(reading.view.hand)
        self.trumps, self.trumps_out = len(reading.trumps), len(reading.out[trump])
        self.has_master_trump = 0 in self.ranks[trump]
        self.they_opened_trumps = reading.opener.get(trump) in (reading.left, reading.right)
        self.left_trumps, self.partner_trumps, self.right_trumps = left[trump], partner[trump], right[trump]
        self.trumps_drawn = left[trump].void * right[trump].void
        theirs, partners = (left[trump].length, right[trump].length), partner[trump].length
        self.my_trumps_last = share(0.5 + self.trumps - max(theirs))
        self.partners_trumps_last = share(0.5 + partners - max(theirs))
        self.we_have_more_trumps = share(0.5 + (self.trumps + partners - sum(theirs)) / 3)
        self.they_can_ruff = max([max(left[suit].ruffs, right[suit].ruffs) for suit in live], default=0)

        masters = {suit: self.ranks[suit].count(0) for suit in reading.plain_suits}
        self.plain_suits, self.plain_masters = len(masters), sum(masters.values())
        self.plain_losers = self.tricks_left - self.trumps - self.plain_masters
        self.longest = max(map(reading.length, masters), default=0)
        self.has_live_master = any(masters.get(suit) for suit in live)
        """In a plain suit that somebody else still holds."""
        self.has_run = any(count >= len(reading.out[suit]) for suit, count in masters.items())
        self.has_void = any(suit not in masters for suit in live)
        self.partner_has_masters = share(sum([partner[s].best for s in live if not masters.get(s)]) / 2)
        self.owes_return = any(owes_return(reading, suit) for suit in masters)
