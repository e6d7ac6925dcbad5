"""Leading the top of a suit, or a lower card."""

from whist.players.medium.option import Lead
from whist.players.medium.weighing import Maxims

HIGH_LEAD = Maxims[Lead](lambda lead: lead.is_top)
LOW_LEAD = Maxims[Lead](lambda lead: lead.is_low or not lead.is_top)


@HIGH_LEAD.add(39, "Touching high cards are safe to lead.")
def lead_from_sequence(lead: Lead) -> float:
    return lead.is_sequence


@HIGH_LEAD.add(27, "With few trumps about, lead from a sequence at or next to the top.")
def lead_sequence_late(lead: Lead) -> float:
    return lead.is_sequence and lead.above <= 1 and lead.hand.trumps_out <= 6


@HIGH_LEAD.add(37, "Open a suit headed by three touching high cards.")
def open_solid_suit(lead: Lead) -> float:
    return lead.is_sequence and lead.touching > 2 and not lead.opener


@HIGH_LEAD.add(39, "Lead from three touching cards that should win.")
def lead_from_solid_winners(lead: Lead) -> float:
    return lead.touching > 2 and lead.wins


@HIGH_LEAD.add(-27, "Do not lead a sequence up to a ruff.")
def keep_sequence_from_ruff(lead: Lead) -> float:
    return lead.is_sequence and lead.right.ruffs


@HIGH_LEAD.add(-51, "Do not lead a guarded honour that has no support.")
def lead_no_lone_honour(lead: Lead) -> float:
    return lead.has_guarded_honour and lead.touching == 1


@HIGH_LEAD.add(-43, "A lone high card misleads partner, unless it is the conventional one.")
def lead_high_by_convention(lead: Lead) -> float:
    return lead.touching == 1 and not lead.is_conventional


@HIGH_LEAD.add(44, "Cash a master before second hand runs out.")
def cash_master(lead: Lead) -> float:
    return lead.is_master and lead.left.short


@HIGH_LEAD.add(36, "Give partner a throw on your master.")
def give_partner_a_throw(lead: Lead) -> float:
    return lead.is_master and lead.partner.void


@HIGH_LEAD.add(26, "Without the master trump, masters wait no longer near the end.")
def cash_at_the_end(lead: Lead) -> float:
    return lead.is_master and lead.hand.tricks_left <= 6 and not lead.hand.has_master_trump


@HIGH_LEAD.add(34, "Take two masters in a suit that an opponent is longer in.")
def cash_short_masters(lead: Lead) -> float:
    return lead.masters > 1 and 1 - lead.i_outlast


@HIGH_LEAD.add(-17, "Keep a master back early in the hand.")
def hold_master_back(lead: Lead) -> float:
    return lead.is_master and lead.hand.tricks_left >= 10


@HIGH_LEAD.add(-10, "A suit that is all winners can wait while partner has trumps.")
def run_no_suit_past_trumps(lead: Lead) -> float:
    return lead.is_master and lead.masters >= lead.out and lead.hand.partner_trumps.has


@HIGH_LEAD.add(-35, "Lead low, not high, through the opponent who opened the suit.")
def lead_low_through_strength(lead: Lead) -> float:
    return lead.is_top_over_small and lead.opener is lead.hand.reading.left


@HIGH_LEAD.add(27, "Lead high when fourth hand cannot follow.")
def lead_high_to_a_void(lead: Lead) -> float:
    return lead.is_top_over_small and lead.right.void


@HIGH_LEAD.add(32, "With trumps nearly gone, clear a suit from the top.")
def clear_the_suit(lead: Lead) -> float:
    return lead.is_top_over_small and lead.out <= 2 and lead.hand.trumps_out <= 2


@HIGH_LEAD.add(-25, "Keep the top of your long suit from a fourth hand that can beat it.")
def keep_top_of_long_suit(lead: Lead) -> float:
    return lead.is_top_over_small and lead.is_longest and lead.right_beats


@LOW_LEAD.add(29, "Without the master, go on with a low card.")
def continue_low(lead: Lead) -> float:
    return not lead.is_top and not lead.masters and lead.out <= 6


@LOW_LEAD.add(-17, "Do not lead away from the second-best card.")
def lead_not_from_second_best(lead: Lead) -> float:
    return not lead.is_top and lead.above_my_best == 1


@LOW_LEAD.add(-15, "Do not lead an honour’s last guard.")
def keep_honour_guarded(lead: Lead) -> float:
    return lead.is_low and lead.has_no_guard_to_spare and lead.out > 4


@LOW_LEAD.add(-42, "A small card misleads partner, unless it is the conventional one.")
def lead_low_by_convention(lead: Lead) -> float:
    return not lead.is_top and lead.touching == 1 and not lead.is_conventional


@LOW_LEAD.add(42, "With no trumps about, give up a round and keep the master.")
def duck_a_round(lead: Lead) -> float:
    return not lead.is_top and lead.masters > 0 and not lead.hand.trumps_out


@LOW_LEAD.add(28, "Lead a low trump, and keep the master for a later round.")
def keep_master_trump(lead: Lead) -> float:
    return lead.is_trump and not lead.is_top and lead.masters > 0 and lead.out > 4


@LOW_LEAD.add(-27, "Do not lead under a plain master while trumps are about.")
def underlead_no_master(lead: Lead) -> float:
    return not (lead.is_trump or lead.is_top) and lead.masters > 0 and lead.hand.trumps_out > 4


@LOW_LEAD.add(-41, "Do not lead under a master when fourth hand has a card or two.")
def underlead_not_to_a_short_hand(lead: Lead) -> float:
    return not lead.is_top and lead.masters > 0 and lead.right.has * lead.right.short


@LOW_LEAD.add(26, "Leading your own weak suit again gives little away.")
def continue_weak_suit(lead: Lead) -> float:
    return lead.is_low and lead.above_my_best > 2 and lead.opener is lead.hand.reading.me


@LOW_LEAD.add(18, "Get off lead with a worthless card from your last suit.")
def exit_safely(lead: Lead) -> float:
    return lead.is_low and lead.above_my_best > 2 and lead.hand.plain_suits <= 1


@LOW_LEAD.add(18, "Lead a worthless card in a suit that partner is short of.")
def shorten_partner(lead: Lead) -> float:
    return lead.is_low and lead.above_my_best > 2 and lead.partner.short


@LOW_LEAD.add(30, "With one plain suit, and no trumps in the next two hands, lead low.")
def exit_low(lead: Lead) -> float:
    return (
        lead.is_low
        and lead.hand.plain_suits <= 1
        and lead.hand.left_trumps.void * lead.hand.partner_trumps.void
    )
