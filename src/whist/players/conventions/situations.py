"""When each convention applies, and the cards that keep it."""

from collections.abc import Callable, Iterable, Iterator
from enum import StrEnum
from typing import NamedTuple

from whist.players.conventions import cards
from whist.players.conventions.signals import LONG_TRUMPS, owes_answer, owes_return
from whist.players.counting import Count
from whist.rules.cards import Card, Rank, Suit
from whist.rules.view import View

SHORT_TRUMPS = 3


class Convention(StrEnum):
    OPENING_LEAD = "open the hand with the longest suit, or trumps from five, and the conventional card"
    SPARE_PARTNERS_TRUMPS = "do not draw partner's trumps"
    KEEP_LAST_TRUMPS = "with no trump out, keep yours until your other cards are winners"
    RETURN_TRUMPS = "return a trump lead at once"
    ANSWER_CALL = "answer a call for trumps"
    TRUMPS_FROM_FIVE = "lead trumps from five"
    AVOID_PARTNERS_VOID = "lead no loser in a suit that partner lacks and cannot ruff"
    RETURN_SUIT = "return partner's suit"
    RETURNING_CARD = "return the master, the higher of two or the lowest"
    OPEN_LONGEST = "open the longest suit"
    OPENING_CARD = "open with the conventional card"
    TOP_OF_HONOURS = "open a suit with the highest of touching honours, but the king from ace-king"
    TAKE_THE_TRICK = "take the trick in fourth seat"
    LEAVE_PARTNERS_WINNER = "leave partner's winner alone"
    SECOND_HAND = "second hand low, but split honours and put the ace on one"
    THIRD_HAND = "third hand high, but the queen from ace-queen"
    LOWEST_OF_SEQUENCE = "follow with the lowest of a sequence"
    LOW_OR_CALL = "lose a trick with the lowest card, or call for trumps"
    DOUBTFUL_RUFF = "ruff a doubtful trick only with three trumps or fewer"
    KEEP_GUARDS = "keep winners and guards"
    DISCARD_WEAKEST = "discard low from a weak suit"


class Guidance(NamedTuple):
    """A convention that applies, and the legal cards that keep it."""

    convention: Convention
    cards: tuple[Card, ...]


Keeping = Iterator[tuple[Convention, Iterable[Card]]]


def guidance(view: View) -> list[Guidance]:
    """The conventions that some legal cards keep and others break, the most pressing first."""
    legal = view.legal_cards
    if len(legal) < 2:
        return []
    count = Count(view)
    if not count.table:
        keeping = [*_opening_lead(count), *_trump_leads(count), *_plain_leads(count)]
    else:
        playing = _following if count.mine[view.trick.led] else _void
        keeping = [*_whose_trick(count), *playing(count), *_sequences(count)]
    found = [Guidance(convention, tuple(kept)) for convention, kept in keeping]
    return [each for each in found if 0 < len(each.cards) < len(legal)]


def conventional_cards(view: View) -> list[Card]:
    """The legal cards that keep the conventions. Where two conflict, the more important one is kept."""
    keepers = list(view.legal_cards)
    for _, keeping in guidance(view):
        keepers = [card for card in keepers if card in keeping] or keepers
    return keepers


def broken_convention(view: View, card: Card) -> Convention | None:
    """The most important convention that `card` breaks. Where two conflict, the lesser is ignored."""
    keepers = set(view.legal_cards)
    for convention, keeping in guidance(view):
        keepers = keepers & set(keeping) or keepers
        if card not in keepers:
            return convention
    return None


def wastes_last_trumps(count: Count) -> bool:
    """Whether no trump is out and I hold a plain loser, so that my trumps are needed to regain the lead."""
    has_loser = any(not count.is_master(count.mine[suit][-1]) for suit in count.plain_suits)
    return has_loser and not count.out[count.trump]


def leaves_partner_helpless(count: Count, card: Card) -> bool:
    """Whether `card` is a losing lead that partner can neither follow nor ruff."""
    helpless = count.lacks(count.partner, card.suit) and count.lacks(count.partner, count.trump)
    return helpless and not count.is_master(card)


def opening_suits(count: Count) -> list[Suit]:
    """The suits that may open the hand: my longest, or trumps from five."""
    longest = max(map(len, count.mine.values()))
    suits = [suit for suit in count.plain_suits if count.length(suit) == longest]
    if count.trump and (len(count.trumps) >= LONG_TRUMPS or not suits):
        suits.append(count.trump)
    return suits


def suits_to_open(count: Count) -> list[Suit]:
    """My longest plain suits, as long as I have opened none and nobody else has opened these."""
    if count.has_opened_a_suit:
        return []
    longest = max(map(count.length, count.plain_suits), default=0)
    return [suit for suit in count.plain_suits if count.length(suit) == longest and suit not in count.opener]


def is_doubtful(count: Count) -> bool:
    """Whether I am second hand to a card that partner has a fair chance of beating in its suit."""
    led = count.table[0]
    return len(count.table) == 1 and count.higher_out(led) >= 2 and not count.lacks(count.partner, led.suit)


def partner_leads_an_honour(count: Count) -> bool:
    """Whether partner opened this suit with an honour that is still winning, which third hand lets run."""
    led = count.table[0]
    return count.is_first_round and led.rank >= Rank.JACK and count.view.trick.best == led


