"""Embeddings, cached by their text: another run embeds only what is new."""

import sqlite3
from collections.abc import Sequence
from contextlib import closing

import numpy as np

from vectors.model import Model
from wordworks.kinds.proxle.algebra import Matrix, unit
from wordworks.support.locations import cache_folder
from wordworks.support.progress import Progress

STORED_AS = np.dtype("<f2")


def embeddings(model: Model, texts: Sequence[str], progress: Progress) -> Matrix:
    """A unit row for each text. There must be at least one."""
    path = cache_folder() / "meaning" / f"embeddings-{model.key}.sqlite"
    path.parent.mkdir(parents=True, exist_ok=True)
    with closing(sqlite3.connect(path)) as cache:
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
