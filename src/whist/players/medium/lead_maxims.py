"""What speaks for and against a lead, where no firm rule settles it."""

from whist.players.conventions.signals import LONG_TRUMPS
from whist.players.conventions.situations import owes_return, suits_to_open
from whist.players.medium.option import Maxim, Option
from whist.players.medium.reading import Reading
from whist.rules.cards import Card


class Lead(Option):
    def __init__(self, reading: Reading, card: Card) -> None:
        super().__init__(reading, card)
        suit, touching = card.suit, reading.equals(self.cards[0])
        self.is_top, self.is_sequence = card in touching, len(touching) > 1 and self.above <= 2
        self.is_owed, self.is_partners = owes_return(reading, suit), self.opener is reading.partner
        self.is_drawn = reading.trumps_seem_drawn
        self.left_ruffs, self.partner_ruffs, self.right_ruffs = (
            reading.chance_to_ruff(seat, suit) for seat in (reading.left, reading.partner, reading.right)
        )
        self.partner_has_best = reading.chance_of_best(reading.partner, suit)

    @property
    def is_untrue(self) -> bool:
        """Partner takes the first suit that I open for my longest."""
        return not (self.opener or self.reading.has_opened_a_suit or self.suit in suits_to_open(self.reading))

    @property
    def plain_masters(self) -> int:
        return sum(len(self.reading.masters(suit)) for suit in self.reading.plain_suits)

    @property
    def opponents_with_trumps(self) -> int:
        reading = self.reading
        return sum(not reading.lacks(seat, reading.trump) for seat in (reading.left, reading.right))


ANY_SUIT: tuple[Maxim[Lead], ...] = (
    Maxim(10, "Return partner’s suit.", lambda lead: lead.is_owed),
    Maxim(6, "Return it early.", lambda lead: lead.is_owed and lead.tricks_left > 6),
    Maxim(7, "With few trumps, play partner’s game.", lambda lead: lead.is_partners and lead.trumps <= 1),
    Maxim(10, "Unblock the master of partner’s suit.", lambda lead: lead.is_partners and lead.is_master),
    Maxim(
        10,
        "Go on with the master of your own suit.",
        lambda lead: lead.is_master and lead.opener is lead.reading.me and lead.left_ruffs < 0.7,
    ),
    Maxim(
        11,
        "Take winners that clear the suit.",
        lambda lead: lead.is_master and lead.masters >= lead.out - 1 >= 0,
    ),
    Maxim(
        7,
        "Masters wait no longer near the end.",
        lambda lead: (
            lead.is_master and lead.tricks_left <= 6 and not lead.reading.masters(lead.reading.trump)
        ),
    ),
    Maxim(14, "Touching high cards are safe to lead.", lambda lead: lead.is_top and lead.is_sequence),
    Maxim(
        8,
        "Without the master, go on with a low card.",
        lambda lead: lead.opener and lead.above and not lead.is_top,
    ),
    Maxim(6, "Lead to partner’s likely master.", lambda lead: lead.above and lead.partner_has_best > 0.45),
    Maxim(
        10, "Open a suit that you may outlast the others in.", lambda lead: not lead.opener and lead.is_long
    ),
    Maxim(
        7,
        "Leading a weak suit again gives little away.",
        lambda lead: (
            lead.above >= 3
            and lead.opener in (lead.reading.me, lead.reading.left)
            and not lead.reading.lacks(lead.reading.left, lead.reading.trump)
        ),
    ),
    Maxim(
        -5,
        "Do not bare or spend an honour with one guard.",
        lambda lead: lead.length == 2 and lead.above <= 2 and not lead.is_owed,
    ),
    Maxim(
        -8,
        "Do not lead up to the opponent who opened the suit.",
        lambda lead: lead.opener is lead.reading.right and not lead.is_master and lead.out > 3,
    ),
    Maxim(
        -7,
        "Do not lead a suit that partner has thrown.",
        lambda lead: lead.suit in lead.reading.partners_throws,
    ),
    Maxim(
        -7,
        "Do not lead a loser that partner can do nothing about.",
        lambda lead: not lead.is_master and lead.partner_has_best < 0.1 and lead.partner_ruffs < 0.25,
    ),
)

