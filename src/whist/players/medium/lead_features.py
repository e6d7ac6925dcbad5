"""What counts for and against a lead."""

from whist.players.conventions.cards import opening_card, returning_card
from whist.players.conventions.signals import LONG_TRUMPS, owes_return
from whist.players.conventions.situations import suits_to_open
from whist.players.medium.model import LinearModel
from whist.players.medium.options import Lead
from whist.players.medium.situation import clamp

LEAD = LinearModel("lead", Lead)

# The choice of suit.


@LEAD.merit("Lead where your side is likely to take the trick.")
def likely_trick(lead: Lead) -> float:
    return lead.wins


@LEAD.merit("Return partner’s suit.")
def return_suit(lead: Lead) -> float:
    return owes_return(lead.situation, lead.card.suit)


@LEAD.merit("Go on with partner’s suit while fourth hand can follow.")
def continue_partners_suit(lead: Lead) -> float:
    return lead.opener is lead.situation.partner and lead.right.has


@LEAD.merit("Lead a suit that partner seems to have plenty of.")
def partners_long_suit(lead: Lead) -> float:
    return not lead.is_trump and lead.partner.long


@LEAD.merit("Work on a five-card suit.")
def long_suit(lead: Lead) -> float:
    return lead.length >= 5


@LEAD.merit("Lead up to weakness in a suit that partner holds.")
def up_to_weakness(lead: Lead) -> float:
    return not lead.masters and (1 - lead.right_beats) * lead.partner.long


@LEAD.fault("Do not lead a suit that fourth hand seems to have plenty of.")
def up_to_length(lead: Lead) -> float:
    return lead.right.long


@LEAD.fault("Keep control of a suit that fourth hand seems to have plenty of.")
def gives_up_control(lead: Lead) -> float:
    return lead.masters > 0 and (1 - lead.partner.ruffs) * lead.right.long


@LEAD.fault("Do not lead a suit that partner has thrown.")
def partners_discard(lead: Lead) -> float:
    return lead.card.suit in lead.situation.partners_discards


@LEAD.fault("Open your longest suit first.")
def opens_short_suit(lead: Lead) -> float:
    situation = lead.situation
    is_first = not (lead.is_trump or lead.opener or situation.has_opened_a_suit)
    return is_first and lead.card.suit not in suits_to_open(situation)


@LEAD.fault("Do not set up the opponents’ long cards.")
def sets_up_their_suit(lead: Lead) -> float:
    return lead.situation.trumps_out <= 6 and (1 - lead.i_outlast) * (1 - lead.partner.ruffs)


# The choice of card.


@LEAD.merit("Touching high cards are safe to lead.")
def top_of_sequence(lead: Lead) -> float:
    return lead.is_top and lead.touching > 1 and lead.above <= 2


@LEAD.merit("Cash a master in a suit that second hand is short of.")
def cashes_in_time(lead: Lead) -> float:
    return lead.is_master and lead.left.short


@LEAD.merit("Near the end, and without the master trump, take your winners.")
def cashes_at_the_end(lead: Lead) -> float:
    situation = lead.situation
    return lead.is_master and len(situation.view.hand) <= 6 and not situation.masters(situation.trump)


@LEAD.merit("Give partner a discard on your master.")
def gives_partner_a_discard(lead: Lead) -> float:
    return lead.is_master and lead.partner.void


@LEAD.merit("Without the master, go on with a low card.")
def continues_low(lead: Lead) -> float:
    return not lead.is_top and not lead.masters and lead.out <= 6


@LEAD.merit("With no trumps about, give up a round and keep the master.")
def ducks_a_round(lead: Lead) -> float:
    return not lead.is_top and lead.masters > 0 and not lead.situation.trumps_out


@LEAD.fault("Do not lead a guarded honour that has no support.")
def unsupported_honour(lead: Lead) -> float:
    return lead.is_top and lead.has_guarded_honour and lead.touching == 1


@LEAD.fault("Do not lead away from the second-best card.")
def away_from_second_best(lead: Lead) -> float:
    return not lead.is_top and lead.above_my_best == 1


@LEAD.fault("Lead low, not high, through the opponent who opened the suit.")
def high_through_strength(lead: Lead) -> float:
    return lead.is_top and lead.touching < lead.length and lead.opener is lead.situation.left


