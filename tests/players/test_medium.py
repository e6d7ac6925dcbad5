from functools import cache

import pytest

from tests.players.positions import cards, ordinary_views, position
from whist import IllegalPlay, Seat, View
from whist.players.medium import decide, discarding, following, lead_maxims, leading, void
from whist.players.medium.reading import Reading


@cache
def decisions():
    return [(view, decide(view)) for view in ordinary_views()]


def held(view, suit):
    return [card for card in view.hand if card.suit is suit]


def is_master(view, card):
    return not any(other.beats(card, None) for other in view.unseen)


def opener(view, suit):
    return next((trick.leader for trick in view.tricks if trick.led is suit), None)


def wins(view, card):
    return card.beats(view.trick.best, view.trump)


def is_lowest(view, card):
    return card == held(view, card.suit)[-1]


def partner_wins(view):
    return view.trick.winner is view.seat.partner


def is_longest(view, suit):
    return all(
        len(held(view, suit)) >= len(held(view, c.suit)) for c in view.hand if c.suit is not view.trump
    )


WHAT_THE_REASON_CLAIMS = {
    "lead_last_trumps": lambda view, card: held(view, view.trump) == list(view.hand),
    "return_trumps": lambda view, card: (
        card.suit is view.trump and opener(view, card.suit) is view.seat.partner
    ),
    "cash_for_the_game": is_master,
    "return_suit": lambda view, card: opener(view, card.suit) is view.seat.partner,
    "continue_own_suit": lambda view, card: opener(view, card.suit) is view.seat and is_master(view, card),
    "run_suit": lambda view, card: is_master(view, card) and not held(view, view.trump),
    "cash_master": is_master,
    "lead_singleton": lambda view, card: held(view, card.suit) == [card] and held(view, view.trump),
    "give_ruff": lambda view, card: card.suit is not view.trump and opener(view, card.suit),
    "trumps_from_four": lambda view, card: card.suit is view.trump and len(held(view, card.suit)) >= 4,
    "draw_last_trump": lambda view, card: card.suit is view.trump and is_master(view, card),
    "draw_two_for_one": lambda view, card: (
        card.suit is view.trump and Reading(view).lacks(view.seat.partner, card.suit)
    ),
    "open_the_hand": lambda view, card: (
        not view.plays and (is_longest(view, card.suit) or len(held(view, view.trump)) >= 5)
    ),
    "ruff_while_you_can": lambda view, card: wins(view, card) and len(held(view, view.trump)) <= 2,
    "finesse_over_opener": lambda view, card: (
        wins(view, card) and opener(view, card.suit) is view.seat.after(3)
    ),
    "overtake_to_run": lambda view, card: (
        partner_wins(view) and wins(view, card) and is_master(view, held(view, card.suit)[0])
    ),
    "cannot_win": lambda view, card: (
        is_lowest(view, card) and not any(wins(view, c) for c in view.legal_cards)
    ),
    "take_master": lambda view, card: is_master(view, card) and wins(view, card) and opener(view, card.suit),
    "second_hand_low": lambda view, card: len(view.trick.cards) == 1 and is_lowest(view, card),
    "leave_it_to_partner": lambda view, card: partner_wins(view) and is_lowest(view, card),
    "third_hand_high": lambda view, card: len(view.trick.cards) == 2 and wins(view, card),
    "win_cheaply": lambda view, card: card == min(each for each in view.legal_cards if wins(view, each)),
    "ruff": lambda view, card: card.suit is view.trump and wins(view, card) and not partner_wins(view),
    "ruff_for_partner": lambda view, card: card.suit is view.trump and partner_wins(view),
    "discard": lambda view, card: card.suit not in (view.trump, view.trick.led) and is_lowest(view, card),
}


@pytest.mark.parametrize("name", WHAT_THE_REASON_CLAIMS)
def test_the_reason_given_is_true(name):
    chosen = [(view, card) for view, (card, rule) in decisions() if rule.name == name]
    assert chosen
    assert [(view, card) for view, card in chosen if not WHAT_THE_REASON_CLAIMS[name](view, card)] == []


def test_every_rule_decides_some_card_of_ordinary_play():
    places = ("SECOND_HAND", "THIRD_HAND", "FOURTH_HAND")
    rules = {rule for module in (following, void) for place in places for rule in getattr(module, place)}
    used = {decision.rule for _, decision in decisions()}
    assert used >= {*rules, *leading.LEADS, following.call_for_trumps}


