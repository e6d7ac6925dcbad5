"""Choosing a suit to lead, trumps or not."""

from whist.players.conventions.situations import leaves_partner_helpless
from whist.players.medium.option import Lead
from whist.players.medium.weighing import Maxims

ANY_LEAD = Maxims[Lead]()


@ANY_LEAD.add(55, "Lead where your side is likely to take the trick.")
def lead_to_win(lead: Lead) -> float:
    return lead.wins


@ANY_LEAD.add(52, "Return partner’s suit.")
def return_suit(lead: Lead) -> float:
    return lead.is_owed


@ANY_LEAD.add(44, "Play partner’s suit while fourth hand can follow.")
def play_partners_suit(lead: Lead) -> float:
    return lead.opener is lead.hand.reading.partner and lead.right.has


@ANY_LEAD.add(60, "Lead to partner’s length, through a hand that cannot ruff.")
def lead_to_partners_length(lead: Lead) -> float:
    return lead.hand.left_trumps.void * lead.partner.long


@ANY_LEAD.add(14, "With few trumps, work on partner’s long suit.")
def play_partners_game(lead: Lead) -> float:
    return lead.hand.trumps <= 2 and lead.partner.long * lead.partner_outlasts


@ANY_LEAD.add(46, "Lead up to weakness in a suit that partner holds.")
def lead_up_to_weakness(lead: Lead) -> float:
    return lead.above_my_best > 0 and (1 - lead.right_beats) * lead.partner.long


@ANY_LEAD.add(-14, "Do not lead a suit that partner has thrown.")
def heed_partners_discard(lead: Lead) -> float:
    return lead.card.suit in lead.hand.reading.partners_throws


@ANY_LEAD.add(-72, "Do not lead up to fourth hand’s length.")
def lead_not_up_to_length(lead: Lead) -> float:
    return lead.right.long


@ANY_LEAD.add(-57, "Do not let fourth hand choose between a ruff and a throw.")
def give_fourth_hand_no_choice(lead: Lead) -> float:
    return lead.right.void


@ANY_LEAD.add(-22, "Do not lead up to the opponent who opened the suit.")
def lead_not_up_to_strength(lead: Lead) -> float:
    return lead.opener is lead.hand.reading.right and 1 - lead.partner.ruffs


@ANY_LEAD.add(-55, "Keep the master of a suit that fourth hand is long in.")
def keep_control(lead: Lead) -> float:
    return lead.masters > 0 and (1 - lead.partner.ruffs) * lead.right.long


@ANY_LEAD.add(-36, "A trick can wait while second hand has plenty of the suit.")
def let_a_trick_wait(lead: Lead) -> float:
    return lead.wins * lead.left.long


@ANY_LEAD.add(-49, "When partner has no trumps, do not clear second hand’s suit.")
def clear_not_their_suit(lead: Lead) -> float:
    return lead.hand.partner_trumps.void * lead.left.long * lead.wins


@ANY_LEAD.add(30, "Work on a five-card suit.")
def work_long_suit(lead: Lead) -> float:
    return lead.length >= 5


@ANY_LEAD.add(47, "When you can be made to ruff, get on with your long suit.")
def lead_long_when_forced(lead: Lead) -> float:
    return lead.hand.has_void and lead.hand.trumps > 0 and min(lead.length / 6, 1)


@ANY_LEAD.add(15, "Holding no trump, lead from length.")
def lead_long_without_trumps(lead: Lead) -> float:
    return not lead.hand.trumps and lead.length > 2


@ANY_LEAD.add(18, "With one plain suit left, lead from length.")
def lead_long_from_one_suit(lead: Lead) -> float:
    return lead.hand.plain_suits <= 1 and lead.length > 2


@ANY_LEAD.add(28, "With a suit to run, take tricks where you are longest.")
def bring_in_long_cards(lead: Lead) -> float:
    return lead.hand.has_run and lead.i_outlast * lead.wins


@ANY_LEAD.add(-18, "Cards that outlast the opponents’ will keep.")
def let_long_cards_wait(lead: Lead) -> float:
    return lead.i_outlast


@ANY_LEAD.add(-25, "Once trumps are thinning, leave a suit that an opponent is longer in.")
def set_up_no_long_card(lead: Lead) -> float:
    return lead.hand.trumps_out <= 6 and 1 - lead.i_outlast


