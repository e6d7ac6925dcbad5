"""What counts for and against a card that follows suit, ruffs or is thrown away."""

from whist.players.conventions.cards import discard_cost
from whist.players.medium.model import LinearModel
from whist.players.medium.options import Reply
from whist.players.medium.situation import clamp
from whist.rules.cards import Rank

FOLLOW = LinearModel("follow", Reply)
"""For second and third hand, once the suit has been round or the hand is nearly over."""
VOID = LinearModel("void", Reply)
"""For a seat that cannot follow suit. It ruffs, or discards the lowest card of a suit."""


@FOLLOW.merit("This gives your side a better chance of the trick.")
def likely_trick(play: Reply) -> float:
    return play.wins


@FOLLOW.merit("Second hand plays low.")
def second_hand_low(play: Reply) -> float:
    return play.is_second and play.situation.is_lowest(play.card)


@FOLLOW.merit("Take your master before it can be ruffed.")
def takes_master(play: Reply) -> float:
    return play.is_master and play.heads_the_trick and not play.is_trump and play.situation.trumps_out > 0


@FOLLOW.merit("Try for the trick with a card below the master.")
def wins_below_master(play: Reply) -> float:
    return not play.is_master and clamp(play.wins - play.wins_without_me)


@FOLLOW.merit("Cover an honour.")
def covers_honour(play: Reply) -> float:
    return play.is_second and play.is_cheapest_winner and play.lead.rank >= Rank.JACK


@FOLLOW.merit("Play one of your touching high cards.")
def splits_honours(play: Reply) -> float:
    return play.is_top and play.touching > 1


@FOLLOW.merit("The card between this and your best is probably on your right: finesse.")
def finesse(play: Reply) -> float:
    is_tenace = play.above == play.above_my_best + 1 and play.out > 1
    return play.heads_the_trick and is_tenace and play.right.chances[play.above_my_best]


@FOLLOW.fault("Do not play a card that loses where your best would win.")
def loses_to_lower_card(play: Reply) -> float:
    return (1 - play.wins) * play.left.has_one_of(play.above, but_for=play.above_my_best)


@FOLLOW.fault("Do not overtake partner’s high card.")
def overtakes_partner(play: Reply) -> float:
    return play.partner_is_winning and play.heads_the_trick and play.above_the_table <= 1


@FOLLOW.fault("Keep the lone master of a suit that has hardly been played.")
def master_too_soon(play: Reply) -> float:
    return play.is_master and play.touching == 1 and play.out > 6


# Ruffs.


@VOID.merit("A small ruff makes the trick much likelier to be yours.")
def ruff_gains_trick(play: Reply) -> float:
    return play.is_cheapest_winner and clamp(play.wins - play.wins_without_me)


@VOID.merit("Ruff low, as the next hand is unlikely to overruff.")
def safe_low_ruff(play: Reply) -> float:
    return play.is_cheapest_winner and 1 - play.situation.guesses[0][play.lead.suit].ruffs


@VOID.fault("Do not ruff a trick that your side should take anyway.")
def needless_ruff(play: Reply) -> float:
    return play.is_trump and play.wins_without_me


@VOID.fault("Second hand does not ruff when partner has the master.")
def ruffs_before_partners_master(play: Reply) -> float:
    is_beatable = play.is_second and play.above_the_table > 0
    return play.is_trump and is_beatable and play.situation.guesses[1][play.lead.suit].best


@VOID.merit("Make a small trump by ruffing, before it is drawn.")
def ruffs_with_weak_trumps(play: Reply) -> float:
    return play.is_trump and play.situation.is_weak(play.card.suit) and play.wins


# Discards.


@VOID.merit("Throw from a suit with no guarded high card.")
def weak_suit(play: Reply) -> float:
    return not play.is_trump and play.situation.is_weak(play.card.suit)


@VOID.merit("Throw a really small card.")
def small_card(play: Reply) -> float:
    return not play.is_trump and clamp(play.above / 8)


@VOID.merit("Shorten a short suit that has no high card.")
def shortens_worthless_suit(play: Reply) -> float:
    return not play.is_trump and play.above_my_best > 2 and play.length <= 3


@VOID.merit("Holding no trump, you can spare a card of a long suit on their trick.")
def spare_long_card(play: Reply) -> float:
    return not play.situation.trumps and play.length > 3 and 1 - play.wins


@VOID.merit("Throw a suit that nobody else can lead to you.")
def stranded_card(play: Reply) -> float:
    return not play.out and not play.situation.trumps


@VOID.fault("Keep a master that has no equal.")
def spends_lone_master(play: Reply) -> float:
    return play.is_master and play.touching == 1


@VOID.fault("Keep an honour’s last guard in a suit that may be led next.")
def unguards_honour(play: Reply) -> float:
    return play.has_no_guard_to_spare and play.may_be_led_next


@VOID.fault("Holding no trump, keep your winners and their guards.")
def throws_stopper(play: Reply) -> float:
    return not play.situation.trumps and discard_cost(play.situation, play.card.suit)


@VOID.fault("Keep a suit that the next leader holds.")
def throws_suit_to_be_led(play: Reply) -> float:
    return not play.is_trump and play.may_be_led_next


@VOID.fault("Keep long cards when your trumps will bring them in.")
def throws_long_card(play: Reply) -> float:
    return not play.is_trump and play.wins * play.situation.my_trumps_last * play.i_outlast


@VOID.fault("With trumps drawn, keep a card that the next hand cannot beat.")
def throws_winner(play: Reply) -> float:
    return not play.is_trump and play.situation.chance_trumps_drawn * (1 - play.left_beats)


@VOID.fault("Holding no trump, keep your length in a suit that has hardly been played.")
def throws_from_fresh_suit(play: Reply) -> float:
    return not play.situation.trumps and not play.masters and play.out > 4


@VOID.fault("Keep a suit headed by two masters.")
def throws_from_strong_suit(play: Reply) -> float:
    return not play.is_trump and play.masters > 1 and play.out > 2
