"""The conventional card of a suit, once the suit is settled."""

from whist.players.conventions.signals import calling_card, owes_return
from whist.players.counting import Count
from whist.rules.cards import Card, Rank, Suit

_DEEPEST_GUARD = 3
"""A card with more than this many higher ones against it is not worth guarding."""


def opening_card(count: Count, suit: Suit) -> Card:
    """The card that opens `suit`, and tells partner what is behind it."""
    cards = count.mine[suit]
    ranks = "".join(card.rank.letter for card in cards)
    if ranks.startswith("AK"):
        return cards[1]
    if ranks.startswith(("KQ", "QJT", "JT9")):
        return cards[0]
    # At no-trumps an ace cannot be ruffed, so it is kept to bring in the long cards.
    if count.trump and ranks[0] == "A" and (len(cards) >= 5 or ranks.startswith("AQJ")):
        return cards[0]
    card = cards[0] if len(cards) == 2 else cards[:4][-1]
    return top_of_honours(count, card) if card.rank >= Rank.TEN else card


def top_of_honours(count: Count, card: Card) -> Card:
    """The card that opens a suit from an honour and its equals: the highest, but the king from ace-king."""
    equals = count.equals(card)
    return equals[1] if [each.rank for each in equals[:2]] == [Rank.ACE, Rank.KING] else equals[0]


def card_from_equals(count: Count, card: Card) -> Card:
    """Which of `card` and its equals to play. They differ only in what they tell partner."""
    equals, suit = count.equals(card), card.suit
    if count.table:
        call = calling_card(count) if suit is count.view.trick.led else None
        return call if call and call in equals else equals[-1]
    if suit not in count.opener:
        if (usual := opening_card(count, suit)) in equals:
            return usual
        return top_of_honours(count, card) if equals[0].rank >= Rank.TEN else equals[-1]
    if owes_return(count, suit) and (usual := returning_card(count, suit)) in equals:
        return usual
    return equals[0] if equals[0].rank >= Rank.TEN else equals[-1]


def returning_card(count: Count, suit: Suit) -> Card:
    """The master card, else the higher of two, else the lowest."""
    cards = count.mine[suit]
    return cards[0] if count.is_master(cards[0]) or len(cards) == 2 else cards[-1]


def low_card(count: Count) -> Card:
    """The card for following suit with no try for the trick: the lowest, unless it is time to call."""
    return calling_card(count) or count.view.legal_cards[-1]


def split_honour(count: Count) -> Card | None:
    """Second hand's card from ace-king or king-queen, if it beats the lead."""
    cards = count.winners()
    if len(cards) > 1 and cards[1].rank >= Rank.QUEEN and cards[0].rank == cards[1].rank + 1:
        return count.equals(cards[0])[-1]
    return None


def ace_on_honour(count: Count) -> Card | None:
    """Second hand's ace, when a king, queen or jack is led."""
    top = count.view.legal_cards[0]
    return count.equals(top)[-1] if top.rank is Rank.ACE and count.table[0].rank >= Rank.JACK else None


def queen_from_ace_queen(count: Count) -> Card | None:
    """Third hand's finesse on the first round, while the king is unseen and fourth hand may follow."""
    cards = count.winners()
    if [card.rank for card in cards[:2]] != [Rank.ACE, Rank.QUEEN] or count.is_master(cards[1]):
        return None
    if not count.is_first_round or count.lacks(count.left, cards[0].suit):
        return None
    return count.equals(cards[1])[-1]


def discard_cost(count: Count, suit: Suit) -> float:
    """What the lowest card of `suit` is worth: 1 for a winner, 1/2 for a king's last guard, and so on."""
    cards = count.mine[suit]
    for place, card in enumerate(cards):
        guards = len(cards) - 1 - place
        if guards <= _DEEPEST_GUARD and guards == count.higher_out(card):
            # The end of a long run is a less certain trick than a guarded top card.
            return 0.5**guards * (0.9 if place and guards else 1)
    return 0
