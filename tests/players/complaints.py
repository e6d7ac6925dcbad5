"""What players say against other programs' partners, each as a family of generated positions.

A family is a function that looks at a view. Where the complaint could arise, and a whist player would see
no excuse, it returns the cards that are acceptable. The positions come from seeded play, so all are real.
Nothing here uses the players' own idea of the conventions.
"""

from functools import cache
from itertools import count
from random import Random

from tests.players.positions import turns
from whist import Rank, Rules, Score, Seat, Stakes, Trumps
from whist.lab.baselines import Tips
from whist.players.medium import Medium


def suit_is_returned(view):
    """Partner opened a long suit, and on first getting the lead I have no winner or trumps to prefer."""
    if not _on_lead(view) or len(view.tricks) > 4 or any(view.voids(seat) for seat in Seat):
        return None
    led = [trick.led for trick in view.tricks]
    partners = [trick.led for trick in view.tricks if trick.leader is view.seat.partner]
    if len(partners) != 1 or led.count(partners[0]) != 1 or view.trump in led:
        return None
    suit = partners[0]
    has_better = any(_is_master(view, card) for card in view.hand if card.suit is not suit)
    has_long_suit = any(len(_held(view, other)) >= 5 for other in {card.suit for card in view.hand} - {suit})
    if has_better or has_long_suit or len(_held(view, view.trump)) > 3 or _partner_called(view):
        return None
    return None if any(trick.leader is view.seat for trick in view.tricks) else _held(view, suit)


def trump_lead_is_returned(view):
    """Partner opened trumps early, both opponents followed, and I have just won the trick."""
    if not _on_lead(view) or not 0 < len(view.tricks) <= 5:
        return None
    *earlier, last = view.tricks
    if last.leader is not view.seat.partner or any(trick.led is view.trump for trick in earlier):
        return None
    return _held(view, view.trump) if all(card.suit is view.trump for card in last.cards) else None


def partners_trumps_are_left_alone(view):
    """Both opponents have shown out of trumps, so those still unseen are partner's."""
    if not _on_lead(view) or not _opponents_lack(view, view.trump):
        return None
    plain = [card for card in view.hand if card.suit is not view.trump]
    return plain if any(card.suit is view.trump for card in view.unseen) else None


def partners_void_is_avoided(view):
    """At no-trumps, partner has shown out of a suit in which I have no winner, and may hold another."""
    if view.trump or not _on_lead(view):
        return None
    voids = view.voids(view.seat.partner)
    if any(_is_master(view, card) for card in view.hand if card.suit in voids):
        return None
    return [card for card in view.hand if card.suit not in voids]


def ace_is_not_thrown_away(view):
    """I cannot follow suit, and have both a plain ace and a small loser in another plain suit."""
    if not view.trick.cards or _held(view, view.trick.led) or len(view.hand) < 4:
        return None
    plain = [card for card in view.hand if card.suit is not view.trump]
    has_loser = any(not _is_master(view, _held(view, card.suit)[0]) and card.rank < 9 for card in plain)
    aces = [card for card in plain if card.rank is Rank.ACE]
    return [card for card in view.hand if card not in aces] if has_loser else None


def ace_is_not_wasted(view):
    """The trick is lost to a ruff, or is partner's with me last, and I have the ace and a small card."""
    held, best = _held(view, view.trick.led), view.trick.best
    if len(held) < 2 or held[0].rank is not Rank.ACE or _is_master(view, held[-1]):
        return None
    is_partners = len(view.trick.cards) == 3 and view.trick.winner is view.seat.partner
    # Overtaking is sometimes right once partner's winners are cut off, which does not happen early.
    return held[1:] if best.suit is not view.trick.led or (is_partners and len(view.tricks) < 5) else None


def call_is_answered(view):
    """Partner has called for trumps, and nobody has yet led or played one."""
    if not _on_lead(view) or any(card.suit is view.trump for card in view.plays):
        return None
    return _held(view, view.trump) if _partner_called(view) else None


def game_is_taken(view):
    """One trick from the game, at no-trumps, I can take it with a master, or duck or finesse."""
    if len(view.trick.cards) not in (1, 2) or view.trump:
        return None
    held = _held(view, view.trick.led)
    if not _one_trick_from_game(view) or _is_master(view, view.trick.best):
        return None
    if view.trick.led in view.voids(view.seat.left):
        return None
    return [card for card in held if _is_master(view, card) and card.beats(view.trick.best, None)]


def game_is_cashed(view):
    """One trick from the game at no-trumps, I am on lead with a master card."""
    if view.trump or not _on_lead(view) or not _one_trick_from_game(view):
        return None
    return [card for card in view.hand if _is_master(view, card)]


_FOUR_ALL = Stakes(Score(4, 4), Rules())

FAMILIES = {
    suit_is_returned: (Trumps.LAST_CARD, None),
    trump_lead_is_returned: (Trumps.LAST_CARD, None),
    partners_trumps_are_left_alone: (Trumps.LAST_CARD, None),
    partners_void_is_avoided: (Trumps.OFF, None),
    ace_is_not_thrown_away: (Trumps.LAST_CARD, None),
    ace_is_not_wasted: (Trumps.LAST_CARD, None),
    call_is_answered: (Trumps.LAST_CARD, None),
    game_is_taken: (Trumps.OFF, _FOUR_ALL),
    game_is_cashed: (Trumps.OFF, _FOUR_ALL),
}


def positions(family, size, first_seed=0):
    """`size` views, each from its own deal, with the acceptable cards. Some other card is legal too."""
    trumps, stakes = FAMILIES[family]
    found = []
    seeds = count(first_seed)
    while len(found) < size:
        for hand in _played(next(seeds), trumps):
            view = hand.view(hand.turn, stakes)
            acceptable = family(view)
            if acceptable and len(acceptable) < len(view.legal_cards):
                found.append((view, acceptable))
                break
    return found


@cache
def _played(seed, trumps):
    """North and South keep the conventions, and only their turns count. The opponents vary."""
    opponent = Random(seed).choice([Medium(), Tips()])
    hands = turns(seed, trumps, [Medium(), opponent, Medium(), opponent])
    return [hand for hand in hands if hand.turn in (Seat.NORTH, Seat.SOUTH)]


def _one_trick_from_game(view):
    """The opponents must be close too, or a slower way to the game would cost nothing."""
    side = view.seat.side
    needed = 6 + view.stakes.rules.target - view.stakes.score[side] - view.tricks_won(side)
    return needed == 1 and 3 <= view.tricks_won(side.other) <= 6


def _on_lead(view):
    return not view.trick.cards


def _held(view, suit):
    return [card for card in view.hand if card.suit is suit]


def _is_master(view, card):
    return not any(other.beats(card, None) for other in view.unseen)


def _opponents_lack(view, suit):
    return suit in view.voids(view.seat.left) and suit in view.voids(view.seat.right)


def _partner_called(view):
    """Partner followed to a plain suit with a card that did not head the trick, and next time went lower."""
    partner, first = view.seat.partner, {}
    for trick in view.tricks:
        place = [seat for seat, _ in trick.plays].index(partner)
        card = trick.cards[place]
        if card.suit is view.trump:
            continue
        if place and card.suit in first and card.rank < first[card.suit]:
            return True
        loses = any(earlier.beats(card, view.trump) for earlier in trick.cards[:place])
        first.setdefault(card.suit, card.rank if loses else 0)
    return False