PLAIN_SUIT: tuple[Maxim[Lead], ...] = (
    Maxim(
        18,
        "With no trumps left, run your winners.",
        lambda lead: lead.is_master and lead.masters >= lead.out and lead.is_drawn and not lead.trumps,
    ),
    Maxim(
        3,
        "Cash a master before it can be ruffed.",
        lambda lead: (
            lead.is_master
            and lead.opener
            and not lead.is_drawn
            and lead.right_ruffs < 0.25
            and lead.left_ruffs < 0.7
        ),
    ),
    Maxim(
        10,
        "Give partner a throw on your master.",
        lambda lead: (
            lead.is_master and lead.out and lead.partner_ruffs > 0.6 > lead.right_ruffs and not lead.is_drawn
        ),
    ),
    Maxim(
        10,
        "Let partner ruff fourth hand’s master.",
        lambda lead: (
            lead.partner_ruffs > 0.6 and lead.reading.chance_of_best(lead.reading.right, lead.suit) > 0.5
        ),
    ),
    Maxim(2, "Work on a five-card suit.", lambda lead: lead.length >= 5 and lead.right_ruffs < 0.25),
    Maxim(
        7,
        "Lead a singleton, to ruff the next round.",
        lambda lead: (
            lead.length == 1 and lead.trumps and lead.trumps_out > 3 and lead.out and not lead.is_drawn
        ),
    ),
    Maxim(
        9,
        "Shorten a short suit while trumps are about.",
        lambda lead: (
            lead.length <= 2
            and lead.trumps
            and lead.trumps_out >= 7
            and max(lead.left_ruffs, lead.right_ruffs) < 0.4
        ),
    ),
    Maxim(
        -5, "Keep a master back early in the hand.", lambda lead: lead.is_master and lead.tricks_left >= 10
    ),
    Maxim(-3, "Do not open a suit of two or three.", lambda lead: not lead.opener and lead.length in (2, 3)),
    Maxim(-3, "Three cards are neither long nor short.", lambda lead: lead.length == 3 and not lead.is_long),
    Maxim(-6, "Open your longest suit first.", lambda lead: lead.is_untrue),
    Maxim(-5, "Fourth hand may ruff.", lambda lead: lead.right_ruffs > 0.25 and lead.out),
    Maxim(-12, "Fourth hand will probably ruff.", lambda lead: lead.right_ruffs > 0.6),
    Maxim(
        -7,
        "Second hand may ruff partner’s master.",
        lambda lead: lead.left_ruffs > 0.3 and lead.partner_has_best > 0.45,
    ),
)

TRUMPS: tuple[Maxim[Lead], ...] = (
    Maxim(15, "Lead trumps from four.", lambda lead: lead.length >= 4),
    Maxim(14, "Lead them all the more from five.", lambda lead: lead.length >= LONG_TRUMPS),
    Maxim(7, "Draw trumps to protect two winners.", lambda lead: lead.plain_masters >= 2),
    Maxim(
        12,
        "Partner has none, so you draw two for one.",
        lambda lead: lead.reading.lacks(lead.reading.partner, lead.suit),
    ),
    Maxim(
        24,
        "Draw the last trump, unless it is partner’s.",
        lambda lead: lead.is_master and lead.out == 1 and lead.partner_has_best < 0.45,
    ),
    Maxim(
        9,
        "Take the master trump at the twelfth trick.",
        lambda lead: lead.is_master and lead.tricks_left == 2,
    ),
    Maxim(-7, "Lead no trump without a reason.", lambda _: True),
    Maxim(-9, "With no winners to protect, keep trumps for ruffing.", lambda lead: not lead.plain_masters),
    Maxim(
        -12,
        "Do not spend two trumps to draw one.",
        lambda lead: lead.opponents_with_trumps < 2 and not 0 < lead.masters >= lead.out,
    ),
    Maxim(-23, "Stop when the opponents have none.", lambda lead: lead.is_drawn),
)