@LEAD.fault("Lead the conventional card, so that partner can read it.")
def unconventional_card(lead: Lead) -> float:
    situation, suit = lead.situation, lead.card.suit
    if owes_return(situation, suit):
        return lead.card != returning_card(situation, suit)
    return not lead.opener and lead.card != opening_card(situation, suit)


# Ruffs.


@LEAD.merit("Lead your only card of a suit while trumps are still about.")
def singleton(lead: Lead) -> float:
    return lead.length == 1 and lead.situation.trump_guesses[0].has * (1 - lead.right.ruffs)


@LEAD.merit("Shorten a short suit, so as to ruff it later.")
def short_suit(lead: Lead) -> float:
    return not lead.is_trump and lead.length <= 2 and bool(lead.situation.trumps) and lead.out > 4


@LEAD.merit("Give partner a ruff.")
def gives_partner_a_ruff(lead: Lead) -> float:
    left, partner, right = lead.situation.trump_guesses
    is_short = clamp(0.5 + max(left.length, right.length) - partner.length)
    return not lead.masters and lead.partner.ruffs * is_short


@LEAD.merit("Lead through a ruff when partner can overruff.")
def gives_partner_an_overruff(lead: Lead) -> float:
    return lead.partner.ruffs * lead.left.ruffs * lead.right.has


@LEAD.merit("Make the opponents ruff when they are drawing trumps.")
def forces_strong_hand(lead: Lead) -> float:
    situation = lead.situation
    they_led_trumps = situation.opener.get(situation.trump) in situation.opponents
    return they_led_trumps and len(situation.view.hand) > 6 and lead.they_ruff


@LEAD.fault("Do not let the opponent with fewer trumps ruff.")
def gives_cheap_ruff(lead: Lead) -> float:
    left, _, right = lead.situation.trump_guesses
    return (lead.left if left.length < right.length else lead.right).ruffs


@LEAD.fault("Do not lead up to a ruff while many trumps are out.")
def up_to_a_ruff(lead: Lead) -> float:
    return lead.right.ruffs * clamp(lead.situation.trumps_out / 6)


# Trumps.


@LEAD.merit("Lead trumps from five.")
def trumps_from_five(lead: Lead) -> float:
    return lead.is_trump and lead.length >= LONG_TRUMPS


@LEAD.merit("Draw trumps to protect your winners.")
def protects_winners(lead: Lead) -> float:
    situation = lead.situation
    return lead.is_trump and clamp(sum(len(situation.masters(suit)) for suit in situation.plain_suits) / 3)


@LEAD.merit("Draw trumps before the opponents ruff with them.")
def stops_their_ruffs(lead: Lead) -> float:
    situation, (left, _, right) = lead.situation, lead.situation.guesses
    ruffs = [hand[suit].ruffs for hand in (left, right) for suit in situation.live_suits]
    return lead.is_trump and max(ruffs, default=0) * situation.we_have_more_trumps


@LEAD.merit("Partner seems out of trumps, so you draw only the opponents’.")
def draws_two_for_one(lead: Lead) -> float:
    return lead.is_trump and lead.partner.void * (lead.left.has + lead.right.has) / 2


@LEAD.merit("Lead a low trump, and keep the master for a later round.")
def keeps_master_trump(lead: Lead) -> float:
    return lead.is_trump and not lead.is_top and lead.masters > 0 and lead.out > 4


@LEAD.fault("Do not draw trumps when the opponents have more.")
def trumps_from_weakness(lead: Lead) -> float:
    return lead.is_trump and len(lead.situation.view.hand) <= 9 and 1 - lead.situation.we_have_more_trumps


@LEAD.fault("Stop leading trumps once the opponents have none.")
def trumps_already_drawn(lead: Lead) -> float:
    return lead.is_trump and lead.situation.chance_trumps_drawn


@LEAD.fault("Do not spend two of your side’s trumps to draw one of theirs.")
def spends_two_for_one(lead: Lead) -> float:
    return lead.is_trump and max(lead.left.void, lead.right.void) * lead.partner.has


@LEAD.fault("With short trumps and a suit to ruff, keep your trumps.")
def spends_ruffing_trump(lead: Lead) -> float:
    return lead.is_trump and lead.situation.can_ruff and 1 - lead.situation.my_trumps_last
