"""Positions for the players' tests: written in one line, or met in seeded play."""

from functools import cache
from random import Random

from whist import Card, Rules, Score, Seat, Stakes, Suit, Trumps, View
from whist.lab.baselines import Tips
from whist.players.easy import Easy
from whist.players.medium import Medium
from whist.rules.deal import parse_holding, shuffled_pack
from whist.rules.record import PlayRecord


def cards(text):
    return [Card.parse(word) for word in text.split()]


def position(holding, plays="", trump="S", score=None):
    """South, on turn, with `holding` left after `plays`. The score is ours, then theirs."""
    trump, plays = trump and Suit(trump), cards(plays)
    dealer = next(seat for seat in Seat if _turn(seat, trump, plays) is Seat.SOUTH)
    stakes = score and Stakes(Score(*score), Rules())
    return View(Seat.SOUTH, dealer, trump, parse_holding(holding), plays, stakes=stakes)


def _turn(dealer, trump, plays):
    trick = PlayRecord.of(dealer, trump, None, plays).trick
    return trick.leader.after(len(trick.cards))


def turns(seed, trumps, players):
    """A hand at each of its 52 turns, with `players` from North clockwise."""
    rng = Random(seed)
    hand = trumps.deal(shuffled_pack(rng), rng.choice(list(Seat)), rng.randint(1, 5))
    seated = dict(zip(Seat, players, strict=True))
    while hand.turn:
        yield hand
        hand = hand.play(seated[hand.turn].choose(hand.view(hand.turn), rng.getrandbits(31)))


@cache
def ordinary_views(deals=150):
    """The real choices of a mixed table, under every trump rule and at all sorts of scores."""
    rng, views = Random(0), []
    for seed in range(deals):
        trumps = [Trumps.LAST_CARD, Trumps.LAST_CARD, *Trumps][seed % 6]
        stakes = Stakes(Score(rng.randrange(5), rng.randrange(5)), Rules()) if seed % 5 < 2 else None
        for hand in turns(seed, trumps, [Medium(), Tips(), Medium(), Easy()]):
            views.append(hand.view(hand.turn, stakes))
    return [view for view in views if len(view.legal_cards) > 1]