def partner_is_sure_of_the_trick(count: Count) -> bool:
    """Whether partner is winning, and no seat is left that could beat it in the suit or is known to ruff."""
    trick, led = count.view.trick, count.table[0]
    if trick.winner is not count.partner:
        return False
    if len(count.table) == 3:
        return True
    if count.lacks(count.left, led.suit):
        return not count.ruffs(count.left, led.suit)
    return count.is_master(led)


def _opening_lead(count: Count) -> Keeping:
    if not count.view.plays:
        yield Convention.OPENING_LEAD, [cards.opening_card(count, suit) for suit in opening_suits(count)]


def _whose_trick(count: Count) -> Keeping:
    winners = count.winners()
    if partner_is_sure_of_the_trick(count):
        yield Convention.LEAVE_PARTNERS_WINNER, [c for c in count.view.legal_cards if c not in winners]
    elif len(count.table) == 3:
        yield Convention.TAKE_THE_TRICK, winners


def _trump_leads(count: Count) -> Keeping:
    if wastes_last_trumps(count):
        yield Convention.KEEP_LAST_TRUMPS, _except(count, [count.trump])
    if not count.trumps or not count.out[count.trump]:
        return
    if count.trumps_drawn:
        yield Convention.SPARE_PARTNERS_TRUMPS, _except(count, [count.trump])
    elif owes_return(count, count.trump):
        yield Convention.RETURN_TRUMPS, count.trumps
    elif owes_answer(count):
        yield Convention.ANSWER_CALL, count.trumps
    elif len(count.trumps) >= LONG_TRUMPS:
        yield Convention.TRUMPS_FROM_FIVE, count.trumps


def _plain_leads(count: Count) -> Keeping:
    hand = count.view.hand
    others = [card for card in _except(count, [count.trump]) if not leaves_partner_helpless(count, card)]
    if others:
        yield Convention.AVOID_PARTNERS_VOID, [*others, *count.trumps]

    held = [suit for suit in Suit if count.mine[suit]]
    owed = [suit for suit in held if owes_return(count, suit)]
    safe = [suit for suit in owed if suit is not count.trump and not count.ruffs(count.right, suit)]
    yield Convention.RETURN_SUIT, [card for card in hand if card.suit in safe]
    yield Convention.RETURNING_CARD, _only(count, owed, cards.returning_card)

    if longest := suits_to_open(count):
        shorter = [suit for suit in count.plain_suits if suit not in longest and suit not in count.opener]
        yield Convention.OPEN_LONGEST, _except(count, shorter)
    fresh = [suit for suit in held if suit not in count.opener and count.length(suit) > SHORT_TRUMPS]
    fresh += [suit for suit in count.plain_suits if suit not in count.opener]
    yield Convention.OPENING_CARD, _only(count, fresh, cards.opening_card)
    honours = [card for card in hand if card.rank >= Rank.TEN and card.suit not in count.opener]
    misleading = [card for card in honours if card != cards.top_of_honours(count, card)]
    yield Convention.TOP_OF_HONOURS, [card for card in hand if card not in misleading]


def _following(count: Count) -> Keeping:
    winners, low = count.winners(), cards.low_card(count)
    if winners and count.is_first_round:
        if len(count.table) == 1:
            yield Convention.SECOND_HAND, [cards.split_honour(count) or cards.ace_on_honour(count) or low]
        elif len(count.table) == 2 and _third_hand_must_try(count, winners[0]):
            yield Convention.THIRD_HAND, [cards.queen_from_ace_queen(count) or count.equals(winners[0])[-1]]
    yield Convention.LOW_OR_CALL, dict.fromkeys([*winners, low])


def _third_hand_must_try(count: Count, top: Card) -> bool:
    led = count.table[0]
    if partner_leads_an_honour(count) or count.lacks(count.left, led.suit):
        return False
    return count.view.trick.best != led or count.higher_out(top) < count.higher_out(led)


def _void(count: Count) -> Keeping:
    if len(count.trumps) > SHORT_TRUMPS and is_doubtful(count):
        yield Convention.DOUBTFUL_RUFF, _except(count, [count.trump])
    lowest = [held[-1] for held in count.mine.values() if held]
    yield Convention.LOW_OR_CALL, dict.fromkeys([*count.winners(), *lowest])
    if not count.plain_suits:
        return
    costs = {suit: cards.discard_cost(count, suit) for suit in count.plain_suits}
    spare = [suit for suit in costs if costs[suit] == min(costs.values())]
    ruffs = count.winners()
    small = [c for suit in spare for c in count.mine[suit] if c in count.equals(count.mine[suit][-1])]
    yield Convention.KEEP_GUARDS, [*ruffs, *small]
    weak = [suit for suit in spare if count.is_weak(suit)] or spare
    yield Convention.DISCARD_WEAKEST, [*ruffs, *(count.mine[suit][-1] for suit in weak)]


def _sequences(count: Count) -> Keeping:
    legal = count.view.legal_cards
    yield (
        Convention.LOWEST_OF_SEQUENCE,
        [card for card in legal if card == cards.card_from_equals(count, card)],
    )


def _except(count: Count, suits: list[Suit] | list[Suit | None]) -> list[Card]:
    return [card for card in count.view.hand if card.suit not in suits]


def _only(count: Count, suits: list[Suit], pick: Callable[[Count, Suit], Card]) -> list[Card]:
    """My cards, with each of `suits` cut down to the one that `pick` names."""
    return [card for card in count.view.hand if card.suit not in suits or card == pick(count, card.suit)]
