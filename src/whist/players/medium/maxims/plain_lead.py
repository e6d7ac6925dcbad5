"""Leading a plain suit, where it matters who can ruff."""

from whist.players.medium.option import Lead
from whist.players.medium.weighing import Maxims

PLAIN_LEAD = Maxims[Lead](lambda lead: not lead.is_trump)


@PLAIN_LEAD.add(-17, "Open your longest suit first.")
def open_longest_first(lead: Lead) -> float:
    return lead.is_false_opening


@PLAIN_LEAD.add(49, "Give a ruff to a partner who is short of trumps.")
def give_ruff(lead: Lead) -> float:
    return not lead.masters and lead.partner.ruffs * (1 - lead.hand.partners_trumps_last)


@PLAIN_LEAD.add(31, "With trumps of your own, let partner ruff a loser.")
def give_ruff_from_strength(lead: Lead) -> float:
    return not lead.masters and lead.hand.trumps > 1 and lead.partner.ruffs


@PLAIN_LEAD.add(-56, "Do not force partner when you are weak in trumps.")
def force_not_when_weak(lead: Lead) -> float:
    return not lead.is_master and lead.partner.ruffs * (1 - lead.they_ruff) * (1 - lead.hand.my_trumps_last)


@PLAIN_LEAD.add(38, "Make the opponents ruff when they are drawing trumps.")
def force_the_strong_hand(lead: Lead) -> float:
    return lead.hand.they_opened_trumps and lead.hand.tricks_left > 6 and lead.they_ruff


@PLAIN_LEAD.add(54, "Force the only opponent who has trumps, with a card that second hand cannot beat.")
def force_the_last_trumps(lead: Lead) -> float:
    return (
        (
            lead.hand.left_trumps.has * lead.hand.right_trumps.void
            + lead.hand.left_trumps.void * lead.hand.right_trumps.has
        )
        * (1 - lead.left_beats)
        * lead.they_ruff
    )


@PLAIN_LEAD.add(44, "With one trump out at most, lead a suit that fourth hand lacks.")
def force_out_the_last_trump(lead: Lead) -> float:
    return lead.hand.trumps_out <= 1 and lead.right.void


@PLAIN_LEAD.add(-28, "Do not let the opponent with fewer trumps ruff.")
def give_no_cheap_ruff(lead: Lead) -> float:
    return lead.short_trumps_ruff


@PLAIN_LEAD.add(-31, "Do not let the opponent with fewer trumps ruff a suit whose master you hold.")
def give_no_cheap_ruff_of_master(lead: Lead) -> float:
    return lead.masters > 0 and lead.short_trumps_ruff


@PLAIN_LEAD.add(43, "With one plain suit left, its ruff cannot be put off.")
def accept_a_ruff(lead: Lead) -> float:
    return lead.hand.plain_suits <= 1 and lead.short_trumps_ruff


@PLAIN_LEAD.add(-39, "Do not lead up to a ruff while many trumps are about.")
def fear_a_ruff(lead: Lead) -> float:
    return lead.hand.trumps_out > 4 and lead.right.ruffs


@PLAIN_LEAD.add(-70, "Do not lead up to a ruff when partner has trumps to draw it with.")
def spare_partner_an_overruff(lead: Lead) -> float:
    return lead.right.ruffs * lead.hand.partner_trumps.long


@PLAIN_LEAD.add(-29, "Do not lead a master that will be ruffed.")
def lead_no_master_to_a_ruff(lead: Lead) -> float:
    return lead.is_master and lead.out > 0 and lead.they_ruff
