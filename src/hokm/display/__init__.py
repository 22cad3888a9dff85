"""Pictures, tables and widgets. Only the widgets need more than the standard library."""

from hokm.display.pictures import svg
from hokm.display.shapes import Picture

__all__ = ["Picture", "svg"]
