"""Ruffing, or throwing the lowest card of a suit."""

from whist.players.conventions.cards import discard_cost
from whist.players.medium.option import Reply
from whist.players.medium.weighing import Maxims

RUFF_OR_THROW = Maxims[Reply]()
RUFF = Maxims[Reply](lambda play: play.is_trump)
THROW = Maxims[Reply](lambda play: not play.is_trump)


@RUFF_OR_THROW.add(68, "This gives your side its best chance of the trick.")
def play_for_the_trick(play: Reply) -> float:
    return play.wins


@RUFF_OR_THROW.add(24, "If the trick is yours, part with a suit that has no high card.")
def part_with_a_small_card(play: Reply) -> float:
    return play.above_my_best > 1 and play.wins


@RUFF_OR_THROW.add(44, "If the trick is yours, a really small card will do.")
def part_with_the_smallest(play: Reply) -> float:
    return min(play.above / 8, 1) * play.wins


@RUFF_OR_THROW.add(21, "Play from a suit with no guarded high card.")
def part_with_weak_suit(play: Reply) -> float:
    return play.is_weak


@RUFF_OR_THROW.add(13, "Play from a suit with none of the top three cards.")
def part_with_worthless_suit(play: Reply) -> float:
    return play.above_my_best > 2 and play.hand.plain_suits > 1


@RUFF_OR_THROW.add(43, "Shorten a short suit that has no high card.")
def shorten_worthless_suit(play: Reply) -> float:
    return play.above_my_best > 2 and play.length <= 3 and play.hand.plain_suits > 1


@RUFF_OR_THROW.add(-37, "With a trump in hand, a suit’s weakness matters less.")
def mind_worthless_suit_less(play: Reply) -> float:
    return play.above_my_best > 2 and play.hand.plain_suits > 1 and play.hand.trumps > 0


@RUFF_OR_THROW.add(-24, "Three small cards may yet guard a suit.")
def keep_three_small(play: Reply) -> float:
    return play.length == 3 and play.is_weak


@RUFF_OR_THROW.add(-28, "Keep two cards of a suit that is half played out.")
def keep_two_of_a_spent_suit(play: Reply) -> float:
    return play.length == 2 and play.out <= 6


@RUFF_OR_THROW.add(12, "Late on, one of two touching cards can be spared.")
def spare_a_touching_card(play: Reply) -> float:
    return play.touching > 1 and play.hand.trumps_out <= 6


@RUFF_OR_THROW.add(31, "When they are drawing trumps, a fifth card can be spared.")
def spare_a_fifth_card(play: Reply) -> float:
    return play.length > 4 and play.hand.they_opened_trumps


@RUFF_OR_THROW.add(18, "When they can ruff, a long strong suit has cards to spare.")
def spare_long_suit_under_ruffs(play: Reply) -> float:
    return play.is_longest and play.above_my_best <= 1 and play.hand.they_can_ruff


@RUFF_OR_THROW.add(42, "With a trump in hand, shorten a side suit that partner holds.")
def leave_the_suit_to_partner(play: Reply) -> float:
    return not play.is_longest and play.hand.trumps > 0 and play.partner.long


@RUFF_OR_THROW.add(8, "The leader seems short in this suit, so it needs no guarding.")
def spare_a_card_right_is_short_of(play: Reply) -> float:
    return play.is_second and play.right.short


@RUFF_OR_THROW.add(18, "Give up a suit in which the next hand is longer and higher.")
def give_up_a_lost_suit(play: Reply) -> float:
    return (1 - play.i_outlast) * play.left_beats * play.partner_in_suit_led.best


@RUFF_OR_THROW.add(22, "With a master to make, part with a card that both opponents can beat.")
def part_with_a_beaten_card(play: Reply) -> float:
    return play.hand.has_live_master and play.left_beats * play.right_beats


@RUFF_OR_THROW.add(40, "With a master to make, part with a loser to a hand without trumps.")
def part_with_a_loser_to_right(play: Reply) -> float:
    return play.hand.has_live_master and play.hand.right_trumps.void * play.right_beats


@RUFF_OR_THROW.add(-48, "Keep a master that has no equal.")
def keep_lone_master(play: Reply) -> float:
    return play.is_master and play.touching == 1


@RUFF_OR_THROW.add(-30, "Keep a suit headed by two masters.")
def keep_two_masters(play: Reply) -> float:
    return play.masters > 1 and play.out > 2


@RUFF_OR_THROW.add(-21, "At no-trumps, keep a suit headed by two masters.")
def keep_masters_at_no_trumps(play: Reply) -> float:
    return play.masters > 1 and not play.hand.reading.trump


@RUFF_OR_THROW.add(-4, "Keep winners.")
def keep_winners(play: Reply) -> float:
    return play.cost == 1


@RUFF_OR_THROW.add(-31, "Keep a card that its suit needs for a trick.")
def keep_a_trick_in_hand(play: Reply) -> float:
    return play.touching == 1 and play.tricks_spent


@RUFF_OR_THROW.add(-22, "Keep a card that beats all that the hand on your right has.")
def keep_card_over_right(play: Reply) -> float:
    return (1 - play.right_beats) * play.right.has


