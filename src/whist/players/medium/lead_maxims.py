"""What speaks for and against a lead, where no firm rule settles it."""

from whist.players.conventions.signals import LONG_TRUMPS
from whist.players.conventions.situations import owes_return, suits_to_open
from whist.players.medium.option import Maxims, Option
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


ANY_SUIT = Maxims[Lead]()
PLAIN_SUIT = Maxims[Lead]()
TRUMPS = Maxims[Lead]()


@ANY_SUIT.add(10, "Return partner’s suit.")
def return_suit(lead: Lead) -> object:
    return lead.is_owed


@ANY_SUIT.add(6, "Return it early.")
def return_early(lead: Lead) -> object:
    return lead.is_owed and lead.tricks_left > 6


@ANY_SUIT.add(7, "With few trumps, play partner’s game.")
def play_partners_game(lead: Lead) -> object:
    return lead.is_partners and lead.trumps <= 1


@ANY_SUIT.add(10, "Unblock the master of partner’s suit.")
def unblock_partners_suit(lead: Lead) -> object:
    return lead.is_partners and lead.is_master


@ANY_SUIT.add(10, "Go on with the master of your own suit.")
def continue_own_suit(lead: Lead) -> object:
    return lead.is_master and lead.opener is lead.reading.me and lead.left_ruffs < 0.7


@ANY_SUIT.add(11, "Take winners that clear the suit.")
def clear_the_suit(lead: Lead) -> object:
    return lead.is_master and lead.masters >= lead.out - 1 >= 0


@ANY_SUIT.add(7, "Masters wait no longer near the end.")
def cash_at_the_end(lead: Lead) -> object:
    return lead.is_master and lead.tricks_left <= 6 and not lead.reading.masters(lead.reading.trump)


@ANY_SUIT.add(14, "Touching high cards are safe to lead.")
def lead_from_sequence(lead: Lead) -> object:
    return lead.is_top and lead.is_sequence


@ANY_SUIT.add(8, "Without the master, go on with a low card.")
def continue_low(lead: Lead) -> object:
    return lead.opener and lead.above and not lead.is_top


@ANY_SUIT.add(6, "Lead to partner’s likely master.")
def lead_to_partners_master(lead: Lead) -> object:
    return lead.above and lead.partner_has_best > 0.45


@ANY_SUIT.add(10, "Open a suit that you may outlast the others in.")
def open_long_suit(lead: Lead) -> object:
    return not lead.opener and lead.is_long


@ANY_SUIT.add(7, "Leading a weak suit again gives little away.")
def exit_safely(lead: Lead) -> object:
    return (
        lead.above >= 3
        and lead.opener in (lead.reading.me, lead.reading.left)
        and not lead.reading.lacks(lead.reading.left, lead.reading.trump)
    )


@ANY_SUIT.add(-5, "Do not bare or spend an honour with one guard.")
def keep_honour_guarded(lead: Lead) -> object:
    return lead.length == 2 and lead.above <= 2 and not lead.is_owed


@ANY_SUIT.add(-8, "Do not lead up to the opponent who opened the suit.")
def lead_not_up_to_strength(lead: Lead) -> object:
    return lead.opener is lead.reading.right and not lead.is_master and lead.out > 3


@ANY_SUIT.add(-7, "Do not lead a suit that partner has thrown.")
def heed_partners_discard(lead: Lead) -> object:
    return lead.suit in lead.reading.partners_throws


@ANY_SUIT.add(-7, "Do not lead a loser that partner can do nothing about.")
def lead_no_idle_loser(lead: Lead) -> object:
    return not lead.is_master and lead.partner_has_best < 0.1 and lead.partner_ruffs < 0.25


@PLAIN_SUIT.add(18, "With no trumps left, run your winners.")
def run_suit(lead: Lead) -> object:
    return lead.is_master and lead.masters >= lead.out and lead.is_drawn and not lead.trumps


@PLAIN_SUIT.add(3, "Cash a master before it can be ruffed.")
def cash_master(lead: Lead) -> object:
    return (
        lead.is_master
        and lead.opener
        and not lead.is_drawn
        and lead.right_ruffs < 0.25
        and lead.left_ruffs < 0.7
    )


