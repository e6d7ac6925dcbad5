"""A hand as someone remembers it: the play so far, and as many of the cards as they know."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import reduce
from itertools import combinations
from random import Random

from whist.rules.cards import PACK, SUITS, Card, Suit, in_order
from whist.rules.deal import Deal
from whist.rules.errors import ImpossibleView
from whist.rules.hand import Hand
from whist.rules.record import OpenFacts, PlayRecord
from whist.rules.seats import SEATS, Seat

_GROUPS_OF_SUITS = [set(group) for size in (1, 2, 3) for group in combinations(SUITS, size)]


class ImpossibleCard(ImpossibleView):
    """A card that no deal could put where it was given."""

    def __init__(self, card: Card, cause: str) -> None:
        super().__init__(cause)
        self.card = card


@dataclass(frozen=True, repr=False)
class PartialHand(OpenFacts):
    """At least one deal always fits it: `give` and `play` raise ImpossibleCard rather than leave none."""

    holders: Mapping[Card, Seat]
    """Who was dealt each card that is known, played or not."""

    @staticmethod
    def start(dealer: Seat, trump: Suit | None, turned: Card | None = None) -> PartialHand:
        if turned and turned.suit is not trump:
            raise ImpossibleCard(turned, f"the turned card, the {turned.name}, is not a trump")
        return PartialHand(PlayRecord.of(dealer, trump, turned), {turned: dealer} if turned else {})

    def give(self, seat: Seat, *cards: Card) -> PartialHand:
        """This hand, now that `seat` is known to have been dealt `cards`."""
        hand = self
        for card in cards:
            hand = hand._with_holder(seat, card, "hold")
            hand._require_a_deal(seat, card, "hold")
        return hand

    def play(self, card: Card) -> PartialHand:
        """This hand after the seat on turn plays `card`."""
        seat, led = self.turn, self.trick.led
        if seat is None:
            raise ImpossibleCard(card, f"the {card.name} cannot be played: the hand is over")
        if card in self.plays:
            raise _impossible(seat, "play", card, f"it was played to trick {self._trick_of(card)}")
        hand = self._with_holder(seat, card, "play")
        if led and card.suit is not led and (kept := [each for each in self.held(seat) if each.suit is led]):
            raise _impossible(
                seat, "play", card, f"{_name(seat)} has the {kept[-1].name}, and must follow suit"
            )
        hand = replace(hand, _record=self._record.add(card))
        hand._require_a_deal(seat, card, "play")
        return hand

    def rewind(self, plays: int) -> PartialHand:
        """This hand after its first `plays` cards. The cards played later stay known."""
        return replace(self, _record=PlayRecord.of(self.dealer, self.trump, self.turned, self.plays[:plays]))

    def playable(self) -> list[Card]:
        """The known cards that the seat on turn could play."""
        held = self.trick.playable(self.held(self.turn)) if self.turn else ()
        refused = objections(self.play, held) if len(self.holders) < len(PACK) else {}
        return [card for card in held if card not in refused]

    def dealt_to(self, seat: Seat) -> tuple[Card, ...]:
        """The known cards of the seat's thirteen."""
        return in_order(card for card, holder in self.holders.items() if holder is seat)

    def held(self, seat: Seat) -> tuple[Card, ...]:
        """The known cards that `seat` has yet to play."""
        played = set(self.plays)
        return tuple(card for card in self.dealt_to(seat) if card not in played)

    def with_last_hand(self) -> PartialHand:
        """If three hands are whole, the fourth gets the cards that are left."""
        short = [seat for seat, room in self._room().items() if room]
        return (
            replace(self, holders=dict.fromkeys(PACK, short[0]) | {**self.holders})
            if len(short) == 1
            else self
        )

    def whole(self) -> Hand | None:
        """The hand itself, if every card is known."""
        if len(self.holders) < len(PACK):
            return None
        deal = Deal({seat: self.dealt_to(seat) for seat in SEATS})
        return reduce(Hand.play, self.plays, Hand(deal, self.dealer, self.trump, self.turned))

    def dealt_out(self, rng: Random) -> Hand:
        """The hand with its unknown cards dealt at random, to fit all that is known."""
        hand, unknown = self, [card for card in PACK if card not in self.holders]
        for card in rng.sample(unknown, len(unknown)):
            # A seat appears once for each card that it is short of, and so is that much likelier to be first.
            places = [seat for seat, room in hand._room().items() for _ in range(room)]
            for seat in dict.fromkeys(rng.sample(places, len(places))):
                with suppress(ImpossibleCard):
                    hand = hand.give(seat, card)
                    break
        whole = hand.whole()
        assert whole is not None
        return whole

    def _with_holder(self, seat: Seat, card: Card, verb: str) -> PartialHand:
        holder = self.holders.get(card)
        if holder is seat:
            return self
        if holder and card in self.plays:
            cause = f"{_name(holder)} played it to trick {self._trick_of(card)}"
        elif holder:
            cause = f"{_name(holder)} turned it up" if card == self.turned else f"it is {_name(holder)}’s"
        elif not self._room()[seat]:
            cause = f"{_name(seat)} has thirteen other cards"
        elif card.suit in self.voids(seat):
            trick = self._showed_out(seat, card.suit)
            cause = f"{_name(seat)} did not follow to {_suits([card.suit])} in trick {trick}"
        else:
            return replace(self, holders={**self.holders, card: seat})
        raise _impossible(seat, verb, card, cause)

    def _require_a_deal(self, seat: Seat, card: Card, verb: str) -> None:
        """By Hall's theorem a deal fits if every group of suits has room in the hands that may hold them."""
        room = self._room()
        unknown = Counter(each.suit for each in PACK if each not in self.holders)
        for suits in _GROUPS_OF_SUITS:
            places = sum(room[each] for each in SEATS if not suits <= self.voids(each))
            if sum(unknown[suit] for suit in suits) > places:
                raise _impossible(seat, verb, card, f"no hand would have room for the other {_suits(suits)}")

    def _room(self) -> dict[Seat, int]:
        known = Counter(self.holders.values())
        return {seat: 13 - known[seat] for seat in SEATS}

    def _trick_of(self, card: Card) -> int:
        return self.plays.index(card) // 4 + 1

    def _showed_out(self, seat: Seat, suit: Suit) -> int:
        played = zip((*self.tricks, self.trick), self.played_by(seat), strict=False)
        return next(self._trick_of(card) for trick, card in played if trick.led is suit is not card.suit)


def objections(move: Callable[[Card], object], cards: Iterable[Card] = PACK) -> dict[Card, str]:
    """Why `move` is impossible, for each of `cards` with which it is."""
    found = {}
    for card in cards:
        try:
            move(card)
        except ImpossibleCard as error:
            found[card] = str(error)
    return found


def _impossible(seat: Seat, verb: str, card: Card, cause: str) -> ImpossibleCard:
    return ImpossibleCard(card, f"{_name(seat)} cannot {verb} the {card.name}: {cause}")


def _name(seat: Seat) -> str:
    return seat.name.title()


def _suits(suits: Iterable[Suit]) -> str:
    return " and ".join(suit.name.lower() for suit in sorted(suits, key=SUITS.index))
