"""The kinds of game. Each folder here is one, and is found by its name: there is no list to add it to."""

import pkgutil
from collections.abc import Iterator
from importlib import import_module
from importlib.util import find_spec
from types import ModuleType


def kind_names() -> list[str]:
    return sorted(module.name for module in pkgutil.iter_modules(__path__) if module.ispkg)


def kind_modules(name: str) -> Iterator[ModuleType]:
    """The module of this name in each kind that has one."""
    paths = (f"{__name__}.{kind}.{name}" for kind in kind_names())
    return (import_module(path) for path in paths if find_spec(path))
