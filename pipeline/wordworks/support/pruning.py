"""Deletes what has lain unused in the cache. The cache of tables prunes itself."""

import shutil
import time
from collections.abc import Collection
from pathlib import Path

from wordworks.support.locations import cache_folder

DAYS_KEPT = 30
PRUNED = ("packages/*", "memo/*", "meaning/*")
"""`make vectors` keeps its downloads in the last."""


def is_old(path: Path, days: int = DAYS_KEPT) -> bool:
    return path.stat().st_mtime < time.time() - days * 86_400


def prune(needed: Collection[Path]) -> None:
    """Pinned sources are `needed` however old they are, so that a later build can run offline."""
    if (last_time := cache_folder() / "pruned").exists() and not is_old(last_time, days=1):
        return
    last_time.touch()
    for path in (path for pattern in PRUNED for path in cache_folder().glob(pattern)):
        if path.with_name(path.name.removesuffix(".lock")) not in needed and is_old(path):
            shutil.rmtree(path, ignore_errors=True) if path.is_dir() else path.unlink(missing_ok=True)
