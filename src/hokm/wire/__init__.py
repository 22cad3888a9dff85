"""What a server sends to its clients: views, events and errors, as JSON."""

import json
from importlib.resources import files
from typing import Any

from hokm.errors import HokmError, quote
from hokm.wire import events
from hokm.wire.decoding import decode_view
from hokm.wire.encoding import encode
from hokm.wire.events import Event
from hokm.wire.history import events_for

__all__ = ["Event", "decode_view", "encode", "events", "events_for", "schema"]

_KINDS = ("view", "event", "error", "opening", "record")


def schema(kind: str | None = None) -> dict[str, Any]:
    """The JSON Schema of a "view", "event", "error", "opening" or "record", or of any of them."""
    if kind is not None and kind not in _KINDS:
        raise HokmError(
            "bad_option", f"{quote(kind)} has no schema; give one of {', '.join(_KINDS)}"
        )
    whole: dict[str, Any] = json.loads((files(__name__) / "schema.json").read_bytes())
    return whole if kind is None else whole | {"oneOf": [{"$ref": f"#/$defs/{kind}"}]}
