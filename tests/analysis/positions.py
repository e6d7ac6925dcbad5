from functools import reduce
from random import Random
from statistics import fmean

from whist import Card, Deal, Hand, Seat, Suit, View
from whist.analysis.assessment import Assessment
from whist.players.hard import Mean
from whist.rules.layouts import Layouts

DEAL = "N:AQ75.K8643.J4.92 KJ3.Q9.AK8765.Q4 T94.A5.9.AKJT763 862.JT72.QT32.85"


def played(leader, plays="", deal=DEAL, turned=None):
    """Hearts are trumps."""
    hand = Hand(Deal.parse(deal), Seat(leader).right, Suit.HEARTS, turned and Card.parse(turned))
    return reduce(Hand.play, map(Card.parse, plays.split()), hand)


def true_layout(hand):
    return {card: seat for seat in Seat if seat is not hand.turn for card in hand.held(seat)}


class MadeUpValues:
    """Stands in for Hard's values, so that a test does not depend on Hard's weights.

    The layouts are drawn evenly. `choice` takes `gain(layout)` tricks more than each of the `worse` cards.
    """

    def __init__(self, view, choice, worse, gain=lambda layout: 0.3, error=0.01):
        rng, layouts = Random(1), Layouts(view)
        deals = [layouts.sample(rng) for _ in range(150)]
        self.layouts = [{card: seat for seat in Seat for card in deal[seat]} for deal in deals]
        self.choice, self._worse, self._error = choice, worse, error
        self._losses = [gain(layout) for layout in self.layouts]

    def gains(self, card, other):
        sign = (other in self._worse) - (card in self._worse)
        return [sign * loss for loss in self._losses]

    def gap(self, card, other):
        return Mean(fmean(self.gains(card, other)), self._error)

    gap_at_the_score = gap

    def tricks(self, card):
        return Mean(7 - self.gap(self.choice, card).mean, 0.1)

    def chance_gap(self, card, other, goal):
        return 0


def assessed(view, best, worse="", **options):
    """An assessment in which `best` is the choice, and all but the `worse` cards do as well."""
    return Assessment(view, MadeUpValues(view, Card.parse(best), cards(worse), **options))


def cards(text):
    return [Card.parse(each) for each in text.split()]


def view_of(seat, dealer, turned, hand, plays, stakes=None):
    """With no `turned` card it is no-trumps."""
    turned = turned and Card.parse(turned)
    return View(Seat(seat), Seat(dealer), turned and turned.suit, cards(hand), cards(plays), turned, stakes)
