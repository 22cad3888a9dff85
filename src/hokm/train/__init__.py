"""Self-play training of the networks behind `neural` and `search`. It needs PyTorch."""

from hokm.errors import needs_extra

with needs_extra("train"):
    from hokm.train.run import Plan, train

__all__ = ["Plan", "train"]
