"""What speaks for and against throwing the lowest card of a suit."""

from whist.players.conventions.cards import discard_cost, is_weak
from whist.players.medium.option import Maxims, Option
from whist.players.medium.reading import Reading
from whist.players.medium.rule import rule
from whist.rules.cards import Card, Rank


class Discard(Option):
    def __init__(self, reading: Reading, card: Card) -> None:
        super().__init__(reading, card)
        self.cost, self.is_weak = discard_cost(reading, card.suit), is_weak(reading, card.suit)

    @property
    def is_stranded(self) -> bool:
        """Whether nobody else can lead this suit, and I have no way to the lead to spare."""
        reading = self.reading
        if self.out or self.trumps:
            return False
        return sum(len(reading.masters(other)) for other in reading.plain_suits if reading.out[other]) <= 1

    @property
    def may_be_led_next(self) -> bool:
        reading = self.reading
        return any(reading.may_hold(reading.view.trick.winner, card) for card in reading.out[self.suit])

    @property
    def will_be_ruffed(self) -> bool:
        reading = self.reading
        return any(reading.chance_to_ruff(seat, self.suit) > 0.5 for seat in (reading.left, reading.right))


DISCARDS = Maxims[Discard]()


@DISCARDS.add(8, "Throw from a suit with no high card.")
def throw_weak_suit(throw: Discard) -> object:
    return throw.above >= 3


@DISCARDS.add(8, "Throw a short suit with no high card.")
def throw_short_weak_suit(throw: Discard) -> object:
    return throw.above >= 3 and throw.length <= 2


@DISCARDS.add(10, "A lone master needs no small cards.")
def throw_under_lone_master(throw: Discard) -> object:
    return throw.masters == 1 and throw.reading.higher_out(throw.card) > 2


@DISCARDS.add(6, "A long suit without the master can spare one.")
def spare_a_long_card(throw: Discard) -> object:
    return throw.length >= 4 and throw.above


@DISCARDS.add(9, "With a trump, shorten a suit that will never be long.")
def shorten_with_a_trump(throw: Discard) -> object:
    return throw.trumps and not throw.is_long


@DISCARDS.add(4, "With two trumps, empty a short suit to ruff it.")
def empty_for_a_ruff(throw: Discard) -> object:
    return throw.trumps > 1 and throw.length <= 2 and not throw.is_longest


@DISCARDS.add(5, "Throw a suit that the next leader lacks.")
def throw_unleadable_suit(throw: Discard) -> object:
    return throw.trumps <= 1 and not throw.may_be_led_next


@DISCARDS.add(-11, "With three trumps to bring it in, keep a long suit.")
def keep_long_suit(throw: Discard) -> object:
    return throw.length >= 4 and throw.trumps > 2


@DISCARDS.add(-10, "Keep a winner that can be made.")
def keep_sure_winner(throw: Discard) -> object:
    return throw.cost == 1 and not throw.is_stranded and not throw.will_be_ruffed


@DISCARDS.add(-6, "Keep an honour’s guards.")
def keep_guards(throw: Discard) -> object:
    return 0 < throw.cost < 1 and not throw.is_long


@DISCARDS.add(-11, "Keep a bare master.")
def keep_bare_master(throw: Discard) -> object:
    return throw.length == 1 and throw.masters


@DISCARDS.add(-8, "Keep a short strong suit until the end.")
def keep_short_strength(throw: Discard) -> object:
    return throw.length <= 2 and not throw.is_weak and not throw.reading.is_ending


@DISCARDS.add(-6, "Keep two high cards for partner to lead to.")
def keep_high_cards_for_partner(throw: Discard) -> object:
    return (
        throw.reading.view.trick.winner is throw.reading.partner
        and throw.length > 1
        and (throw.reading.higher_out(throw.cards[1]) <= 2)
    )


@DISCARDS.add(-7, "Keep winners.")
def keep_winners(throw: Discard) -> object:
    return throw.cost == 1


# A partner minds the last two, so they outweigh the rest.
@DISCARDS.add(-40, "Keep for the last trick a master that can be led to.")
def keep_last_master(throw: Discard) -> object:
    return throw.tricks_left == 2 and throw.is_master and throw.out


@DISCARDS.add(-30, "Do not bare a king.")
def keep_king_guarded(throw: Discard) -> object:
    return throw.cost == 0.5 and throw.cards[0].rank is Rank.KING


@rule("Throw the card that you can best spare, keeping winners and guards where you can.")
def discard(reading: Reading) -> Card | None:
    throws = [reading.mine[suit][-1] for suit in reading.plain_suits]
    if len(throws) < 2:
        return throws[0] if throws else None
    return max(throws, key=lambda card: (DISCARDS.points(Discard(reading, card)), -card.rank))
