"""Starts a game, and applies a move once the rules have checked it."""

from hokm.engine.game import apply, new_game, resign, rewind

__all__ = ["apply", "new_game", "resign", "rewind"]