@ANY_LEAD.add(-12, "Leave a suit that is neither short nor the longest at the table.")
def leave_middling_suit(lead: Lead) -> float:
    return lead.length > 2 and 1 - lead.i_outlast


@ANY_LEAD.add(-24, "Three cards opposite partner’s length will never be ruffed or long.")
def leave_three_cards(lead: Lead) -> float:
    return lead.length == 3 and lead.hand.trumps > 0 and lead.partner.long


@ANY_LEAD.add(-22, "Holding no trump, do not lead a short suit that fourth hand can beat.")
def open_no_short_weakness(lead: Lead) -> float:
    return not lead.hand.trumps and lead.length <= 3 and lead.right_beats


@ANY_LEAD.add(31, "Take the trick in a suit of one card.")
def take_a_bare_trick(lead: Lead) -> float:
    return lead.length == 1 and lead.wins


@ANY_LEAD.add(26, "Lead a singleton while the opponents still hold trumps.")
def lead_singleton(lead: Lead) -> float:
    return lead.length == 1 and lead.hand.left_trumps.has * (1 - lead.right.ruffs)


@ANY_LEAD.add(32, "With a partner strong in trumps, lead a short suit.")
def lead_short_to_strong_trumps(lead: Lead) -> float:
    return lead.length <= 2 and lead.hand.partner_trumps.long


@ANY_LEAD.add(-27, "A short suit is no help to partner’s trumps when second hand is short in it too.")
def lead_not_short_through_short(lead: Lead) -> float:
    return lead.length <= 2 and lead.hand.partner_trumps.long * lead.left.short


@ANY_LEAD.add(40, "Holding trumps, lead through a hand that has none and must follow.")
def lead_through_no_trumps(lead: Lead) -> float:
    return lead.hand.trumps > 0 and lead.hand.left_trumps.void * lead.left.has


@ANY_LEAD.add(43, "With no masters to come and no trumps opposite, take what you can.")
def take_what_there_is(lead: Lead) -> float:
    return not lead.hand.has_live_master and lead.hand.partner_trumps.void * lead.wins


@ANY_LEAD.add(31, "When the opponents can ruff something, take tricks in your long suit.")
def cash_before_ruffs(lead: Lead) -> float:
    return lead.hand.they_can_ruff * lead.i_outlast * lead.wins


@ANY_LEAD.add(36, "Take a trick in a well-played suit before you return partner’s.")
def cash_before_returning(lead: Lead) -> float:
    return lead.hand.owes_return and lead.out <= 6 and lead.tricks_spent


@ANY_LEAD.add(38, "With a suit to run, make a high card before fourth hand is out.")
def cash_before_fourth_hand_is_out(lead: Lead) -> float:
    return lead.hand.has_run and lead.right.short * lead.tricks_spent


@ANY_LEAD.add(17, "With trumps drawn, drive out the cards above your honour.")
def establish_an_honour(lead: Lead) -> float:
    return lead.has_guarded_honour and lead.hand.trumps_drawn


@ANY_LEAD.add(-50, "A suit that nobody else holds can wait.")
def keep_the_last_of_a_suit(lead: Lead) -> float:
    return not lead.out


@ANY_LEAD.add(-23, "Leave a suit that is nearly played out, unless partner ruffs it.")
def leave_a_spent_suit(lead: Lead) -> float:
    return lead.out <= 4 and 1 - lead.partner.ruffs


@ANY_LEAD.add(-26, "Without the master trump, do not draw the last card of a suit.")
def leave_the_last_card_out(lead: Lead) -> float:
    return lead.out == 1 and not lead.hand.has_master_trump and lead.hand.trumps_out <= 6


@ANY_LEAD.add(-30, "At the end, with trumps about, avoid a suit that partner is short in.")
def keep_partner_off_lead(lead: Lead) -> float:
    return lead.hand.tricks_left <= 3 and lead.hand.trumps_out > 1 and lead.partner.short


@ANY_LEAD.add(-25, "Lead no loser that partner can neither follow nor ruff.")
def lead_no_idle_loser(lead: Lead) -> float:
    return leaves_partner_helpless(lead.hand.reading, lead.card)
