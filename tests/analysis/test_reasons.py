from itertools import combinations
from random import Random

import pytest

from whist import Card, Deal, Hand, Seat, Suit
from whist.analysis.reasons import Reason, reason_for

DEAL = Deal.parse("N:AQ75.K8643.J4.92 KJ3.Q9.AK8765.Q4 T94.A5.9.AKJT763 862.JT72.QT32.85")


def position(leader, plays):
    """Hearts are trumps."""
    hand = Hand(DEAL, Seat(leader).right, Suit.HEARTS)
    for card in plays.split():
        hand = hand.play(Card.parse(card))
    return hand.view(hand.turn)


@pytest.mark.parametrize(
    ("leader", "plays", "card", "advice"),
    [
        ("N", "", "H4", "With five or more trumps, lead them."),
        ("N", "", "S5", "Open a long suit with your fourth best."),
        ("N", "", "SA", "The ace is the master in spades."),
        ("N", "", "SQ", "Open your longest plain suit."),
        ("S", "", "CK", "Lead the king from your run of high clubs."),
        ("S", "", "D9", "Lead your singleton, and you may ruff diamonds later."),
        ("S", "", "HA", "Draw trumps: the ace is the master."),
        ("N", "H3 H9 HA H2", "H5", "Return partner’s trump lead."),
        ("N", "C9 C4 CT C5", "C3", "Return partner’s lead."),
        ("E", "DA D9 D2 D4", "DK", "The king is the master in diamonds."),
        ("S", "CA C8 C9 C4 CK C5 C2 CQ", "H5", "Partner played high then low, a call for trumps."),
        ("S", "CA C8", "C9", "With long trumps, play high then low to call for them."),
        ("W", "S2", "S5", "Second hand plays low."),
        ("W", "HJ", "HK", "Cover the jack: an honour on an honour."),
        ("N", "D4", "DK", "Split your honours with the lowest of them."),
        ("N", "H3 H9", "HA", "Third hand plays high."),
        ("S", "S4 S2", "SQ", "Finesse the queen, and keep your master card."),
        ("E", "DA D9", "D2", "Partner is winning the trick: play low."),
        ("S", "CA", "C5", "You cannot beat the ace, so play low."),
        ("S", "S4 S2 S7", "SJ", "Win the trick as cheaply as you can."),
        ("E", "DA", "D9", "It is the only card you can play."),
        ("E", "DA D9 D2 D4 DK", "H5", "You have no diamonds: ruff."),
        ("E", "DA D9 D2 D4 DK", "S4", "Throw a low card from spades, where you hold no master."),
    ],
)
def test_a_card_gets_the_reason_that_a_player_would_give(leader, plays, card, advice):
    view, card = position(leader, plays), Card.parse(card)
    assert reason_for(view, card).advice(view, card) == advice


@pytest.mark.parametrize(
    ("leader", "plays", "card"),
    [("N", "", "D4"), ("S", "S4 S2 S7", "SK"), ("S", "CA", "C8"), ("E", "DA D9 D2 D4 DK", "CA")],
)
def test_no_reason_is_invented(leader, plays, card):
    assert reason_for(position(leader, plays), Card.parse(card)) is None


def facts(hand, card):
    """What each reason asserts, worked out from the open deal and not from the seat's count."""
    me, trick, trump, legal = hand.turn, hand.trick, hand.trump, hand.legal_cards
    suit = [each for each in hand.held(me) if each.suit is card.suit]
    out = [each for seat in Seat if seat is not me for each in hand.held(seat) if each.suit is card.suit]
    opener = next((each.leader for each in hand.tricks if each.led is card.suit), None)
    lengths = [sum(each.suit is other for each in hand.held(me)) for other in Suit if other is not trump]
    place, wins = len(trick.cards) + 1, not trick.best or card.beats(trick.best, trump)
    winners = [each for each in legal if trick.best and each.beats(trick.best, trump)]
    above = [each for each in out if each > card]
    trumps = sum(each.suit is trump for each in hand.held(me))

    def touches(other):
        return not any(min(card, other) < each < max(card, other) for each in out)

    leads, low, is_trump = place == 1, touches(suit[-1]), card.suit is trump
    partner_wins, void = place > 2 and trick.winner is me.partner, place > 1 and card.suit is not trick.led
    return {
        Reason.ONLY_CARD: len(legal) == 1,
        Reason.RETURN_TRUMPS: leads and is_trump and opener is me.partner,
        Reason.ANSWER_CALL: leads
        and is_trump
        and any(a.suit is b.suit and a > b for a, b in combinations(hand.played_by(me.partner), 2)),
        Reason.CALL: trumps >= 5 and not wins and not is_trump and card > suit[-1],
        Reason.TRUMPS_FROM_FIVE: leads and is_trump and trumps >= 5,
        Reason.DRAW_TRUMPS: leads and is_trump and out and not above,
        Reason.GIVE_RUFF: leads
        and trump
        and all(each.suit is not card.suit for each in hand.held(me.partner)),
        Reason.RETURN_SUIT: leads and opener is me.partner,
        Reason.LAST_OF_SUIT: not out,
        Reason.TOP_OF_SEQUENCE: leads and any(touches(each) for each in suit if each != card),
        Reason.MASTER: wins and not above,
        Reason.FOURTH_BEST: leads and opener is None and suit.index(card) == 3,
        Reason.LONGEST_SUIT: leads and opener is None and not is_trump and len(suit) == max(lengths),
        Reason.SINGLETON: leads and len(suit) == 1 and trumps and not is_trump,
        Reason.OWN_SUIT: leads and opener is me,
        Reason.PARTNER_WINNING: partner_wins and low and not wins,
        Reason.CANNOT_WIN: not leads and not winners and low,
        Reason.WIN_CHEAPLY: place == 4 and wins and touches(winners[-1]),
        Reason.EQUALS: card == suit[-1] and touches(suit[0]),
        Reason.SECOND_LOW: place == 2 and low,
        Reason.SPLIT_HONOURS: place == 2
        and card.rank >= 11
        and any(touches(each) for each in suit if each > card),
        Reason.COVER_HONOUR: place == 2 and wins and trick.best.rank >= 11,
        Reason.THIRD_HIGH: place == 3 and wins and touches(suit[0]),
        Reason.FINESSE: place == 3 and wins and len(above) == 1 and suit[0] > above[0],
        Reason.RUFF: void and is_trump and wins and trick.best.suit is not trump,
        Reason.OVERRUFF: void and is_trump and wins and trick.best.suit is trump,
        Reason.SAVE_TRUMPS: void and partner_wins and trumps and not is_trump,
        Reason.THROW_LOSER: void and not is_trump and low and out and max(out) > suit[0],
    }


def test_every_reason_given_is_true_of_the_position():
    rng, given = Random(1), set()
    for _ in range(30):
        hand = Hand(Deal.shuffled(rng), Seat.WEST, rng.choice([*Suit, None]))
        while hand.turn:
            view = hand.view(hand.turn)
            for card in hand.legal_cards:
                if reason := reason_for(view, card):
                    assert facts(hand, card)[reason], (reason, card, hand)
                    assert "{" not in reason.advice(view, card) + reason.account(view, card)
                    given.add(reason)
            hand = hand.play(rng.choice(hand.legal_cards))
    assert len(given) > 0.85 * len(Reason)