@RUFF_OR_THROW.add(-52, "If the trick is safe and your trumps will last, keep long cards.")
def keep_long_cards(play: Reply) -> float:
    return play.wins_without_me * play.hand.my_trumps_last * play.i_outlast


@RUFF_OR_THROW.add(-20, "Keep a suit that the next leader holds.")
def keep_what_may_be_led(play: Reply) -> float:
    return play.may_be_led_next


@RUFF_OR_THROW.add(-26, "Keep an honour’s last guard in a suit that may be led next.")
def keep_guards(play: Reply) -> float:
    return play.has_no_guard_to_spare and play.may_be_led_next


@RUFF_OR_THROW.add(-22, "When a last card is led, keep a suit that may be led next.")
def keep_guard_against_a_long_card(play: Reply) -> float:
    return not play.out_of_suit_led and play.may_be_led_next


@RUFF_OR_THROW.add(-14, "On a doubtful trick, keep a short suit that its leader lacks.")
def keep_short_suit_for_later(play: Reply) -> float:
    return play.above_the_table > 1 and play.length <= 3 and 1 - play.may_be_led_next


@RUFF.add(-6, "Trump the trick.")
def ruff(play: Reply) -> float:
    return play.heads_the_trick


@RUFF.add(65, "A small ruff makes the trick much likelier to be yours.")
def ruff_to_gain(play: Reply) -> float:
    return play.is_cheapest_winner and play.gain


@RUFF.add(42, "Ruff low, as the next hand is unlikely to overruff.")
def ruff_low(play: Reply) -> float:
    return play.is_cheapest_winner and 1 - play.left_in_suit_led.ruffs


@RUFF.add(24, "Third hand ruffs a suit that is running out.")
def ruff_third_hand(play: Reply) -> float:
    return play.heads_the_trick and play.is_third and play.out_of_suit_led <= 4


@RUFF.add(37, "Ruff an honour that is led through you.")
def ruff_an_honour(play: Reply) -> float:
    return play.is_second and play.honour_was_led


@RUFF.add(34, "Ruff the last card of a suit with your best trump.")
def ruff_a_last_card_high(play: Reply) -> float:
    return not play.out_of_suit_led and play.is_top


@RUFF.add(-65, "Second hand does not ruff when partner has the master.")
def leave_it_to_partners_master(play: Reply) -> float:
    return play.is_second and play.is_cheapest_winner and play.partner_in_suit_led.best


@RUFF.add(-36, "Second hand spares its trumps unless partner’s are long.")
def ruff_not_with_needed_trumps(play: Reply) -> float:
    return play.is_second and play.gain * (1 - play.partner_outlasts)


@RUFF.add(-25, "Do not ruff a small card of a suit that is still plentiful.")
def pass_a_doubtful_trick(play: Reply) -> float:
    return play.heads_the_trick and play.above_the_table > 1 and play.out_of_suit_led > 4


@RUFF.add(-70, "Do not ruff partner’s honour.")
def ruff_not_partners_honour(play: Reply) -> float:
    return play.heads_the_trick and play.partner_is_winning and play.honour_was_led


@RUFF.add(-29, "Keep a lone high trump, unless partner has the best.")
def ruff_not_with_a_lone_high_trump(play: Reply) -> float:
    return play.is_dearer_winner and play.touching == 1 and 1 - play.partner.best


@RUFF.add(-14, "Be slow to ruff when you have no idle card to lead afterwards.")
def ruff_not_with_no_loser(play: Reply) -> float:
    return play.heads_the_trick and all(
        discard_cost(play.hand.reading, suit) for suit in play.hand.reading.plain_suits
    )


@THROW.add(65, "Throw a loser on a trick that your side should take anyway.")
def throw_a_loser(play: Reply) -> float:
    return play.hand.right_trumps.has * play.wins


@THROW.add(36, "With three trumps, throw from a suit that partner holds.")
def throw_with_three_trumps(play: Reply) -> float:
    return play.hand.trumps > 2 and play.partner.has


@THROW.add(39, "Holding no trump, a long suit can spare a card on their trick.")
def spare_a_long_card(play: Reply) -> float:
    return not play.hand.trumps and play.length > 3 and 1 - play.wins


@THROW.add(28, "Holding no trump, throw from a suit that the next hand is short of.")
def throw_suit_left_is_short_of(play: Reply) -> float:
    return not play.hand.trumps and not play.masters and play.left.short


@THROW.add(-30, "Holding no trump, keep your cards in a suit that is still to be fought for.")
def keep_fresh_suit(play: Reply) -> float:
    return not play.hand.trumps and not play.masters and play.out > 4


@THROW.add(-32, "Holding no trump, keep the guards of a suit that they are longer in.")
def keep_short_guards(play: Reply) -> float:
    return not play.hand.trumps and 0 < play.cost < 1 and 1 - play.i_outlast


@THROW.add(-33, "Holding no trump, keep a card that beats all that the next hand has.")
def keep_card_over_left(play: Reply) -> float:
    return not play.hand.trumps and (1 - play.left_beats) * play.left.has


@THROW.add(-43, "With trumps drawn, keep a card that the next hand cannot beat.")
def keep_winner_once_drawn(play: Reply) -> float:
    return play.hand.trumps_drawn * (1 - play.left_beats)
