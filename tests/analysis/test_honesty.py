"""Whatever the coach states as a fact is checked against the open deal, and owes nothing to it."""

import re
from random import Random

import pytest

from tests.analysis.positions import true_layout
from tests.rules.hands import random_hand, redealt
from whist import Game, Rules, Seat, Suit, Trumps
from whist.analysis import prose
from whist.analysis.explaining import Basis, Kind, Reason, following, leading, void
from whist.analysis.findings import Findings, find
from whist.analysis.hints import hint, why_not
from whist.analysis.knowledge import Knowledge
from whist.analysis.reading import Sign, certainties, read_the_cards
from whist.lab.baselines import Tips
from whist.rules.layouts import Layouts


def positions(hands):
    """From sensible play with some wild cards, which make for early voids and odd endings."""
    rng, tips = Random(1), Tips()
    for number in range(hands):
        hand = Game.start(Rules(trumps=Trumps.OFF if number % 8 == 0 else Trumps.LAST_CARD), rng).hand
        while hand.turn:
            view = hand.view(hand.turn)
            if len(hand.legal_cards) > 1:
                yield hand, Knowledge(view, [true_layout(hand)])
            # Tips seldom draws trumps, so in some hands every seat leads them when it can.
            trumps = [card for card in hand.legal_cards if card.suit is hand.trump and not hand.trick.cards]
            usual = trumps[0] if trumps and number % 5 == 1 else tips.choose(view)
            hand = hand.play(rng.choice(hand.legal_cards) if rng.random() < 0.3 else usual)


class Truth:
    """Questions put to the open deal."""

    def __init__(self, hand):
        self.hand, self.me, self.trick, self.trump = hand, hand.turn, hand.trick, hand.trump
        self.partner, self.opponents = self.me.partner, (self.me.left, self.me.right)
        self.to_come = [seat for seat in self.opponents if seat not in dict(self.trick.plays)]

    def holding(self, suit, *seats):
        return [card for seat in seats for card in self.hand.held(seat) if card.suit is suit]

    def out(self, suit):
        return self.holding(suit, self.partner, *self.opponents)

    def above(self, card):
        return [each for each in self.out(card.suit) if each > card]

    def wins(self, card):
        """No opponent still to play has a legal card that beats it."""
        led = self.trick.led or card.suit
        legal = [self.holding(led, seat) or self.hand.held(seat) for seat in self.to_come]
        is_ahead = self.trick.best in (None, card) or card.beats(self.trick.best, self.trump)
        return is_ahead and not any(each.beats(card, self.trump) for cards in legal for each in cards)

    def can_beat(self, card):
        return any(each.beats(card, self.trump) for each in self.hand.legal_cards)

    def is_winning(self, seat, card):
        return (self.trick.winner, self.trick.best) == (seat, card)

    def their_trumps(self):
        return self.holding(self.trump, *self.opponents)

    def holds_higher(self, p):
        return p.theirs in self.hand.held(p.seat) and p.theirs > p.card and p.seat in self.to_come

    def overruffs(self, p):
        return self.holds_higher(p) and not self.holding(self.trick.led, p.seat)

    def takes_it_last(self, p):
        return len(self.trick.cards) == 3 and self.wins(p.card) and p.theirs == self.trick.best


