"""Reads and writes a file of vectors."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

import numpy as np

from wordworks.kinds.proxle.algebra import Codes
from wordworks.kinds.proxle.vectors import SCALE_LINE, ZERO
from wordworks.sources.catalogue import Source

HEADER = """\
# Proxle's word vectors. `make vectors` computes this file, so do not edit it. docs/proxle.md has the recipe.
# A vector has a letter for each value, from a (-7) to o (7). An English word that WordNet lacks has no clarity.
# It derives from WordNet 3.1 (Princeton University; WordNet licence), wordfreq (Robyn Speer; CC BY-SA 4.0),
# SCOWL (Kevin Atkinson; SCOWL licence), and:
"""


class Table(NamedTuple):
    words: list[str]
    clarity: list[str]
    codes: Codes


def as_text(table: Table, scale: Sequence[float], sources: Iterable[Source]) -> str:
    credits = "".join(f"# {source.credit} ({source.licence})\n" for source in sources)
    rows = (
        f"{word}\t{clarity}\t{bytes(ZERO + value for value in codes).decode()}\n"
        for word, clarity, codes in zip(table.words, table.clarity, table.codes.tolist(), strict=True)
    )
    return f"{HEADER}{credits}{SCALE_LINE}{' '.join(map(str, scale))}\nword\tclarity\tvector\n{''.join(rows)}"


def from_text(text: str) -> Table:
    _header, *rows = (line.split("\t") for line in text.splitlines() if not line.startswith("#"))
    codes = np.array([list(row[2].encode()) for row in rows]) - ZERO
    return Table([row[0] for row in rows], [row[1] for row in rows], codes.astype(np.int8))
