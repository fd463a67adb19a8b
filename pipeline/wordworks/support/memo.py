"""Keeps the results of slow, pure functions between runs. Another version of the code never sees them."""

import pickle
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

from wordworks.support.digest import code_digest, digest
from wordworks.support.locations import cache_folder
from wordworks.support.sealed import unsealed, write_sealed_bytes

T = TypeVar("T")
Key = bytes | str


def memo(compute: Callable[[], T], *key: Key) -> T:
    """The key must hold everything that the result depends on."""
    value: T | None = recall(*key)
    if value is None:
        keep(value := compute(), *key)
    return value


def recall(*key: Key) -> Any:
    """None if nothing was kept, or it is damaged."""
    kept = unsealed(memo_file(*key))
    return kept and pickle.loads(kept)


def keep(value: object, *key: Key) -> None:
    write_sealed_bytes(memo_file(*key), pickle.dumps(value))


def memo_file(*key: Key) -> Path:
    return cache_folder() / "memo" / digest(code_digest(), *key)