CLAIMS = {
    Kind.SURE_WINNER: lambda t, p: not t.above(p.card) and not t.their_trumps(),
    Kind.MASTER_AT_NO_TRUMPS: lambda t, p: not t.above(p.card) and t.trump is None,
    Kind.LONG_CARD: lambda t, p: not t.out(p.card.suit) and not t.their_trumps(),
    Kind.UNBEATABLE: lambda t, p: t.wins(p.card),
    Kind.DRAW_THE_REST: lambda t, p: (
        len(t.their_trumps()) <= p.number
        and all(
            len(t.holding(t.trump, seat)) <= sum(not t.above(each) for each in t.holding(t.trump, t.me))
            for seat in t.opponents
        )
    ),
    Kind.DRAW_THE_LAST: lambda t, p: t.out(t.trump) == [p.theirs] and p.card > p.theirs,
    Kind.MASTER_TRUMP: lambda t, p: p.card.suit is t.trump and not t.above(p.card),
    Kind.WINS_OR_FORCES: lambda t, p: not t.above(p.card),
    Kind.DRAWS_PARTNERS: lambda t, p: not t.their_trumps() and t.holding(t.trump, t.partner),
    Kind.SURE_RUFF: lambda t, p: not t.holding(p.card.suit, p.seat) and t.holding(t.trump, p.seat),
    Kind.PARTNER_HELPLESS: lambda t, p: (
        not t.holding(p.card.suit, t.partner) + t.holding(t.trump, t.partner) and p.theirs in t.above(p.card)
    ),
    Kind.PARTNER_HAS_IT: lambda t, p: t.is_winning(t.partner, p.theirs) and t.wins(p.theirs),
    Kind.RUFFS_PARTNER: lambda t, p: t.is_winning(t.partner, p.theirs) and t.wins(p.theirs),
    Kind.UNDER_PARTNER: lambda t, p: t.is_winning(t.partner, p.theirs) and not t.can_beat(p.theirs),
    Kind.NO_BETTER: lambda t, p: t.is_winning(t.partner, p.theirs) and t.above(p.mine) == t.above(p.theirs),
    Kind.CANNOT_BEAT: lambda t, p: t.is_winning(p.seat, p.theirs) and not t.can_beat(p.theirs),
    Kind.CANNOT_OVERRUFF: lambda t, p: t.is_winning(p.seat, p.theirs) and not t.can_beat(p.theirs),
    Kind.NOT_ENOUGH: lambda t, p: p.theirs == t.trick.best and not p.mine.beats(p.theirs, t.trump),
    Kind.JUST_ENOUGH: Truth.takes_it_last,
    Kind.TAKE_IT: lambda t, p: t.takes_it_last(p) and p.seat in t.opponents,
    Kind.RUFF_LAST: lambda t, p: t.takes_it_last(p) and p.seat in t.opponents,
    Kind.SURE_TRICK: lambda t, p: t.wins(p.card),
    Kind.SAFE_RUFF: lambda t, p: t.wins(p.card) and p.card.suit is t.trump,
    Kind.LEFT_IS_VOID: lambda t, p: t.wins(p.card) and not t.holding(p.card.suit, p.seat),
    Kind.WINS_UNLESS_RUFFED: lambda t, p: (
        not t.holding(p.card.suit, p.seat) and t.to_come == [p.seat] and p.card.beats(t.trick.best, t.trump)
    ),
    Kind.LEFT_CANNOT_RUFF: lambda t, p: (
        t.trump not in (None, p.card.suit) and not t.holding(p.card.suit, p.seat) + t.holding(t.trump, p.seat)
    ),
    Kind.PARTNERS_MASTER: lambda t, p: t.is_winning(t.partner, p.theirs) and not t.above(p.theirs),
    Kind.MUST_OVERTAKE: lambda t, p: t.is_winning(t.partner, p.theirs) and min(t.hand.legal_cards) > p.theirs,
    Kind.LONG_CARD_AT_NO_TRUMPS: lambda t, p: not t.out(p.card.suit) and t.trump is None,
    Kind.LETS_IT_GO: lambda t, p: t.is_winning(p.seat, p.theirs) and not p.card.beats(p.theirs, t.trump),
    Kind.KNOWN_HIGHER: Truth.holds_higher,
    Kind.TURNED_HIGHER: lambda t, p: t.holds_higher(p) and p.theirs == t.hand.turned,
    Kind.KNOWN_OVERRUFF: Truth.overruffs,
    Kind.TURNED_OVERRUFF: lambda t, p: t.overruffs(p) and p.theirs == t.hand.turned,
    Kind.LOWEST_TRUMP: lambda t, p: t.holding(t.trump, t.me) == list(t.hand.held(t.me)),
    Kind.LOWEST_LEFT: lambda t, p: t.holding(p.card.suit, t.me) == list(t.hand.held(t.me)),
    Kind.THROWS_WINNER: lambda t, p: not t.above(p.card),
    Kind.UNGUARDS: lambda t, p: (
        sum(each < p.mine for each in t.holding(p.card.suit, t.me)) == len(t.above(p.mine))
    ),
}
"""Every certain kind, but for the two that rest on the seat's own cards."""

FACTS_IN_PLANS = {
    Kind.GIVE_RUFF: lambda t, p: (
        not t.holding(p.card.suit, t.partner)
        and not any(p.card.suit in t.hand.voids(seat) and t.holding(t.trump, seat) for seat in t.opponents)
    ),
    Kind.INTO_RUFF: lambda t, p: not t.holding(p.card.suit, *p.hypothesis.seats),
    Kind.FORCE: lambda t, p: not t.holding(p.card.suit, p.seat),
    Kind.STOP_RUFFS: lambda t, p: not t.holding(p.suit, p.seat),
    Kind.RUFF_AND_DISCARD: lambda t, p: not t.holding(p.card.suit, *t.opponents),
    Kind.STRANDED: lambda t, p: not t.out(p.card.suit),
    Kind.ESTABLISH: lambda t, p: len(t.out(p.card.suit)) == p.number,
    Kind.LONG_TRUMPS: lambda t, p: len(t.holding(t.trump, t.me)) == p.number > 2,
    Kind.FORCE_OUT: lambda t, p: t.above(p.card) == t.above(p.mine) == [p.theirs],
    Kind.FINESSE: lambda t, p: t.above(p.card) == [p.theirs] and not t.above(p.mine),
    Kind.FOURTH_BEST: lambda t, p: t.holding(p.card.suit, t.me).index(p.card) == 3,
    Kind.CASH_NOW: lambda t, p: not t.above(p.card),
    Kind.TAKE_MASTER: lambda t, p: not t.above(p.card),
    Kind.KEEPS_WINNER: lambda t, p: not t.above(p.mine),
    Kind.MAKE_VOID: lambda t, p: t.holding(p.card.suit, t.me) == [p.card] and t.holding(t.trump, t.me),
    # The only layout here is the true one, so these guesses must be simply right.
    Kind.LET_RUN: lambda t, p: t.wins(p.theirs),
    Kind.RUFF_WINNER: lambda t, p: t.wins(p.card),
    Kind.TOO_LOW: lambda t, p: not t.wins(p.card),
}


