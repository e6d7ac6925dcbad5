"""These need the `train` extra: run them with `pytest tests/training_extra`."""

import csv
from random import Random

import numpy as np
import pytest

from whist import Game, WhistError
from whist.cli.commands.train import train
from whist.lab.training.experience import duplicate, gather
from whist.lab.training.learner import BATCH, WARM_UP, Learner
from whist.lab.training.model import MIMIC, POLICY, Trainable
from whist.lab.training.run import Run
from whist.players.hard import Hard, weights
from whist.players.hard.choices import ChoiceGrid
from whist.players.hard.features import Observations
from whist.players.hard.network import Network
from whist.players.hard.styles import Style


@pytest.fixture(scope="module")
def record():
    return gather(weights.load().policy, 200, np.random.default_rng(1))


def test_pytorch_and_numpy_agree(record):
    policy, observed = Trainable(POLICY, np.random.default_rng(1)), Observations(record.rows[:, 9])
    grid = ChoiceGrid(observed.choices, observed.roles())
    trained, played = (
        each.score(each.encode(observed.policy_inputs()), grid) for each in (policy, policy.for_play())
    )
    assert trained.detach().numpy() == pytest.approx(played, abs=1e-5)


def test_16_bit_layers_agree_with_32_bit_ones(record):
    observed, found = Observations(record.rows[:, 9]), []
    grid = ChoiceGrid(observed.choices, observed.roles())
    for in_16_bits in (False, True):
        policy = Trainable(POLICY, np.random.default_rng(1), weights.load().policy, in_16_bits)
        scores = policy.score(policy.encode(observed.policy_inputs()), grid)
        scores.log_softmax(dim=0)[0].sum().backward()
        found.append([scores.clamp(min=-99), *(policy.weights[name].grad for name in ("suit", "whole_bias"))])
    for exact, rough in zip(*found, strict=True):
        assert (exact - rough).norm() < 0.08 * exact.norm()


def test_narrower_and_shallower_weights_start_a_run_with_their_own_play(record):
    observed, rng = Observations(record.rows[:, 9]), np.random.default_rng(2)
    grid = ChoiceGrid(observed.choices, observed.roles())
    narrow = Trainable(MIMIC, rng).for_play()
    shallow = Network({name: each for name, each in narrow.weights.items() if "card_again" not in name})
    silent = Network(
        narrow.weights | {name: 0 * narrow.weights[name] for name in ("card_again", "card_again_bias")}
    )
    for old, playing_as in ((narrow, narrow), (shallow, silent)):
        started = Trainable({name: POLICY[name] for name in MIMIC}, rng, old).for_play()
        before, after = (
            each.score(each.encode(observed.policy_inputs()), grid) for each in (playing_as, started)
        )
        assert after == pytest.approx(before, abs=1e-5)
    shipped = weights.load()
    with pytest.raises(WhistError, match="do not fit"):
        Learner(1, shipped._replace(policy=shipped.critic))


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
