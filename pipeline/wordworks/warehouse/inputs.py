"""Everything besides tables that a piece of work may read.

Each read is noted with a digest of what came back. That is how the cache knows when the work must be done again,
so work must not read settings or users' files in any other way.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any, TypeVar, cast

from wordworks.support.digest import digest, file_digest
from wordworks.support.locations import SQL
from wordworks.warehouse.memory import Outcome
from wordworks.warehouse.warehouse import Warehouse

T = TypeVar("T")


class Inputs:
    def __init__(
        self, warehouse: Warehouse, name: str, folders: Sequence[Path], values: Mapping[str, Any]
    ) -> None:
        self.warehouse = warehouse
        self.name = name
        self._folders = folders
        self._values = dict(values)
        self._outcomes: dict[str, Outcome] = {}
        warehouse.scopes[name] = self

    def settings(self, _model: type[T]) -> T:
        return cast(T, Noted(self, "settings"))

    def given(self, name: str) -> Any:
        """One of the scope's values, or with a dot, one of its attributes."""
        return self._read("value", name)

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

    @property
    def checks(self) -> list[Path]:
        """Of two with one name, the later folder's counts."""
        paths = (path for folder in self._folders for path in sorted(folder.glob("checks/*.sql")))
        return list({path.name: path for path in paths}.values())

    def remark(self, text: str) -> None:
        """A warning for the maintainer. It is repeated whenever the work is reused."""
        self.warehouse.memory.note_remark(text)

    def remembered(self, name: str, compute: Callable[[], T]) -> T:
        """The result of `compute`, from the cache if nothing that it reads has changed. It must suit JSON."""
        memory, work = self.warehouse.memory, f"{self.name}: {name}"
        if name not in self._outcomes:
            self._outcomes[name] = memory.recall(work) or memory.run(work, compute)
        for each in self._outcomes[name].inputs:
            memory.note_input(*each)
        return cast(T, self._outcomes[name].value)

    def computed_from(self, data: T, name: str, compute: Callable[[T], Any]) -> Any:
        """The same for a slow function of `data` alone, which a changed table may well leave as it was."""
        memory, work = self.warehouse.memory, f"{self.name}: {name}"
        self._values[name] = data
        return (memory.recall(work) or memory.run(work, lambda: compute(self.given(name)))).value

    def remembered_file(self, name: str, write: Callable[[Path], object]) -> Path:
        """The same for a file that `write` makes."""
        memory, work = self.warehouse.memory, f"{self.name}: {name}"

        def compute() -> str:
            memory.note_file(checksum := memory.cache.add(write))
            return checksum

        if not (path := memory.cache.file(self.remembered(name, compute))):
            self._outcomes[name] = memory.run(work, compute)
            path = memory.cache.file(self._outcomes[name].value)
        return cast(Path, path)

    def probe(self, way: str, name: str) -> str | None:
        """The digest that a read would note now. None if there is no longer any such thing to read."""
        found = self._look(way, name)
        return found and found[1]

    def _read(self, way: str, name: str) -> Any:
        if (found := self._look(way, name)) is None:
            raise LookupError(f"{self.name} has no {way} {name}")
        self.warehouse.memory.note_input(self.name, way, name, found[1])
        return found[0]

    def _look(self, way: str, name: str) -> tuple[Any, str] | None:
        """Something that work reads, and a digest that changes whenever it does."""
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
            case "value" if name.partition(".")[0] in self._values:
                first, *attributes = name.split(".")
                found = self._values[first]
                for attribute in attributes:
                    if not hasattr(found, attribute):
                        return None
                    found = getattr(found, attribute)
            case _:
                return None
        return found, digest(repr(found))


class Noted:
    """Stands in for one of a scope's values, so that work depends only on the attributes that it reads."""

    def __init__(self, inputs: Inputs, name: str) -> None:
        self._inputs, self._name = inputs, name

    def __getattr__(self, attribute: str) -> Any:
        return self._inputs.given(f"{self._name}.{attribute}")


def _files_digest(paths: Iterable[Path]) -> str:
    """With the paths, because warnings name them."""
    return digest(*(f"{path} {path.is_file() and file_digest(path)}" for path in paths))
