"""What each card that was played says about the rest of its player's hand."""

from collections.abc import Iterator

from whist.rules.cards import SUITS, Card, Rank, Suit
from whist.rules.seats import Seat
from whist.rules.view import View

Ranks = int
"""A set of ranks, with bit n standing for rank n."""

Clue = tuple[Suit | None, Ranks, float]
"""The odds that the player holds each of these cards are multiplied by so much."""

LIKELY, DOUBTFUL, UNLIKELY, DENIED = 2.2, 0.7, 0.3, 0.04
_EVERY_RANK = 0x7FFC


def clues(view: View) -> Iterator[tuple[Seat, list[Clue]]]:
    """For each card of the other three seats."""
    trump, unplayed = view.trump, dict.fromkeys(SUITS, _EVERY_RANK)
    openers: dict[Suit, Seat] = {}
    for trick in (*view.tricks, view.trick) if view.trick.cards else view.tricks:
        seat, best, winning_place = trick.leader, trick.cards[0], 0
        led = best.suit
        is_new = led not in openers
        if seat is not view.seat:
            found = _from_a_lead(best, unplayed[led], is_new)
            if is_new:
                has_opened = any(opener is seat and suit is not trump for suit, opener in openers.items())
                found.append((led, _EVERY_RANK, DOUBTFUL if has_opened and led is not trump else LIKELY))
            yield seat, found
        openers.setdefault(led, seat)
        for place, card in enumerate(trick.cards[1:], 1):
            seat, wins = seat.left, card.beats(best, trump)
            if seat is not view.seat:
                if wins:
                    yield seat, _from_a_winner(card, best, place, led, unplayed[card.suit])
                elif place == 1 and card.suit is led:
                    yield seat, _from_second_hand_low(card, best, unplayed[led], is_new)
                else:
                    yield seat, _from_a_loser(card, best, place - winning_place == 2, place, led, trump)
            if wins:
                best, winning_place = card, place
        for card in trick.cards:
            unplayed[card.suit] ^= 1 << card.rank


def _from_a_lead(card: Card, unplayed: Ranks, is_new: bool) -> list[Clue]:
    """An honour is the top of a sequence, or the king from ace-king. A small card denies the master."""
    suit, below = card.suit, _below(card)
    if card.rank < Rank.TEN:
        return [(suit, below, DOUBTFUL), (suit, _top(unplayed), UNLIKELY if is_new else DENIED)]
    sequence = (suit, _top(unplayed & below), LIKELY)
    return [sequence] if card.rank >= Rank.KING else [sequence, (suit, _above(card), DENIED)]


def _from_a_winner(card: Card, best: Card, place: int, led: Suit, unplayed: Ranks) -> list[Clue]:
    """It is the cheapest that would do, or else the lowest of a sequence. Third hand's is its highest."""
    suit, below = card.suit, _below(card)
    if suit is not led or place == 3:
        return [(suit, below & _above(best) if best.suit is suit else below, DENIED)]
    if place == 1:
        return [(suit, below if card.rank < Rank.TEN else _top(unplayed & below), DENIED)]
    return [(suit, _top(unplayed & below), DENIED), (suit, _above(card), DOUBTFUL)]


def _from_second_hand_low(card: Card, lead: Card, unplayed: Ranks, is_new: bool) -> list[Clue]:
    """The master would have gone on an honour, and on any card after the first round."""
    lowest = (card.suit, _below(card), DENIED)
    return [lowest] if is_new and lead.rank < Rank.JACK else [lowest, (card.suit, _top(unplayed), UNLIKELY)]


def _from_a_loser(
    card: Card, best: Card, is_partners: bool, place: int, led: Suit, trump: Suit | None
) -> list[Clue]:
    """It is the lowest of its suit, and third or fourth hand would have taken the opponents' trick."""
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
