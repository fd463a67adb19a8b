"""Embeddings, cached by their text: an edit embeds only what is new, and a stopped build loses nothing."""

import sqlite3
from collections.abc import Sequence
from contextlib import closing
from pathlib import Path

import numpy as np

from wordworks.kinds.proxle.algebra import Matrix, unit
from wordworks.kinds.proxle.model import Model
from wordworks.support.locations import cache_folder
from wordworks.support.progress import Progress

STORED_AS = np.dtype("<f2")
SECONDS_TO_WAIT_FOR_ANOTHER_BUILD = 60


def embeddings(model: Model, texts: Sequence[str], progress: Progress) -> Matrix:
    """A unit row for each text. There must be at least one."""
    path = cache_folder() / "meaning" / f"embeddings-{model.key}.sqlite"
    path.parent.mkdir(parents=True, exist_ok=True)
    try:
        return _embeddings(path, model, texts, progress)
    except sqlite3.DatabaseError:  # the file is damaged
        path.unlink()
        return _embeddings(path, model, texts, progress)


def _embeddings(path: Path, model: Model, texts: Sequence[str], progress: Progress) -> Matrix:
    with closing(sqlite3.connect(path, timeout=SECONDS_TO_WAIT_FOR_ANOTHER_BUILD)) as cache:
        # SQLite notices a file that lacks whole pages, but reads the missing part of a last page as zeros.
        if path.stat().st_size % cache.execute("pragma page_size").fetchone()[0]:
            raise sqlite3.DatabaseError
        cache.execute("create table if not exists embeddings (text text primary key, vector blob)")
        lookup = "select text, vector from embeddings where text = ?"
        found = dict(row for text in set(texts) for row in cache.execute(lookup, [text]))
        missing = sorted(set(texts) - found.keys())
        done = 0
        for batch, vectors in model.embed(missing) if missing else ():
            rows = dict(zip(batch, (row.tobytes() for row in unit(vectors).astype(STORED_AS)), strict=True))
            with cache:
                cache.executemany("insert or ignore into embeddings values (?, ?)", rows.items())
            found |= rows
            done += len(batch)
            progress.detail(f"embedding {done:,} of {len(missing):,} texts")
    # New rows are read back as they were stored, so a cold cache and a warm one give the same numbers.
    stored = np.frombuffer(b"".join(found[text] for text in texts), STORED_AS)
    return stored.reshape(len(texts), -1).astype(np.float64)
