"""Following suit as second or third hand, once the suit has been round or the hand is nearly over."""

from whist.players.medium.option import Reply
from whist.players.medium.weighing import Maxims

FOLLOW = Maxims[Reply]()


@FOLLOW.add(60, "This gives your side its best chance of the trick.")
def play_for_the_trick(play: Reply) -> float:
    return play.wins


@FOLLOW.add(28, "Second hand plays low.")
def second_hand_low(play: Reply) -> float:
    return play.is_second and play.is_low


@FOLLOW.add(49, "Second hand lets a small card pass.")
def duck_a_small_card(play: Reply) -> float:
    return play.is_second and not play.heads_the_trick and play.above_the_table > 1


@FOLLOW.add(40, "Take your master card while you can.")
def take_master(play: Reply) -> float:
    return play.is_second and play.is_master


@FOLLOW.add(83, "Cover an honour.")
def cover(play: Reply) -> float:
    return play.is_second and play.is_cheapest_winner and play.honour_was_led


@FOLLOW.add(50, "Play one of your touching high cards.")
def split_honours(play: Reply) -> float:
    return play.is_top and play.touching > 1


@FOLLOW.add(16, "Third hand tries for the trick.")
def third_hand_high(play: Reply) -> float:
    return play.is_third and play.heads_the_trick


@FOLLOW.add(46, "Play your best card, and get out of the way of partner’s long suit.")
def unblock(play: Reply) -> float:
    return play.is_third and play.is_top and play.partner_outlasts


@FOLLOW.add(45, "Make a high card of a plain suit before it can be ruffed.")
def make_a_plain_honour(play: Reply) -> float:
    return not play.is_trump and play.heads_the_trick and play.tricks_spent


@FOLLOW.add(43, "Partner is unlikely to follow, so head the trick yourself.")
def play_high_for_a_void_partner(play: Reply) -> float:
    return play.heads_the_trick and play.partner.void


@FOLLOW.add(64, "A card below the master makes the trick much likelier to be yours.")
def win_with_less_than_master(play: Reply) -> float:
    return not play.is_master and play.gain


@FOLLOW.add(44, "The card between this and your best is probably on your right: finesse.")
def finesse(play: Reply) -> float:
    return (
        play.heads_the_trick
        and play.above == play.above_my_best + 1
        and play.out > 1
        and play.right.chances[1]
    )


@FOLLOW.add(65, "A card that the hand on your right can beat is no loss.")
def spend_a_card_under_right(play: Reply) -> float:
    return play.right_beats


@FOLLOW.add(27, "The next hand is unlikely to follow, so head the trick cheaply.")
def win_cheaply_before_a_void(play: Reply) -> float:
    return play.is_cheapest_winner and play.hand.plain_masters > 0 and play.left.void


@FOLLOW.add(44, "In trumps, let the next hand spend a high card on a lower one.")
def keep_high_trumps(play: Reply) -> float:
    return play.is_trump and play.out > 2 and play.left_beats


@FOLLOW.add(-42, "In a plain suit with trumps about, do not let the next hand win.")
def give_no_cheap_trick(play: Reply) -> float:
    return not play.is_trump and play.hand.trumps_out > 2 and play.left_beats


@FOLLOW.add(-48, "Do not lose to a card that the next hand can hardly guard.")
def lose_not_to_a_bare_card(play: Reply) -> float:
    return play.left_beats * play.left.short


@FOLLOW.add(-50, "Do not play a card that loses where your best would win.")
def finesse_not_into_left(play: Reply) -> float:
    return (1 - play.wins) * play.left.has_one_of(play.above, but_for=play.above_my_best)


@FOLLOW.add(-74, "Do not overtake partner’s high card.")
def leave_partners_high_card(play: Reply) -> float:
    return play.partner_is_winning and play.heads_the_trick and play.above_the_table <= 1


@FOLLOW.add(-29, "Do not put a master on partner’s master.")
def leave_partners_master(play: Reply) -> float:
    return play.partner_is_winning and play.is_master and not play.above_the_table


@FOLLOW.add(-21, "Overtaking partner by a little gains nothing.")
def overtake_not_by_a_little(play: Reply) -> float:
    return play.partner_is_winning and play.is_cheapest_winner


@FOLLOW.add(-43, "Keep an honour and its guards on partner’s trick.")
def keep_guard_on_partners_trick(play: Reply) -> float:
    return play.partner_is_winning and play.is_cheapest_winner and play.has_guarded_honour


@FOLLOW.add(-31, "Second hand does not go up high while the suit is plentiful.")
def rise_not_early(play: Reply) -> float:
    return play.is_second and play.is_dearer_winner and play.out > 4


@FOLLOW.add(-10, "Late on, keep a lone high card if a lower one heads the trick.")
def keep_lone_high_card(play: Reply) -> float:
    return play.is_dearer_winner and play.touching == 1 and play.hand.trumps_out <= 6


@FOLLOW.add(-43, "With no trumps about, a master can wait.")
def hold_up(play: Reply) -> float:
    return play.is_master and not play.hand.trumps_out


@FOLLOW.add(-44, "Keep the lone master of a suit that has hardly been played.")
def keep_master_of_fresh_suit(play: Reply) -> float:
    return play.is_master and play.touching == 1 and play.out > 6
