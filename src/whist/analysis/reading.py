"""Reading the cards: what one seat can know and guess of each hidden hand."""

from collections.abc import Callable, Iterator
from enum import Enum
from statistics import fmean
from typing import NamedTuple

from whist.analysis import prose
from whist.analysis.assessment import seed_of
from whist.analysis.knowledge import Knowledge, Layout
from whist.players.conventions.signals import has_called
from whist.rules.cards import SUITS, Card, Rank, Suit
from whist.rules.seats import Seat
from whist.rules.view import View

SAMPLES = 400
DOUBT = 0.06
"""The share of an honour's chance that is spread evenly, since people play less tidily than Hard expects."""
LIKELY = 0.55
"""A clue from the play is mentioned only if it is true in this share of the layouts."""


class Sign(Enum):
    """What can be said of a hidden hand. Those that name no chance are certain."""

    VOID = "Has no {suit} left."
    TURNED = "Still holds the [turned|turned card] {card}."
    ALL_THE_REST = "Holds every {suit:one} that is still out."
    EXACTLY = "Has exactly {number} of the {suit} left."
    AT_LEAST = "Has at least {number} of the {suit} left."
    OPENED = "Opened {suit}, so probably began with four or more ({chance})."
    LED_HONOUR = "Led the {led}, so probably has the {card} ({chance})."
    CALLED = "Played high then low, a [call for trumps], so probably began with four or more ({chance})."
    DISCARDED = "First [discarded|discard] {suit}, so probably lacks the {card} ({chance})."
    DID_NOT_WIN = "Did not beat the {led}, so probably lacks the {card} ({chance})."
    DID_NOT_RUFF = "Did not [ruff] the {led}, so probably has no trumps ({chance})."
    RUNNING_OUT = "Probably has no {suit} left ({chance})."


class Clue(NamedTuple):
    sign: Sign
    suit: Suit
    card: Card | None = None
    led: Card | None = None
    number: int | None = None
    chance: float | None = None

    @property
    def words(self) -> prose.Prose:
        return prose.sentence(self.sign.value, None, **self._asdict())


class HiddenHand(NamedTuple):
    seat: Seat
    certain: tuple[Clue, ...]
    suggested: tuple[Clue, ...]
    honours: dict[Card, float]
    """The chance of each unseen ace, king, queen and jack. It is 0 or 1 only where that is certain."""


def read_the_cards(view: View) -> list[HiddenHand]:
    """What the seat can know of the three other hands, clockwise from its left."""
    from whist.players.hard import sample_layouts

    known = Knowledge(view, sample_layouts(view, seed_of(view), SAMPLES) if view.unseen else ())
    return [
        HiddenHand(
            seat,
            tuple(certainties(known, seat)),
            tuple(clue for clue in _suggested(known, seat) if (clue.chance or 0) >= LIKELY),
            {card: _chance(known, seat, card) for card in view.unseen if card.rank >= Rank.JACK},
        )
        for seat in known.others
    ]


def _chance(known: Knowledge, seat: Seat, card: Card) -> float:
    if known.holder(card) or not known.may_hold(seat, card):
        return float(known.holder(card) is seat)
    sampled = fmean(layout[card] is seat for layout in known.layouts)
    return round((1 - DOUBT) * sampled + DOUBT / sum(known.may_hold(each, card) for each in known.others), 2)


def certainties(known: Knowledge, seat: Seat) -> Iterator[Clue]:
    for suit in SUITS:
        least, most, out = known.least(seat, suit), known.most(seat, suit), len(known.out[suit])
        has_turned = known.turned and known.turned.suit is suit and seat is known.view.dealer
        if has_turned:
            yield Clue(Sign.TURNED, suit, known.turned)
        if not most and out:
            yield Clue(Sign.VOID, suit)
        elif least > bool(has_turned):
            sign = Sign.ALL_THE_REST if least == out else Sign.EXACTLY if least == most else Sign.AT_LEAST
            yield Clue(sign, suit, number=least)


def _suggested(known: Knowledge, seat: Seat) -> Iterator[Clue]:
    played = known.view.played_by(seat)

    def with_chance(clue: Clue, is_right: Callable[[int], bool]) -> Clue:
        """`is_right` gets the number that the seat holds of the clue's card, or with no card, of its suit."""
        cards = [clue.card] if clue.card else known.out[clue.suit]

        def held(layout: Layout) -> int:
            return sum(layout[card] is seat for card in cards)

        return clue._replace(chance=round(fmean(is_right(held(each)) for each in known.layouts), 2))

    def began_long(sign: Sign, suit: Suit) -> Clue:
        spent = sum(card.suit is suit for card in played)
        return with_chance(Clue(sign, suit), lambda held: held + spent >= 4)

    open_suits = [suit for suit in SUITS if known.least(seat, suit) < known.most(seat, suit)]
    if known.trump in open_suits and has_called(known, seat):
        yield began_long(Sign.CALLED, known.trump)
    for suit in open_suits:
        if known.opener.get(suit) is seat and sum(card.suit is suit for card in played) < 4:
            yield began_long(Sign.OPENED, suit)
    said = set()
    for clue in _from_the_play(known, seat):
        in_doubt = not clue.card or (known.may_hold(seat, clue.card) and not known.holder(clue.card))
        if clue.suit in open_suits and in_doubt and (clue.suit, clue.card) not in said:
            said.add((clue.suit, clue.card))
            yield with_chance(clue, bool if clue.sign is Sign.LED_HONOUR else lambda held: not held)
    for suit in open_suits:
        if (suit, None) not in said:
            yield with_chance(Clue(Sign.RUNNING_OUT, suit), lambda held: not held)


def _from_the_play(known: Knowledge, seat: Seat) -> Iterator[Clue]:
    """What the seat's cards suggest, before the layouts give each clue its chance."""
    for suit in SUITS:
        out = known.out[suit]
        if honour := known.opened_with_honour(seat, suit):
            touching = [each for each in out if abs(each.rank - honour.rank) == 1]
            yield from (Clue(Sign.LED_HONOUR, suit, each, honour) for each in touching)
        if (unbeaten := known.failed_to_beat(seat, suit)) and known.above(unbeaten):
            yield Clue(Sign.DID_NOT_WIN, suit, out[0], unbeaten)
    if known.trump and (unruffed := known.failed_to_ruff(seat)):
        yield Clue(Sign.DID_NOT_RUFF, known.trump, led=unruffed)
    played = zip(known.view.played_by(seat), (*known.view.tricks, known.view.trick), strict=False)
    discard = next((card for card, trick in played if card.suit not in (trick.led, known.trump)), None)
    if discard and known.out[discard.suit]:
        yield Clue(Sign.DISCARDED, discard.suit, known.out[discard.suit][0])
