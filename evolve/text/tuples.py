"""`NamedTuple` without `typing`, whose import would add a tenth to the time of a hook."""

from collections import namedtuple

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import NamedTuple
else:

    class _FromAnnotations(type):
        def __new__(cls, name, bases, namespace):
            if not bases:
                return super().__new__(cls, name, bases, namespace)
            fields = type(name, (), namespace).__annotations__
            defaults = [namespace.pop(field) for field in fields if field in namespace]
            namespace |= {"__annotations__": fields, "__slots__": ()}
            return type(name, (namedtuple(name, fields, defaults=defaults),), namespace)

    class NamedTuple(metaclass=_FromAnnotations):
        pass


__all__ = ["NamedTuple"]