def all_reasons(hand, known, rng):
    situation = leading if not known.table else following if known.mine[hand.trick.led] else void
    for card in rng.sample(hand.legal_cards, min(3, len(hand.legal_cards))):
        other = rng.choice([each for each in hand.legal_cards if each != card])
        for rival in (other, None):
            yield from situation.merits(known, card, rival)
            yield from situation.details(known, card, rival)
        yield from situation.faults(known, card, other)


@pytest.mark.slow
def test_every_certain_claim_is_true_of_the_real_deal():
    checks, made, rng, count = CLAIMS | FACTS_IN_PLANS, {}, Random(2), 0
    for hand, known in positions(110):
        truth, count = Truth(hand), count + 1
        for reason in all_reasons(hand, known, rng):
            assert reason.kind not in checks or checks[reason.kind](truth, reason), (reason, hand)
            assert reason.card in hand.legal_cards and reason.mine in (None, *hand.held(hand.turn))
            assert hand.trump or not re.search("trump|ruff", reason.kind.sentence.lower()), reason
            follows_trumps = hand.trump and hand.trick.led is hand.trump and known.trumps
            assert not (follows_trumps and "ruff" in reason.kind.sentence), reason
            made[reason.kind] = reason, hand.turn
    assert count > 3000
    certain = {kind for kind in Kind if kind.basis is Basis.CERTAIN}
    assert certain - {Kind.ONLY_CARD, Kind.EQUALS} == set(CLAIMS)
    idle = [kind.name for kind in checks if kind not in made]
    assert len(idle) <= 2, idle
    for reason, seat in made.values():
        assert Reason.from_json(reason.to_json()) == reason
        for reader in (seat, seat.partner, None):
            assert not set(prose.plain(reason.words(seat, reader))) & set("{}[]")


@pytest.mark.slow
def test_what_a_reading_calls_certain_is_true_of_the_real_deal():
    made = set()
    for hand, known in positions(60):
        truth = Truth(hand)
        for seat in known.others:
            for suit in Suit:
                assert known.least(seat, suit) <= len(truth.holding(suit, seat)) <= known.most(seat, suit)
            assert all(known.may_hold(seat, card) for card in hand.held(seat))
            for clue in certainties(known, seat):
                held = truth.holding(clue.suit, seat)
                made.add(clue.sign)
                assert {
                    Sign.VOID: not held,
                    Sign.TURNED: clue.card in held,
                    Sign.ALL_THE_REST: held == truth.out(clue.suit),
                    Sign.EXACTLY: len(held) == clue.number,
                    Sign.AT_LEAST: len(held) >= (clue.number or 0),
                }[clue.sign], (clue, hand)
    assert len(made) == 5


@pytest.mark.slow
@pytest.mark.parametrize("played", [2, 13, 30])
def test_nothing_changes_when_the_unseen_cards_are_shuffled(played):
    hand = random_hand(played, played)
    seat, card = hand.turn, hand.legal_cards[0]
    other = redealt(hand, Layouts(hand.view(seat)).sample(Random(1)))
    assert other.deal != hand.deal
    earlier = Findings((None,) * (played // 4))

    def said(hand):
        view, reviewed = hand.view(seat), find(hand.play(card), seat, earlier, seconds=0)
        return hint(view), why_not(view, card), read_the_cards(view), reviewed

    assert said(other) == said(hand)


def test_the_chances_of_an_honour_add_up_and_are_whole_only_when_certain():
    hand = random_hand(4, 30)
    hidden = read_the_cards(hand.view(Seat.SOUTH))
    for card in hidden[0].honours:
        assert sum(each.honours[card] for each in hidden) == pytest.approx(1, abs=0.04)
        for each in hidden:
            if each.honours[card] in (0, 1):
                assert (card in hand.held(each.seat)) == each.honours[card]
