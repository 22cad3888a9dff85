"""Bot against bot on the same deals: which is better, by how much, and where they differ."""

from hokm.errors import needs_extra

with needs_extra("sim"):
    from hokm.arena.asking import BotError
    from hokm.arena.comparing import compare
    from hokm.arena.differing import Difference, Differences, Example, differences
    from hokm.arena.league import Standings, round_robin
    from hokm.arena.report import Report
    from hokm.arena.results import Comparison, Gap

__all__ = [
    "BotError",
    "Comparison",
    "Difference",
    "Differences",
    "Example",
    "Gap",
    "Report",
    "Standings",
    "compare",
    "differences",
    "round_robin",
]
