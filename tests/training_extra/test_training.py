"""These need the `train` extra: run them with `pytest tests/training_extra`."""

import csv
from random import Random

import numpy as np
import pytest

from tests.players.positions import ordinary_views
from whist import Game, WhistError
from whist.cli.commands.train import train
from whist.lab.training import manners, sparring
from whist.lab.training.experience import duplicate, gather
from whist.lab.training.learner import BATCH, WARM_UP, Learner
from whist.lab.training.model import MIMIC, POLICY, Trainable
from whist.lab.training.run import Run
from whist.players.conventions import Convention, guidance
from whist.players.counting import Count
from whist.players.hard import Hard, weights
from whist.players.hard import position as at
from whist.players.hard.features import Sight
from whist.players.hard.history import History
from whist.players.hard.menu import Menu
from whist.players.hard.network import Network
from whist.players.hard.styles import Style


@pytest.fixture(scope="module")
def record():
    return gather(weights.load().policy, 200, np.random.default_rng(1))


def test_every_style_plays_legal_cards(record):
    rows = record.rows.reshape(-1, at.COLUMNS)
    legal = at.playable(at.Batch(rows))
    assert set(record.company.flat) == set(Style)
    assert (legal >> record.cards.reshape(-1) & 1).all()
    for cards in sparring.advise(rows)[:2]:
        assert (np.bitwise_count(cards) == 1).all()
        assert (cards & legal).all()


def test_pytorch_and_numpy_agree(record):
    policy, sight = Trainable(POLICY, np.random.default_rng(1)), Sight(record.rows[:, 9])
    menu = Menu(sight.choices, sight.roles())
    trained, played = (each.score(each.read(sight.own()), menu) for each in (policy, policy.for_play()))
    assert trained.detach().numpy() == pytest.approx(played, abs=1e-5)


def test_16_bit_layers_agree_with_32_bit_ones(record):
    sight, found = Sight(record.rows[:, 9]), []
    menu = Menu(sight.choices, sight.roles())
    for in_16_bits in (False, True):
        policy = Trainable(POLICY, np.random.default_rng(1), weights.load().policy, in_16_bits)
        scores = policy.score(policy.read(sight.own()), menu)
        scores.log_softmax(dim=0)[0].sum().backward()
        found.append([scores.clamp(min=-99), *(policy.weights[name].grad for name in ("suit", "whole_bias"))])
    for exact, rough in zip(*found, strict=True):
        assert (exact - rough).norm() < 0.08 * exact.norm()


def test_narrower_and_shallower_weights_start_a_run_with_their_own_play(record):
    sight, rng = Sight(record.rows[:, 9]), np.random.default_rng(2)
    menu = Menu(sight.choices, sight.roles())
    narrow = Trainable(MIMIC, rng).for_play()
    shallow = Network({name: each for name, each in narrow.weights.items() if "suit_again" not in name})
    for old in (narrow, shallow):
        started = Trainable({name: POLICY[name] for name in MIMIC}, rng, old).for_play()
        before, after = (each.score(each.read(sight.own()), menu) for each in (old, started))
        assert after == pytest.approx(before, abs=1e-5)
    shipped = weights.load()
    with pytest.raises(WhistError, match="do not fit"):
        Learner(1, shipped._replace(policy=shipped.critic))


def test_the_mimic_plays_as_the_policy_does(record):
    sight, shipped = Sight(record.rows[:, :40].reshape(-1, at.COLUMNS)), weights.load()
    menu, real = Menu(sight.choices, sight.roles()), sight.choice_count > 1
    policy, mimic = (
        each.score(each.read(sight.own()), menu).argmax(0) for each in (shipped.policy, shipped.quick)
    )
    assert (policy == mimic)[real].mean(axis=0).min() > 0.85


def is_overlooked(view, convention):
    """Training lets any card be led from partner's void suit by the holder of its master."""
    count = Count(view)
    return convention is Convention.AVOID_PARTNERS_VOID and any(map(count.masters, view.voids(count.partner)))


