"""A small whist bot to start from. Change `choose`, then measure it:

whist arena "cmd:python examples/bot.py" easy --deals 200
"""

import json
import sys

from whist import Card, Seat, Suit, View


def choose(view: View) -> Card:
    cards = sorted(view.legal_cards, key=lambda card: (card.suit is view.trump, card.rank))
    best = view.trick.best
    if best is None:
        # Lead a card that nothing unseen in its suit can beat, or else the lowest.
        masters = [card for card in cards if not any(other.beats(card, None) for other in view.unseen)]
        return (masters or cards)[0]
    winners = [card for card in cards if card.beats(best, view.trump)]
    if winners and view.trick.winner is not view.seat.partner:
        return winners[0]
    return cards[0]


for line in sys.stdin:
    request = json.loads(line)
    view = View(
        seat=Seat(request["seat"]),
        dealer=Seat(request["dealer"]),
        trump=request["trump"] and Suit(request["trump"]),
        turned=request["turned"] and Card.parse(request["turned"]),
        hand=map(Card.parse, request["hand"]),
        plays=map(Card.parse, request["plays"]),
    )
    print(json.dumps({"card": str(choose(view))}), flush=True)
