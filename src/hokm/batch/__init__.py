"""Thousands of hands in step, as NumPy arrays, under the same rules as the engine."""

from hokm.errors import needs_extra

with needs_extra("sim"):
    from hokm.batch.hands import ArrayBot, Batch, shuffled_decks
    from hokm.batch.masks import ACTIONS, from_indices, mask_of_move, to_bools, to_indices, to_move
    from hokm.batch.tables import Tables, Views

__all__ = [
    "ACTIONS",
    "ArrayBot",
    "Batch",
    "Tables",
    "Views",
    "from_indices",
    "mask_of_move",
    "shuffled_decks",
    "to_bools",
    "to_indices",
    "to_move",
]
