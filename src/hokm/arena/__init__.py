"""Bot against bot on the same deals: which is better, by how much, and where they differ."""

from hokm.errors import needs_extra

with needs_extra("sim"):
    from hokm.arena.comparing import compare
    from hokm.arena.results import Comparison, Gap

__all__ = ["Comparison", "Gap", "compare"]
