"""What all scopes share: one DuckDB connection in memory, the cache, and the sources."""

import re
from contextlib import ExitStack
from functools import cached_property
from typing import TYPE_CHECKING, Protocol, Self

from wordworks.reading.layers import Layers
from wordworks.sources.packages import Packages
from wordworks.support.digest import code_digest
from wordworks.support.errors import UserError
from wordworks.support.locations import cache_folder
from wordworks.support.progress import Progress
from wordworks.warehouse.cache import Cache
from wordworks.warehouse.steps import Steps

if TYPE_CHECKING:
    from duckdb import DuckDBPyConnection


WRITE_FAILURE = re.compile(r'"([^"]+)": (No space left on device|Disk quota exceeded|File too large)')


class Probed(Protocol):
    def probe(self, way: str, name: str) -> str | None: ...


class Warehouse:
    def __init__(self, layers: Layers, packages: Packages, progress: Progress) -> None:
        self.layers = layers
        self.packages = packages
        self.progress = progress
        self.scopes: dict[str, Probed] = {}
        self.steps = Steps(Cache(cache_folder() / "work", packages.key), code_digest(), self._probe)
        self._closing = ExitStack()

    def __enter__(self) -> Self:
        self._closing.enter_context(self.steps.cache.in_use())
        return self

    def __exit__(self, _kind: object, error: BaseException | None, _trace: object) -> None:
        self._closing.close()
        # DuckDB reports a full disk under several of its own exceptions.
        if not isinstance(error, UserError | OSError) and (failure := WRITE_FAILURE.search(str(error))):
            raise UserError(f"{failure[1]} could not be written: {failure[2]}.") from None

    @cached_property
    def connection(self) -> "DuckDBPyConnection":
        """Opened on first use, because a build in which nothing has changed needs none."""
        import duckdb

        connection = duckdb.connect(config={"python_enable_replacements": False})
        connection.execute("set enable_progress_bar = false")
        return self._closing.enter_context(connection)

    def _probe(self, scope: str, way: str, name: str) -> str | None:
        return self.scopes[scope].probe(way, name) if scope in self.scopes else None
