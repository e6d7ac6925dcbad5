"""Reading the play: where the unseen cards probably lie, if the others have played sensibly."""

from collections import defaultdict
from functools import cached_property

from whist.players.counting import Count
from whist.rules.cards import SUITS, Card, Suit
from whist.rules.seats import Seat
from whist.rules.trick import Trick

Ranks = int
"""A set of ranks, with bit n standing for rank n."""

_EVERY_RANK = -1
_OPENERS_SHARE = 1.8
"""The seat that opened a suit is usually long in it, so it is this much likelier to hold each card."""


class Reading(Count):
    """The count, with rough chances added. It treats each unseen card as placed on its own."""

    def chance_to_ruff(self, seat: Seat, suit: Suit) -> float:
        """The chance that another seat has a trump and none of `suit`."""
        if suit is self.trump or self.lacks(seat, self.trump):
            return 0
        void = self._chance_of_none(seat, suit)
        return void and void * (1 - self._chance_of_none(seat, self.trump))

    def chance_to_beat(self, seat: Seat, card: Card) -> float:
        """The chance that a seat yet to play to this trick can beat `card`, which is winning it."""
        led, higher = self.table[0].suit, _above(card)
        has_higher = 1 - self._chance_of_none(seat, card.suit, higher)
        if card.suit is led:
            return has_higher + self.chance_to_ruff(seat, led)
        return has_higher * self._chance_of_none(seat, led)

    def chance_of_best(self, seat: Seat, suit: Suit) -> float:
        """The chance that another seat holds the highest unseen card of `suit`."""
        return 1 - self._chance_of_none(seat, suit, 1 << self.out[suit][0].rank) if self.out[suit] else 0

    @cached_property
    def partners_throws(self) -> set[Suit]:
        """The suits that partner has played to leads of another."""
        played = zip(self.view.played_by(self.partner), self.view.tricks, strict=False)
        return {card.suit for card, trick in played if card.suit is not trick.led}

    def may_hold(self, seat: Seat, card: Card) -> bool:
        """Whether the play so far leaves `seat` as a likely holder of the unseen `card`."""
        return bool(self._possible[card.suit][seat] >> card.rank & 1)

    @property
    def is_ending(self) -> bool:
        """Whether so few tricks are left that a master card can wait no longer."""
        return len(self.view.hand) <= 4

    @cached_property
    def trumps_seem_drawn(self) -> bool:
        """Whether each opponent has shown out of trumps, or has played as if it had no more."""
        if self.trumps_drawn:
            return True
        possible = self._possible[self.trump]
        return not possible[self.left] and not possible[self.right]

    def _chance_of_none(self, seat: Seat, suit: Suit | None, among: Ranks = _EVERY_RANK) -> float:
        possible = self._possible[suit]
        ranks = possible[seat] & among
        if not ranks:
            return 1
        shares, opener = self._shares, self.opener.get(suit)
        own, rivals = 0.0, []
        for other, share in shares.items():
            weight = share * _OPENERS_SHARE if other is opener else share
            if other is seat:
                own = weight
            else:
                rivals.append((ranks & possible[other], weight))
        (first, first_weight), (second, second_weight) = rivals
        if ranks != first | second:
            return 0
        both = first_weight + second_weight
        return (
            (first_weight / (first_weight + own)) ** (first & ~second).bit_count()
            * (second_weight / (second_weight + own)) ** (second & ~first).bit_count()
            * (both / (both + own)) ** (first & second).bit_count()
        )

    @cached_property
    def _shares(self) -> dict[Seat, float]:
        """For each other seat, the cards that it holds as a share of those that it might hold."""
        shares = {}
        for places_before_me, seat in enumerate((self.right, self.partner, self.left), 1):
            held = len(self.view.hand) - (places_before_me <= len(self.table))
            candidates = sum([self._possible[suit][seat].bit_count() for suit in SUITS])
            shares[seat] = held / max(candidates, 1) or 1e-6
        return shares

    @cached_property
    def _possible(self) -> dict[Suit | None, dict[Seat, Ranks]]:
        """The unseen ranks of each suit that each other seat might hold."""
        denied: defaultdict[tuple[Seat, Suit | None], Ranks] = defaultdict(int)
        for trick in (*self.view.tricks, self.view.trick):
            _read(trick, denied)
        others, possible = (self.left, self.partner, self.right), {}
        for suit, cards in self.out.items():
            unseen = unplaced = sum([1 << card.rank for card in cards])
            holders = [seat for seat in others if not self.lacks(seat, suit)]
            for seat in holders:
                unplaced &= denied[seat, suit]
            # A card that everybody has denied is still somewhere.
            possible[suit] = dict.fromkeys(others, 0)
            for seat in holders:
                possible[suit][seat] = unseen & ~denied[seat, suit] | unplaced
        turned = self.view.turned
        if turned in self.out[self.trump]:
            trumps, bit = possible[self.trump], 1 << turned.rank
            for seat in others:
                trumps[seat] = trumps[seat] | bit if seat is self.view.dealer else trumps[seat] & ~bit
        return possible


def _read(trick: Trick, denied: defaultdict[tuple[Seat, Suit | None], Ranks]) -> None:
    """Note the ranks that each seat would have played to `trick` instead, had it held them."""
    if not trick.cards:
        return
    trump, best, winning_place = trick.trump, trick.cards[0], 0
    led = best.suit
    for place, card in enumerate(trick.cards):
        seat = trick.leader.after(place)
        holding = seat, card.suit
        if denied[holding] >> card.rank & 1:
            denied[holding] = 0  # It had a denied card after all, so trust nothing read into that suit.
        if place == 0:
            continue
        if card.beats(best, trump):
            if card.suit is not led or place == 3:
                denied[holding] |= _below(card) & (_above(best) if best.suit is card.suit else _EVERY_RANK)
            best, winning_place = card, place
            continue
        denied[holding] |= _below(card)
        if place >= 2 and winning_place != place - 2:
            if card.suit is not led:
                denied[seat, trump] |= _above(best) if best.suit is trump else _EVERY_RANK
            elif best.suit is led:
                denied[holding] |= _above(best)


def _above(card: Card) -> Ranks:
    return _EVERY_RANK << card.rank + 1


def _below(card: Card) -> Ranks:
    return (1 << card.rank) - 1
