"""The first rule that names a card decides."""

from typing import NamedTuple

from whist.players.conventions import opening_card, returning_card
from whist.players.counting import Count
from whist.rules.cards import Card
from whist.rules.view import View


class Rule(NamedTuple):
    name: str
    reason: str


class Decision(NamedTuple):
    card: Card
    rule: Rule


class Medium:
    def choose(self, view: View, seed: int = 0) -> Card:
        return decide(view).card


def decide(view: View) -> Decision:
    """Medium's card, and the rule that chose it."""
    if len(view.legal_cards) == 1:
        return Decision(view.legal_cards[0], Rule("only_card", "It is the only card you can play."))
    count = Count(view)
    return _follow(count) if count.table else _lead(count)


def _lead(count: Count) -> Decision:
    if not count.plain_suits or (len(count.trumps) >= 5 and not count.trumps_drawn):
        return Decision(returning_card(count, count.trumps[0].suit), Rule("draw_trumps", "Draw trumps."))
    for suit in count.plain_suits:
        if count.is_master(count.mine[suit][0]) and suit in count.opener:
            return Decision(count.mine[suit][0], Rule("cash_master", "Cash a master card."))
        if count.opener.get(suit) is count.partner:
            return Decision(returning_card(count, suit), Rule("return_suit", "Return partner's suit."))
    suit = max(count.plain_suits, key=lambda suit: len(count.mine[suit]))
    return Decision(opening_card(count, suit), Rule("longest_suit", "Lead your longest suit."))


def _follow(count: Count) -> Decision:
    trick, legal = count.view.trick, count.view.legal_cards
    best = trick.best or trick.cards[0]
    winners = [card for card in legal if card.beats(best, count.trump)]
    if winners and legal[0].suit is trick.led and len(trick.cards) < 3:
        high = count.equals(winners[0])[-1]
        if count.is_master(high) if len(trick.cards) == 1 else not count.is_master(best):
            return Decision(high, Rule("play_high", "Play high to win the trick."))
    elif winners and trick.winner is not count.partner:
        return Decision(winners[-1], Rule("win_cheaply", "Win as cheaply as you can."))
    low = min(legal, key=lambda card: (card.suit is count.trump, card.rank))
    return Decision(low, Rule("play_low", "Play low and keep your good cards."))
