import subprocess
import sys

import numpy as np
import pytest

from hokm import Rules, arena, bots
from hokm.batch import Batch
from hokm.bots.network import features, model
from hokm.bots.network.slots import Frame
from tests.tabletop import refused

pytestmark = pytest.mark.full


def test_a_little_training_beats_the_basic_bot(tmp_path):
    from hokm.train import Plan, train

    weights = train(Plan(hands=60_000), tmp_path, progress=False)
    trained = bots.get("neural", weights=weights)
    result = arena.compare(trained, "basic", 3000, seed=1)
    assert result.interval[0] > 0.5, result


@pytest.mark.parametrize("players", [2, 3])
def test_a_run_that_is_stopped_resumes_to_the_same_weights(players, tmp_path, monkeypatch):
    from hokm.train import Plan, run, train

    monkeypatch.setattr(run, "HANDS_A_ROUND", 64)
    monkeypatch.setattr(run, "_ROUNDS_A_CHECKPOINT", 2)
    plan, one_round, played = Plan(players, hands=5 * 64), run._one_round, []
    whole = model.load(train(plan, tmp_path / "whole", progress=False))

    def interrupted_once(plan, number, *rest):
        played.append(number)
        if played == [0, 1, 2, 3]:
            raise KeyboardInterrupt
        one_round(plan, number, *rest)

    monkeypatch.setattr(run, "_one_round", interrupted_once)
    with pytest.raises(KeyboardInterrupt):
        train(plan, tmp_path / "parts", progress=False)
    parts = model.load(train(plan, tmp_path / "parts", progress=False))
    assert played == [0, 1, 2, 3, 2, 3, 4]
    assert all((whole.weights[name] == each).all() for name, each in parts.weights.items())


def test_a_checkpoint_of_another_plan_or_a_damaged_one_is_left_alone(tmp_path):
    from hokm.train import Plan, train

    train(Plan(hands=1), tmp_path, progress=False)
    checkpoint = tmp_path / "players4.checkpoint"
    saved = checkpoint.read_bytes()
    with pytest.raises(ValueError, match="another plan"):
        train(Plan(hands=1, seed=2), tmp_path)
    with pytest.raises(ValueError, match="another plan"):
        train(Plan(hands=1), tmp_path, start=checkpoint.with_suffix(".npz"))
    train(Plan(np.int64(4), np.int64(1), np.int64(0)), tmp_path, progress=False)
    assert checkpoint.read_bytes() == saved
    for damaged in b"", b"text", saved[:5000]:
        checkpoint.write_bytes(damaged)
        with refused("bad_record"):
            train(Plan(hands=1), tmp_path)


def test_pytorch_and_numpy_compute_the_same_network():
    import torch

    from hokm.train.learner import TorchLayers

    network, batch = model.network_for(4), Batch.deal(20, Rules(), seed=1)
    for _ in range(11):
        batch.step(bots.neural.choose_many(batch.views))
    inputs = features.for_policy(Frame.of(batch.views, np.arange(20)))
    tensors = {name: torch.from_numpy(each) for name, each in network.weights.items()}
    in_torch = model.think(TorchLayers(tensors, torch.float32), inputs).scores().numpy()
    assert in_torch == pytest.approx(model.think(network, inputs).scores(), abs=1e-3)


def test_the_command_trains_shows_progress_and_refuses_a_bad_plan(tmp_path):
    def hokm_train(*arguments):
        command = [sys.executable, "-m", "hokm", "train", "--out", tmp_path, *arguments]
        return subprocess.run(command, capture_output=True, text=True, encoding="utf-8")

    done = hokm_train("--hands", "1000", "--players", "3")
    assert done.stdout.strip() == str(tmp_path / "players3.npz")
    assert "1024/1024" in done.stderr
    refusal = hokm_train("--crowd", "2")
    assert (refusal.returncode, len(refusal.stderr.splitlines())) == (2, 1)
