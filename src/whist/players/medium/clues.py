"""What each card that was played says about the rest of its player's hand."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from whist.rules.cards import SUITS, Card, Rank, Suit
from whist.rules.seats import SEATS, Seat
from whist.rules.trick import Trick
from whist.rules.view import View

Ranks = int
"""A set of ranks, with bit n standing for rank n."""

Clue = tuple[Suit | None, Ranks, float]
"""A suit, some of its ranks, and a factor for the odds that the player holds each of those cards."""

LIKELY, DOUBTFUL, UNLIKELY, DENIED = 2.2, 0.7, 0.3, 0.04
_EVERY_RANK = 0x7FFC

Odds = dict[tuple[Seat, Suit], list[float]]
"""By seat and suit, the odds on holding the card of each rank."""


class _Evidence(NamedTuple):
    """What the cards so far have told the whole table. It is cached, so it must not be changed."""

    odds: Odds
    unplayed: dict[Suit, Ranks]
    openers: dict[Suit, Seat]

    def with_trick(self, trick: Trick) -> "_Evidence":
        odds, unplayed = self.odds.copy(), self.unplayed.copy()
        for seat, found in _clues(trick, self):
            for suit, ranks, factor in found:
                if suit and (ranks := ranks & unplayed[suit]):
                    odds[seat, suit] = own = odds[seat, suit].copy()
                    for rank in _each_of(ranks):
                        own[rank] *= factor
        for suit, rank in trick.cards:
            unplayed[suit] ^= 1 << rank
        return _Evidence(odds, unplayed, {trick.cards[0].suit: trick.leader} | self.openers)


def odds_from_play(view: View) -> Odds:
    evidence = _evidence_of(view.tricks)
    return (evidence.with_trick(view.trick) if view.trick.cards else evidence).odds


@lru_cache(2048)
def _evidence_of(tricks: tuple[Trick, ...]) -> _Evidence:
    """Cached, so that each trick is read once and not at every later turn."""
    if tricks:
        return _evidence_of(tricks[:-1]).with_trick(tricks[-1])
    even = [1.0] * (Rank.ACE + 1)
    return _Evidence(
        {(seat, suit): even for seat in SEATS for suit in SUITS}, dict.fromkeys(SUITS, _EVERY_RANK), {}
    )


@lru_cache(_EVERY_RANK)
def _each_of(ranks: Ranks) -> tuple[int, ...]:
    return tuple(rank.value for rank in Rank if ranks >> rank & 1)


def _clues(trick: Trick, before: _Evidence) -> Iterator[tuple[Seat, list[Clue]]]:
    """The clues that each card of the trick gives, with the seat that played it."""
    (_, unplayed, openers), trump = before, trick.trump
    seat, best, winning_place = trick.leader, trick.cards[0], 0
    led, is_new = best.suit, best.suit not in openers
    yield seat, _from_a_lead(best, unplayed[led], is_new)
    if is_new:
        has_opened = any(opener is seat and suit is not trump for suit, opener in openers.items())
        yield seat, [(led, _EVERY_RANK, DOUBTFUL if has_opened and led is not trump else LIKELY)]
    for place, card in enumerate(trick.cards[1:], 1):
        seat = seat.left
        if card.suit is not led:
            yield seat, [(led, _EVERY_RANK, 0)]
        if card.beats(best, trump):
            yield seat, _from_a_winner(card, best, place, led, unplayed[card.suit])
            best, winning_place = card, place
        elif place == 1 and card.suit is led:
            yield seat, _from_second_hand_low(card, best, unplayed[led], is_new)
        else:
            yield seat, _from_a_loser(card, best, place - winning_place == 2, place, led, trump)


def _from_a_lead(card: Card, unplayed: Ranks, is_new: bool) -> list[Clue]:
    """An honour is the top of a sequence, or the king from ace-king. A small card denies the master."""
    suit, below = card.suit, _below(card)
    if card.rank < Rank.TEN:
        return [(suit, below, DOUBTFUL), (suit, _top(unplayed), UNLIKELY if is_new else DENIED)]
    sequence = (suit, _top(unplayed & below), LIKELY)
    return [sequence] if card.rank >= Rank.KING else [sequence, (suit, _above(card), DENIED)]


def _from_a_winner(card: Card, best: Card, place: int, led: Suit, unplayed: Ranks) -> list[Clue]:
    """A winning card is the cheapest that wins, or the lowest of a sequence. Third hand plays its highest."""
    suit, below = card.suit, _below(card)
    if suit is not led or place == 3:
        return [(suit, below & _above(best) if best.suit is suit else below, DENIED)]
    if place == 1:
        return [(suit, below if card.rank < Rank.TEN else _top(unplayed & below), DENIED)]
    return [(suit, _top(unplayed & below), DENIED), (suit, _above(card), DOUBTFUL)]


def _from_second_hand_low(card: Card, lead: Card, unplayed: Ranks, is_new: bool) -> list[Clue]:
    """Second hand would have put the master on an honour, or on any card after the first round."""
    lowest = (card.suit, _below(card), DENIED)
    return [lowest] if is_new and lead.rank < Rank.JACK else [lowest, (card.suit, _top(unplayed), UNLIKELY)]


def _from_a_loser(
    card: Card, best: Card, is_partners: bool, place: int, led: Suit, trump: Suit | None
) -> list[Clue]:
    """A losing card is the lowest of its suit. Third or fourth hand would have won the trick if it could."""
    found: list[Clue] = [(card.suit, _below(card), DENIED)]
    if card.suit is not led:
        found.append((card.suit, _EVERY_RANK, DOUBTFUL))
        if place > 1 and not is_partners:
            found.append((trump, _above(best) if best.suit is trump else _EVERY_RANK, DENIED))
    elif best.suit is led and not is_partners:
        found.append((led, _above(best), DENIED))
    elif best.suit is led and place == 2 and best.rank < Rank.JACK:
        found.append((led, _above(best), UNLIKELY))
    return found


def _above(card: Card) -> Ranks:
    return -2 << card.rank


def _below(card: Card) -> Ranks:
    return (1 << card.rank) - 1


def _top(ranks: Ranks) -> Ranks:
    return 1 << ranks.bit_length() >> 1