def test_every_maxim_bears_on_some_cards_and_not_on_others():
    leads, throws = [], []
    for view, (_, rule) in decisions()[::3]:
        reading = Reading(view)
        if not view.trick.cards:
            leads += [lead_maxims.Lead(reading, card) for card in view.hand]
        elif rule is discarding.discard:
            throws += [discarding.Discard(reading, reading.mine[suit][-1]) for suit in reading.plain_suits]
    for maxims, options in [
        (lead_maxims.ANY_SUIT + lead_maxims.PLAIN_SUIT + lead_maxims.TRUMPS, leads),
        (discarding.DISCARDS, throws),
    ]:
        constant = [
            maxim.saying for maxim in maxims if len({bool(maxim.applies(each)) for each in options}) < 2
        ]
        assert set(constant) <= {"Lead no trump without a reason."}


def test_it_finesses_for_the_most_tricks_but_not_when_one_trick_is_the_game():
    plays = "SA S2 S3 S4 SK S5 S6 S7 SQ S8 S9 ST CA C2 C3 C4 CK C5 C6 C7 D2 D3 DA D4 H5 H2"
    assert [decide(position(".AQ4.765.8", plays, trump=None)).card] == cards("HQ")
    assert [decide(position(".AQ4.765.8", plays, trump=None, score=(0, 0))).card] == cards("HQ")
    card, rule = decide(position(".AQ4.765.8", plays, trump=None, score=(4, 4)))
    assert ([card], rule.name) == (cards("HA"), "take_the_deciding_trick")


def test_it_cashes_the_tricks_that_save_the_game():
    # The opponents have five tricks and need nine. South has two, and three more will stop them.
    plays = "SA S2 S3 S4 SK S5 S6 S7 SQ S8 S9 ST CA C2 C3 C4 CK C5 C6 C7 D2 DA D3 D4 DK D5 D6 D7"
    view = position(".A432.QJ.", plays, trump=None, score=(0, 2))
    assert decide(view).rule.name == "cash_for_the_game"
    assert decide(position(".A432.QJ.", plays, trump=None, score=(0, 0))).rule.name != "cash_for_the_game"


def test_it_refuses_to_play_out_of_turn():
    view = position("432.K987.876.654")
    with pytest.raises(IllegalPlay, match="not North's turn"):
        decide(View(Seat.NORTH, view.dealer, view.trump, view.hand))


def test_it_keeps_its_ace_off_an_honour_that_the_next_seat_will_ruff():
    assert [decide(position("432.A9.5432.432", "HK H2 D6 H3 HQ")).card] == cards("H9")


def test_of_two_last_winners_it_keeps_the_one_that_can_be_led_to():
    checked = 0
    for view, (card, rule) in decisions():
        if (
            rule.name == "discard"
            and len(view.hand) == 2
            and all(c.suit is not view.trump for c in view.hand)
        ):
            live = [each for each in view.hand if any(other.suit is each.suit for other in view.unseen)]
            if len(live) == 1 and is_master(view, live[0]):
                assert card != live[0], view
                checked += 1
    assert checked


def led_master(view):
    return view.trick.cards and view.trick.best == view.trick.cards[0] and is_master(view, view.trick.best)


def is_live(view, suit):
    return any(card.suit is suit for card in view.unseen)


def ruffs_partners_master(view, card):
    return led_master(view) and partner_wins(view) and wins(view, card) and card.suit is not view.trick.led


def lets_their_master_win(view, card):
    can_ruff = led_master(view) and not partner_wins(view) and any(wins(view, c) for c in view.legal_cards)
    return can_ruff and is_live(view, view.trick.led) and card.suit not in (view.trump, view.trick.led)


def underleads_the_master_of_nothing_but_trumps(view, card):
    has_only_trumps = not view.trick.cards and held(view, view.trump) == list(view.hand)
    return has_only_trumps and is_master(view, view.hand[0]) and not is_master(view, card)


def leads_a_master_that_was_just_ruffed(view, card):
    if (
        view.trick.cards
        or card.suit is view.trump
        or not is_master(view, card)
        or not is_live(view, card.suit)
    ):
        return False
    ruffers = [t.winner for t in view.tricks[-2:] if t.led is card.suit and t.best.suit is view.trump]
    return any(seat.side is not view.seat.side for seat in ruffers) and not Reading(view).trumps_seem_drawn


@pytest.mark.parametrize(
    "groan",
    [
        ruffs_partners_master,
        lets_their_master_win,
        underleads_the_master_of_nothing_but_trumps,
        leads_a_master_that_was_just_ruffed,
    ],
)
def test_it_plays_no_card_that_makes_a_partner_groan(groan):
    """Unless the score asks for it, or every suit is as bad."""
    tempted = []
    for view, (card, _) in decisions():
        bad = [each for each in view.legal_cards if groan(view, each)]
        spared = [each for each in view.legal_cards if each.suit not in {each.suit for each in bad}]
        if (
            not view.stakes
            and bad
            and (spared if groan is leads_a_master_that_was_just_ruffed else len(bad) < len(view.legal_cards))
        ):
            tempted.append((view, card))
    assert tempted
    assert [(view, card) for view, card in tempted if groan(view, card)] == []
