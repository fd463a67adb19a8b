"""Everything besides tables that a step may read.

Each read is recorded with a digest of what came back. That is how the cache knows when the step must run again,
so a step must not read settings or users' files in any other way.
"""

from collections.abc import Callable, Iterable
from operator import attrgetter
from pathlib import Path
from types import SimpleNamespace
from typing import Any, Generic, TypeVar, cast

from wordworks.reading.fields import Group
from wordworks.support.digest import digest, file_digest
from wordworks.support.locations import SQL
from wordworks.warehouse.steps import Outcome
from wordworks.warehouse.warehouse import Warehouse

T = TypeVar("T")


class Value(Generic[T]):
    """Declares an attribute of a scope that its steps may read."""

    def __set_name__(self, _owner: type, name: str) -> None:
        self._name = name

    def __set__(self, scope: "Inputs", value: T) -> None:
        setattr(scope.values, self._name, value)

    def __get__(self, scope: "Inputs", _owner: type) -> T:
        return cast(T, scope.value_at(self._name))


class _Recorder:
    """Stands in for a Group, so that a step depends only on the attributes that it reads."""

    def __init__(self, scope: "Inputs", path: str) -> None:
        self._scope, self._path = scope, path

    def __getattr__(self, attribute: str) -> Any:
        return self._scope.value_at(f"{self._path}.{attribute}")


class Inputs:
    def __init__(self, warehouse: Warehouse, name: str) -> None:
        self.warehouse, self.name = warehouse, name
        self.values = SimpleNamespace()
        self._outcomes: dict[str, Outcome] = {}
        warehouse.scopes[name] = self

    def value_at(self, path: str) -> Any:
        is_group = isinstance(attrgetter(path)(self.values), Group)
        return _Recorder(self, path) if is_group else self._read("value", path)

    def files(self, name: str) -> list[Path]:
        """The file of this name in each layer that has one, the site's last."""
        return cast(list[Path], self._read("layers", name))

    def named_file(self, name: str) -> Path:
        """A path from the settings. The file may be missing."""
        return cast(Path, self._read("named", name))

    def own_file(self, name: str) -> Path:
        """A file of the site's own folder. It may be missing."""
        return cast(Path, self._read("own", name))

    def listing(self, folder: str) -> list[Path]:
        """The files in one of the site's own folders."""
        return cast(list[Path], self._read("listing", folder))

    def sql_text(self, name: str) -> str:
        return cast(str, self._read("sql", name))

    def warn(self, *warnings: str) -> None:
        """They are repeated whenever the step is reused."""
        self.warehouse.steps.record.warnings.extend(warnings)

    def cached(self, name: str, compute: Callable[[], T]) -> T:
        """Runs `compute` as a step, unless nothing that it read last time has changed."""
        steps, step = self.warehouse.steps, f"{self.name}: {name}"
        if name not in self._outcomes:
            self._outcomes[name] = steps.recall(step) or steps.run(step, compute)
        steps.record.inputs.update({tuple(read): found for *read, found in self._outcomes[name].inputs})
        return cast(T, self._outcomes[name].value)

    def probe(self, way: str, name: str) -> str | None:
        """The digest that a read would record now. None if there is no longer any such thing to read."""
        found = self._look(way, name)
        return found and found[1]

    def _read(self, way: str, name: str) -> Any:
        if (found := self._look(way, name)) is None:
            raise LookupError(f"{self.name} has no {way} {name}")
        self.warehouse.steps.record.inputs[self.name, way, name] = found[1]
        return found[0]

    def _look(self, way: str, name: str) -> tuple[Any, str] | None:
        """Something that a step reads, and a digest that changes whenever it does."""
        layers = self.warehouse.layers
        found: Any
        match way:
            case "layers":
                return layers.find(name), _files_digest(layers.find(name))
            case "named" | "own":
                found = layers.named(name) if way == "named" else layers.site / name
                return found, _files_digest([found])
            case "listing":
                found = sorted((layers.site / name).glob("[!.]*"))
            case "sql" if (SQL / name).is_file():
                found = (SQL / name).read_text(encoding="utf-8")
            case "value":
                try:
                    found = attrgetter(name)(self.values)
                except AttributeError:  # another site has a game of another kind under this id
                    return None
            case _:
                return None
        return found, digest(repr(found))


def _files_digest(paths: Iterable[Path]) -> str:
    """With the paths, because warnings name them."""
    return digest(*(f"{path} {path.is_file() and file_digest(path)}" for path in paths))