def test_training_and_the_table_agree_on_the_conventions():
    fined = {Convention.TAKE_THE_TRICK: manners.TRICK, Convention.LEAVE_PARTNERS_WINNER: manners.TRICK}
    fined |= dict.fromkeys([Convention.RETURN_TRUMPS, Convention.SPARE_PARTNERS_TRUMPS], manners.TRUMP_LEAD)
    fined |= {
        Convention.AVOID_PARTNERS_VOID: manners.PARTNERS_VOID,
        Convention.RETURN_SUIT: manners.PARTNERS_SUIT,
    }
    agreed = {convention: [] for convention in fined}
    for view in ordinary_views():
        history = History(view)
        for convention, cards in guidance(view):
            if convention is Convention.OPENING_LEAD:
                assert manners.opening_leads(history.now)[0] == history.mask(cards)
            elif convention in fined and not is_overlooked(view, convention):
                breaking = manners.breaches(history.now)[:, 0]
                is_fined = breaking[fined[convention]] or breaking[manners.TRUMP_LEAD]
                agreed[convention].append(is_fined and not breaking[fined[convention]] & history.mask(cards))
    assert min(map(np.mean, agreed.values())) > 0.95


def test_a_little_training_gains_tricks():
    learner = Learner(seed=1)

    def strength():
        return duplicate(learner.networks.policy, Style.NETWORK, Style.BEGINNER, 300, seed=1).mean()

    before = strength()
    for _ in range(WARM_UP + 4):
        learner.learn(progress=0)
    assert strength() > before + 1


def test_a_stopped_or_lengthened_run_carries_on_to_the_same_weights(tmp_path, monkeypatch, capsys):
    monkeypatch.setattr("whist.lab.training.run.BATCHES_PER_SAVE", 1)
    train(tmp_path / "whole", 2 * BATCH, seed=3, rounds=2)
    next(Run(tmp_path / "stopped", 2 * BATCH, seed=3).train())
    assert Run(tmp_path / "stopped", 2 * BATCH, seed=3).hands_played == BATCH
    train(tmp_path / "stopped", 2 * BATCH, seed=3, rounds=1)
    train(tmp_path / "stopped", 2 * BATCH, seed=3, rounds=2)

    whole, stopped = (weights.load(tmp_path / name / "weights.npz") for name in ("whole", "stopped"))
    for one, other in zip(whole, stopped, strict=True):
        assert all(np.array_equal(values, other.weights[name]) for name, values in one.weights.items())
    curve = csv.DictReader((tmp_path / "stopped" / "curve.csv").read_text().splitlines())
    assert [int(point["hands"]) for point in curve] == [2 * BATCH, 4 * BATCH]
    assert "against beginners" in capsys.readouterr().out
    hand = Game.start(rng=Random(0)).hand
    assert Hard(4, stopped).choose(hand.view(hand.turn)) in hand.legal_cards
    with pytest.raises(WhistError, match="--seed 3"):
        Run(tmp_path / "stopped", 2 * BATCH, seed=4)


@pytest.mark.parametrize("content", [b"", b"not a checkpoint", b"PK\x03\x04 cut short"])
def test_a_damaged_checkpoint_is_named_and_kept(tmp_path, content):
    (tmp_path / "checkpoint.pt").write_bytes(content)
    with pytest.raises(WhistError, match="not a checkpoint"):
        Run(tmp_path, BATCH, seed=1)
    assert (tmp_path / "checkpoint.pt").read_bytes() == content


def test_a_start_that_is_not_a_file_of_weights_is_named(tmp_path):
    (tmp_path / "notes.npz").write_text("hello")
    with pytest.raises(WhistError, match="not a file of Hard's weights"):
        Run(tmp_path, BATCH, seed=1, start=tmp_path / "notes.npz")