@PLAIN_SUIT.add(10, "Give partner a throw on your master.")
def give_partner_a_throw(lead: Lead) -> object:
    return lead.is_master and lead.out and (lead.partner_ruffs > 0.6 > lead.right_ruffs) and not lead.is_drawn


@PLAIN_SUIT.add(10, "Let partner ruff fourth hand’s master.")
def give_ruff(lead: Lead) -> object:
    return lead.partner_ruffs > 0.6 and lead.reading.chance_of_best(lead.reading.right, lead.suit) > 0.5


@PLAIN_SUIT.add(2, "Work on a five-card suit.")
def work_long_suit(lead: Lead) -> object:
    return lead.length >= 5 and lead.right_ruffs < 0.25


@PLAIN_SUIT.add(7, "Lead a singleton, to ruff the next round.")
def lead_singleton(lead: Lead) -> object:
    return lead.length == 1 and lead.trumps and lead.trumps_out > 3 and lead.out and not lead.is_drawn


@PLAIN_SUIT.add(9, "Shorten a short suit while trumps are about.")
def play_for_a_ruff(lead: Lead) -> object:
    return (
        lead.length <= 2
        and lead.trumps
        and lead.trumps_out >= 7
        and (max(lead.left_ruffs, lead.right_ruffs) < 0.4)
    )


@PLAIN_SUIT.add(-5, "Keep a master back early in the hand.")
def hold_master_back(lead: Lead) -> object:
    return lead.is_master and lead.tricks_left >= 10


@PLAIN_SUIT.add(-3, "Do not open a suit of two or three.")
def open_no_short_suit(lead: Lead) -> object:
    return not lead.opener and lead.length in (2, 3)


@PLAIN_SUIT.add(-3, "Three cards are neither long nor short.")
def leave_three_cards(lead: Lead) -> object:
    return lead.length == 3 and not lead.is_long


@PLAIN_SUIT.add(-6, "Open your longest suit first.")
def open_longest_first(lead: Lead) -> object:
    return lead.is_untrue


@PLAIN_SUIT.add(-5, "Fourth hand may ruff.")
def fear_a_ruff(lead: Lead) -> object:
    return lead.right_ruffs > 0.25 and lead.out


@PLAIN_SUIT.add(-12, "Fourth hand will probably ruff.")
def expect_a_ruff(lead: Lead) -> object:
    return lead.right_ruffs > 0.6


@PLAIN_SUIT.add(-7, "Second hand may ruff partner’s master.")
def protect_partners_master(lead: Lead) -> object:
    return lead.left_ruffs > 0.3 and lead.partner_has_best > 0.45


@TRUMPS.add(15, "Lead trumps from four or more.")
def trumps_from_four(lead: Lead) -> object:
    return lead.length >= 4


@TRUMPS.add(14, "Lead them all the more from five.")
def trumps_from_five(lead: Lead) -> object:
    return lead.length >= LONG_TRUMPS


@TRUMPS.add(7, "Draw trumps to protect two winners.")
def protect_winners(lead: Lead) -> object:
    return lead.plain_masters >= 2


@TRUMPS.add(12, "Partner has none, so you draw two for one.")
def draw_two_for_one(lead: Lead) -> object:
    return lead.reading.lacks(lead.reading.partner, lead.suit)


@TRUMPS.add(24, "Draw the last trump, unless it is partner’s.")
def draw_last_trump(lead: Lead) -> object:
    return lead.is_master and lead.out == 1 and lead.partner_has_best < 0.45


@TRUMPS.add(9, "Take the master trump at the twelfth trick.")
def take_twelfth_trick(lead: Lead) -> object:
    return lead.is_master and lead.tricks_left == 2


@TRUMPS.add(-7, "Lead no trump without a reason.")
def spare_trumps(_: Lead) -> object:
    return True


@TRUMPS.add(-9, "With no winners to protect, keep trumps for ruffing.")
def keep_trumps_to_ruff(lead: Lead) -> object:
    return not lead.plain_masters


@TRUMPS.add(-12, "Do not spend two trumps to draw one.")
def spend_not_two_for_one(lead: Lead) -> object:
    return lead.opponents_with_trumps < 2 and (not 0 < lead.masters >= lead.out)


@TRUMPS.add(-23, "Stop when the opponents have none.")
def stop_drawing(lead: Lead) -> object:
    return lead.is_drawn
