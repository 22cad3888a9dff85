"""The base of the immutable values that are made on every move.

A frozen dataclass pays for a guarded store on each field, which would be most of a move's cost.
A `Value` is filled in as an unguarded draft and then sealed by taking on its real class.
"""

from collections.abc import Callable
from operator import attrgetter
from typing import Any, ClassVar, NoReturn, Self

_BUILDERS = """
def _make({fields}):
    new = Draft()
    {store}
    new.__class__ = cls
    return new

def _replace(self, {optional_fields}):
    new = Draft()
    {store_or_copy}
    new.__class__ = cls
    return new
"""


class Frozen:
    """Refuses every change, and so is its own copy."""

    __slots__ = ()

    def __setattr__(self, name: str, value: object) -> NoReturn:
        raise AttributeError(f"a {type(self).__name__} cannot be changed")

    def __delattr__(self, name: str) -> NoReturn:
        raise AttributeError(f"a {type(self).__name__} cannot be changed")

    def __copy__(self) -> Self:
        return self

    def __deepcopy__(self, memo: object) -> Self:
        return self


class Value(Frozen):
    """Compared, hashed and pickled by the fields in its `__slots__`.

    As on a named tuple, `Kind._make` builds one from its fields and `value._replace` from another.
    Neither checks anything, so they are for the library alone.
    """

    __slots__ = ()
    _fields: ClassVar[tuple[str, ...]]
    _contents: ClassVar[Callable[[Any], object]]
    _make: ClassVar[Callable[..., Self]]
    _replace: ClassVar[Callable[..., Self]]

    def __init_subclass__(cls) -> None:
        fields: tuple[str, ...] = vars(cls).get("__slots__", ())
        if not fields:
            return
        unguarded = ("__new__", "__init__", "__setattr__", "__delattr__")
        members = {name: getattr(object, name) for name in unguarded}
        draft = type(f"{cls.__name__}Draft", (cls,), {"__slots__": (), **members})
        source = _BUILDERS.format(
            fields=", ".join(fields),
            optional_fields=", ".join(f"{name}=..." for name in fields),
            store="; ".join(f"new.{name} = {name}" for name in fields),
            store_or_copy="; ".join(f"new.{f} = self.{f} if {f} is ... else {f}" for f in fields),
        )
        scope: dict[str, Any] = {"Draft": draft, "cls": cls}
        exec(source, scope)
        cls._fields, cls._contents = fields, attrgetter(*fields)
        cls._make, cls._replace = scope["_make"], scope["_replace"]

    def __eq__(self, other: object) -> bool:
        kind = type(self)
        if type(other) is not kind:
            return NotImplemented
        return kind._contents(self) == kind._contents(other)

    def __hash__(self) -> int:
        return hash(type(self)._contents(self))

    def __reduce__(self) -> tuple[Any, ...]:
        return _restore, (type(self), *(getattr(self, name) for name in self._fields))

    def __repr__(self) -> str:
        fields = ", ".join(f"{name}={getattr(self, name)!r}" for name in self._fields)
        return f"{type(self).__name__}({fields})"


def _restore(kind: type[Value], *fields: object) -> Value:
    return kind._make(*fields)
