"""What a server sends to its clients: views, events and errors, as JSON."""

from hokm.wire import events
from hokm.wire.encoding import encode
from hokm.wire.events import Event
from hokm.wire.history import events_for

__all__ = ["Event", "encode", "events", "events_for"]
