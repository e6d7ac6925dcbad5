"""The play that training learns from, and its copy of the conventions. None of this needs PyTorch."""

import numpy as np
import pytest

from tests.players.positions import ordinary_views
from whist.lab.training import conventions, sparring
from whist.lab.training.experience import gather
from whist.players.conventions import Convention, guidance
from whist.players.counting import Count
from whist.players.hard import position as at
from whist.players.hard import weights
from whist.players.hard.choices import ChoiceGrid
from whist.players.hard.features import Observations
from whist.players.hard.history import History
from whist.players.hard.styles import Style


@pytest.fixture(scope="module")
def record():
    return gather(weights.load().policy, 200, np.random.default_rng(1))


@pytest.mark.slow
def test_every_style_plays_legal_cards(record):
    rows = record.rows.reshape(-1, at.COLUMNS)
    legal = at.playable(at.Batch(rows))
    assert set(record.seat_styles.flat) == set(Style)
    assert (legal >> record.cards.reshape(-1) & 1).all()
    for cards in sparring.advise(rows)[:2]:
        assert (np.bitwise_count(cards) == 1).all()
        assert (cards & legal).all()


@pytest.mark.slow
def test_the_mimic_plays_as_the_policy_does(record):
    observed, shipped = Observations(record.rows[:, :40].reshape(-1, at.COLUMNS)), weights.load()
    grid, real = ChoiceGrid(observed.choices, observed.roles()), observed.choice_count > 1
    policy, mimic = (
        each.score(each.encode(observed.policy_inputs()), grid).argmax(0)
        for each in (shipped.policy, shipped.mimic)
    )
    assert (policy == mimic)[real].mean(axis=0).min() > 0.85


def is_overlooked(view, convention):
    """Training lets any card be led from partner's void suit by the holder of its master."""
    count = Count(view)
    return convention is Convention.AVOID_PARTNERS_VOID and any(map(count.masters, view.voids(count.partner)))


@pytest.mark.slow
def test_training_and_the_table_agree_on_the_conventions():
    fined = {
        Convention.TAKE_THE_TRICK: conventions.TRICK,
        Convention.LEAVE_PARTNERS_WINNER: conventions.TRICK,
    }
    fined |= dict.fromkeys(
        [Convention.RETURN_TRUMPS, Convention.SPARE_PARTNERS_TRUMPS], conventions.TRUMP_LEAD
    )
    fined |= {
        Convention.AVOID_PARTNERS_VOID: conventions.PARTNERS_VOID,
        Convention.RETURN_SUIT: conventions.PARTNERS_SUIT,
    }
    agreed = {convention: [] for convention in fined}
    for view in ordinary_views():
        history = History(view)
        for convention, cards in guidance(view):
            if convention is Convention.OPENING_LEAD:
                assert conventions.opening_leads(history.now)[0] == history.mask(cards)
            elif convention in fined and not is_overlooked(view, convention):
                breaking = conventions.breaches(history.now)[:, 0]
                is_fined = breaking[fined[convention]] or breaking[conventions.TRUMP_LEAD]
                agreed[convention].append(is_fined and not breaking[fined[convention]] & history.mask(cards))
    assert min(map(np.mean, agreed.values())) > 0.95
