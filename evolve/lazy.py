"""A package's public names, loaded on first use: hooks and commands import packages that they barely need."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Mapping


def exports(package: str, modules: "Mapping[str, str]") -> "Callable[[str], object]":
    """A `__getattr__` for the package, given the module in it that has each name."""

    def load(name: str) -> object:
        from importlib import import_module

        if name not in modules:
            raise AttributeError(f"module {package!r} has no attribute {name!r}")
        return getattr(import_module(f"{package}.{modules[name]}"), name)

    return load
