"""The conventions that a partner expects, and the cards that keep them."""

from collections.abc import Iterator
from enum import StrEnum
from typing import NamedTuple

from whist.players.counting import Count
from whist.rules.cards import Card, Rank, Suit
from whist.rules.view import View


class Convention(StrEnum):
    SPARE_PARTNERS_TRUMPS = "do not draw partner's trumps"
    RETURN_TRUMPS = "return a trump lead"
    TRUMPS_FROM_FIVE = "lead trumps from five"
    RETURN_SUIT = "return partner's suit"
    OPEN_LONGEST = "open the longest suit"
    SECOND_HAND = "second hand low"
    LOWEST_OF_SEQUENCE = "follow with the lowest of a sequence"


class Guidance(NamedTuple):
    """A convention that applies, and the legal cards that keep it."""

    convention: Convention
    cards: tuple[Card, ...]


def guidance(view: View) -> list[Guidance]:
    """The conventions that bear on this choice, the most pressing first."""
    count = Count(view)
    found = _following(count) if count.table else _leading(count)
    return [each for each in found if 0 < len(each.cards) < len(view.legal_cards)]


def opening_card(count: Count, suit: Suit) -> Card:
    cards = count.mine[suit]
    top = "".join(card.rank.letter for card in cards)
    if top.startswith("AK"):
        return cards[1]
    if top.startswith(("KQ", "AQJ", "QJT", "JT9")) or (top[0] == "A" and len(top) >= 5):
        return cards[0]
    return cards[:4][-1]


def returning_card(count: Count, suit: Suit) -> Card:
    cards = count.mine[suit]
    return cards[0] if count.is_master(cards[0]) or len(cards) == 2 else cards[-1]


def _leading(count: Count) -> Iterator[Guidance]:
    if count.trump and count.trumps:
        if count.trumps_drawn:
            if count.out[count.trump]:
                plain = tuple(card for card in count.view.hand if card.suit is not count.trump)
                yield Guidance(Convention.SPARE_PARTNERS_TRUMPS, plain)
        elif count.opener.get(count.trump) is count.partner:
            yield Guidance(Convention.RETURN_TRUMPS, (returning_card(count, count.trump),))
        elif len(count.trumps) >= 5:
            yield Guidance(Convention.TRUMPS_FROM_FIVE, tuple(count.trumps))
    partners = [suit for suit in count.plain_suits if count.opener.get(suit) is count.partner]
    yield Guidance(Convention.RETURN_SUIT, tuple(returning_card(count, suit) for suit in partners))
    if count.plain_suits:
        suit = max(count.plain_suits, key=lambda suit: len(count.mine[suit]))
        if suit not in count.opener:
            yield Guidance(Convention.OPEN_LONGEST, (opening_card(count, suit),))


def _following(count: Count) -> Iterator[Guidance]:
    led, legal = count.table[0], count.view.legal_cards
    if len(count.table) == 1 and legal[0].suit is led.suit and len(legal) > 1:
        split = legal[1].rank >= Rank.QUEEN and legal[0].rank == legal[1].rank + 1
        cover = legal[0].rank is Rank.ACE and led.rank >= Rank.JACK
        card = count.equals(legal[0])[-1] if split or cover else legal[-1]
        yield Guidance(Convention.SECOND_HAND, (card,))
    lowest = tuple(card for card in legal if card == count.equals(card)[-1])
    yield Guidance(Convention.LOWEST_OF_SEQUENCE, lowest)
