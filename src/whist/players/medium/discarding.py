"""What speaks for and against throwing the lowest card of a suit."""

from whist.players.conventions.cards import discard_cost, is_weak
from whist.players.medium.option import Maxim, Option, points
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


MAXIMS: tuple[Maxim[Discard], ...] = (
    Maxim(8, "Throw from a suit with no high card.", lambda throw: throw.above >= 3),
    Maxim(8, "Throw a short suit with no high card.", lambda throw: throw.above >= 3 and throw.length <= 2),
    Maxim(
        10,
        "A lone master needs no small cards.",
        lambda throw: throw.masters == 1 and throw.reading.higher_out(throw.card) > 2,
    ),
    Maxim(
        6, "A long suit without the master can spare one.", lambda throw: throw.length >= 4 and throw.above
    ),
    Maxim(
        9,
        "With a trump, shorten a suit that will never be long.",
        lambda throw: throw.trumps and not throw.is_long,
    ),
    Maxim(
        4,
        "With two trumps, empty a short suit to ruff it.",
        lambda throw: throw.trumps > 1 and throw.length <= 2 and not throw.is_longest,
    ),
    Maxim(
        5,
        "Throw a suit that the next leader lacks.",
        lambda throw: throw.trumps <= 1 and not throw.may_be_led_next,
    ),
    Maxim(
        -11,
        "With three trumps to bring it in, keep a long suit.",
        lambda throw: throw.length >= 4 and throw.trumps > 2,
    ),
    Maxim(
        -10,
        "Keep a winner that can be made.",
        lambda throw: throw.cost == 1 and not throw.is_stranded and not throw.will_be_ruffed,
    ),
    Maxim(-6, "Keep an honour’s guards.", lambda throw: 0 < throw.cost < 1 and not throw.is_long),
    Maxim(-11, "Keep a bare master.", lambda throw: throw.length == 1 and throw.masters),
    Maxim(
        -8,
        "Keep a short strong suit until the end.",
        lambda throw: throw.length <= 2 and not throw.is_weak and not throw.reading.is_ending,
    ),
    Maxim(
        -6,
        "Keep two high cards for partner to lead to.",
        lambda throw: (
            throw.reading.view.trick.winner is throw.reading.partner
            and throw.length > 1
            and throw.reading.higher_out(throw.cards[1]) <= 2
        ),
    ),
    Maxim(-7, "Keep winners.", lambda throw: throw.cost == 1),
    # A partner minds these two, so they outweigh the rest.
    Maxim(
        -40,
        "Keep for the last trick a master that can be led to.",
        lambda throw: throw.tricks_left == 2 and throw.is_master and throw.out,
    ),
    Maxim(-30, "Do not bare a king.", lambda throw: throw.cost == 0.5 and throw.cards[0].rank is Rank.KING),
)


@rule("Throw the card that you can best spare, keeping winners and guards where you can.")
def discard(reading: Reading) -> Card | None:
    throws = [reading.mine[suit][-1] for suit in reading.plain_suits]
    if len(throws) < 2:
        return throws[0] if throws else None
    return max(throws, key=lambda card: (points(Discard(reading, card), MAXIMS), -card.rank))
