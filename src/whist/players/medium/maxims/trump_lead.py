"""Leading trumps."""

from whist.players.conventions.signals import LONG_TRUMPS
from whist.players.medium.option import Lead
from whist.players.medium.weighing import Maxims

TRUMP_LEAD = Maxims[Lead](lambda lead: lead.is_trump)


@TRUMP_LEAD.add(-65, "Lead no trump without a reason.")
def spare_trumps(_: Lead) -> float:
    return True


@TRUMP_LEAD.add(14, "Lead trumps from four or more.")
def trumps_from_four(lead: Lead) -> float:
    return lead.length >= 4


@TRUMP_LEAD.add(23, "Lead trumps from five.")
def trumps_from_five(lead: Lead) -> float:
    return lead.length >= LONG_TRUMPS


@TRUMP_LEAD.add(47, "Draw trumps when they are your longest suit and your side has more.")
def draw_from_strength(lead: Lead) -> float:
    return lead.is_longest and lead.hand.we_have_more_trumps


@TRUMP_LEAD.add(82, "Draw trumps to protect your winners.")
def protect_winners(lead: Lead) -> float:
    return lead.hand.has_live_master and min(lead.hand.plain_masters / 4, 1)


@TRUMP_LEAD.add(33, "With more trumps than they have and two winners, draw trumps.")
def draw_for_two_winners(lead: Lead) -> float:
    return lead.hand.plain_masters > 1 and lead.hand.we_have_more_trumps


@TRUMP_LEAD.add(50, "With more trumps than they have and hardly a loser, draw trumps.")
def draw_with_no_losers(lead: Lead) -> float:
    return lead.hand.plain_losers <= 1 and lead.hand.we_have_more_trumps


@TRUMP_LEAD.add(57, "Draw fourth hand’s trumps to protect partner’s winners.")
def protect_partners_winners(lead: Lead) -> float:
    return lead.hand.partner_has_masters * lead.right.has


@TRUMP_LEAD.add(52, "With more trumps than they have, draw them for partner’s winners.")
def draw_for_partner(lead: Lead) -> float:
    return lead.hand.partner_has_masters * lead.hand.we_have_more_trumps


@TRUMP_LEAD.add(50, "Draw trumps before the opponents ruff with them.")
def stop_their_ruffs(lead: Lead) -> float:
    return lead.hand.they_can_ruff * lead.hand.we_have_more_trumps


@TRUMP_LEAD.add(80, "Partner seems to have no trumps to lose.")
def draw_none_of_partners(lead: Lead) -> float:
    return lead.partner.void


@TRUMP_LEAD.add(56, "Partner seems out of trumps and fourth hand does not, so you draw theirs alone.")
def draw_two_for_one(lead: Lead) -> float:
    return lead.partner.void * lead.right.has


@TRUMP_LEAD.add(-69, "Do not draw trumps once second hand has none.")
def spend_not_two_for_one(lead: Lead) -> float:
    return lead.left.void


@TRUMP_LEAD.add(-25, "With no winners to protect, keep trumps for ruffing.")
def keep_trumps_to_ruff(lead: Lead) -> float:
    return not lead.hand.plain_masters


@TRUMP_LEAD.add(-28, "With a suit to ruff and many trumps out, keep yours.")
def keep_trumps_for_a_void(lead: Lead) -> float:
    return lead.hand.has_void and lead.out > 4


@TRUMP_LEAD.add(-33, "With a suit to ruff and fewer trumps than an opponent, keep yours.")
def ruff_with_short_trumps(lead: Lead) -> float:
    return lead.hand.has_void and 1 - lead.hand.my_trumps_last


@TRUMP_LEAD.add(-51, "Do not lead trumps for the opponents who opened them.")
def play_not_their_game(lead: Lead) -> float:
    return lead.hand.they_opened_trumps and lead.length > 1


@TRUMP_LEAD.add(-29, "After the first tricks, do not draw trumps when they have more.")
def draw_not_from_weakness(lead: Lead) -> float:
    return lead.hand.tricks_left <= 9 and 1 - lead.hand.we_have_more_trumps


@TRUMP_LEAD.add(-27, "Long trumps that second hand cannot beat will make anyway.")
def keep_trumps_over_left(lead: Lead) -> float:
    return lead.is_longest and 1 - lead.left_beats


@TRUMP_LEAD.add(-41, "Keep the last trump or two to get the lead back.")
def keep_the_last_trumps(lead: Lead) -> float:
    return not lead.out and lead.length <= 2
