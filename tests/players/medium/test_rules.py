import json
from functools import cache

import pytest

from tests.players.medium.facts import (
    decisions,
    held,
    is_longest,
    is_lowest,
    is_master,
    opener,
    partner_wins,
    wins,
)
from tests.players.positions import cards, position
from whist import IllegalPlay, Seat, View
from whist.players.medium import decide, following, leading, void
from whist.players.medium.model import WEIGHTS
from whist.players.medium.player import MODELS, apply_rules
from whist.players.medium.situation import Situation

WHAT_THE_REASON_CLAIMS = {
    "lead_last_trumps": lambda view, card: held(view, view.trump) == list(view.hand),
    "return_trumps": lambda view, card: (
        card.suit is view.trump and opener(view, card.suit) is view.seat.partner
    ),
    "cash_for_the_game": is_master,
    "return_suit": lambda view, card: opener(view, card.suit) is view.seat.partner,
    "cashes_in_time": is_master,
    "singleton": lambda view, card: held(view, card.suit) == [card],
    "gives_partner_a_ruff": lambda view, card: card.suit is not view.trump and not is_master(view, card),
    "long_suit": lambda view, card: len(held(view, card.suit)) >= 5,
    "top_of_sequence": lambda view, card: (
        sum(other.beats(card, None) for other in view.unseen) <= 2 and len(held(view, card.suit)) > 1
    ),
    "protects_winners": lambda view, card: (
        card.suit is view.trump and any(is_master(view, c) for c in view.hand if c.suit is not view.trump)
    ),
    "open_the_hand": lambda view, card: (
        not view.plays and (is_longest(view, card.suit) or len(held(view, view.trump)) >= 5)
    ),
    "cover_an_honour": lambda view, card: wins(view, card) and view.trick.cards[0].rank > 10,
    "covers_honour": lambda view, card: wins(view, card) and view.trick.cards[0].rank > 10,
    "overtake_to_run": lambda view, card: (
        partner_wins(view) and wins(view, card) and is_master(view, held(view, card.suit)[0])
    ),
    "cannot_win": lambda view, card: (
        is_lowest(view, card) and not any(wins(view, c) for c in view.legal_cards)
    ),
    "takes_master": lambda view, card: is_master(view, card) and wins(view, card),
    "second_hand_low": lambda view, card: len(view.trick.cards) == 1 and is_lowest(view, card),
    "leave_it_to_partner": lambda view, card: partner_wins(view) and is_lowest(view, card),
    "third_hand_high": lambda view, card: len(view.trick.cards) == 2 and wins(view, card),
    "win_cheaply": lambda view, card: card == min(each for each in view.legal_cards if wins(view, each)),
    "ruff": lambda view, card: card.suit is view.trump and wins(view, card) and not partner_wins(view),
    "ruff_gains_trick": lambda view, card: card.suit is view.trump and wins(view, card),
    "needless_ruff": lambda view, card: card.suit is not view.trump and bool(held(view, view.trump)),
    "spare_long_card": lambda view, card: is_lowest(view, card) and not held(view, view.trump),
    "shortens_worthless_suit": lambda view, card: not is_master(view, held(view, card.suit)[0]),
}


@pytest.mark.parametrize("name", WHAT_THE_REASON_CLAIMS)
def test_the_reason_given_is_true(name):
    chosen = [(view, card) for view, (card, rule) in decisions() if rule.name == name]
    assert chosen
    assert [(view, card) for view, card in chosen if not WHAT_THE_REASON_CLAIMS[name](view, card)] == []


def test_every_rule_decides_some_card_of_ordinary_play():
    lists = (leading.RULES, *following.RULES_BY_PLACE.values(), *void.RULES_BY_PLACE.values())
    used = {apply_rules(view).rule for view, _ in decisions()}
    assert used >= {*(rule for rules in lists for rule in rules), following.call_for_trumps}


@cache
def modelled(rule):
    """Each decision that `rule` left to a model, with every candidate card's features by name."""
    (model, candidates), found = MODELS[rule], []
    names = [feature.name for feature in model.features]
    for view, decision in decisions():
        if apply_rules(view).rule is rule:
            situation = Situation(view)
            measures = {card: model.measures(situation, card) for card in candidates(situation)}
            found.append((decision, {c: dict(zip(names, row, strict=True)) for c, row in measures.items()}))
    return found


weighing_rules = pytest.mark.parametrize(
    "rule",
    [leading.weigh_the_leads, following.weigh_the_suit, void.ruff_or_throw],
    ids=lambda rule: rule.name,
)


@weighing_rules
def test_every_feature_has_one_weight_with_the_sign_that_its_advice_implies(rule):
    model, _ = MODELS[rule]
    stored = json.loads(WEIGHTS.read_text("utf-8"))[model.name]
    assert list(stored) == [feature.name for feature in model.features]
    assert [feature.name for feature in model.features if stored[feature.name] * feature.sign <= 0] == []


@pytest.mark.slow
@weighing_rules
def test_every_feature_tells_some_cards_apart_and_runs_from_0_to_1(rule):
    for feature in MODELS[rule][0].features:
        found = {row[feature.name] for _, cards in modelled(rule) for row in cards.values()}
        assert -0.01 < min(found) < max(found) < 1.01, feature.name


@weighing_rules
def test_a_feature_given_as_the_reason_favours_the_card_over_another(rule):
    signs = {feature.name: feature.sign for feature in MODELS[rule][0].features}
    named = [(card, reason.name, cards) for (card, reason), cards in modelled(rule) if reason.name in signs]
    assert len(named) > len(modelled(rule)) / 3
    for card, name, rows in named:
        assert (rows[card][name] > 0.5) == (signs[name] > 0)
        if name != "return_suit":
            assert any(signs[name] * (rows[card][name] - row[name]) > 0 for row in rows.values())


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


def test_of_two_last_winners_it_keeps_the_one_that_can_be_led_to():
    checked = 0
    for view, (card, _) in decisions():
        is_discard = view.trick.cards and all(c.suit not in (view.trump, view.trick.led) for c in view.hand)
        if is_discard and len(view.hand) == 2:
            live = [each for each in view.hand if any(other.suit is each.suit for other in view.unseen)]
            if len(live) == 1 and is_master(view, live[0]):
                assert card != live[0], view
                checked += 1
    assert checked
