"""fastText's vectors, which know what goes with what. They come from spaCy's models, as conda-forge packages them."""

import shutil
import subprocess
from collections.abc import Sequence
from pathlib import Path

import msgpack
import numpy as np

from wordworks.kinds.proxle.algebra import Matrix, unit
from wordworks.kinds.proxle.vectors import TEXT_VECTORS_VERSION
from wordworks.support.digest import file_digest
from wordworks.support.errors import SourceError
from wordworks.support.locations import cache_folder

PINS = {
    "de": "1281d1a73dd0d9c0a9511f8118da09d3e92299db91efc3139597b878d6eac5d2",
    "es": "e62c4610ae1cf28f17f80020f38ac20d3f8c57b10c348d4403141e16e79b7664",
    "fr": "5ca43f943cbd2a97105dd46cabf14edf5ffd1a930fb7b73f87c5a1d5403d0447",
}
"""The SHA-256 of each model's table of vectors. A language without one does without."""
MULTIPLIER, WORD = 0xC6A4A7935BD1E995, 2**64 - 1


def text_vectors(code: str, spellings: Sequence[str]) -> Matrix:
    """A unit row for each spelling, or zeros if the model lacks it. A phrase has the sum of its words."""
    if code not in PINS:
        return np.zeros((len(spellings), 1))
    folder = _vocabulary(code)
    table = unit(np.load(folder / "vectors").astype(np.float64))
    table = unit(table - table.mean(axis=0))
    row_of = msgpack.unpackb((folder / "key2row").read_bytes(), strict_map_key=False)
    rows = ([row_of[key] for key in map(_key, each.split()) if key in row_of] for each in spellings)
    return unit(np.array([table[each].sum(axis=0) for each in rows]))


def _vocabulary(code: str) -> Path:
    model, prefix = f"{code}_core_news_md", cache_folder() / "meaning" / f"spacy-{code}"
    pattern = f"**/{model}-{TEXT_VECTORS_VERSION}/vocab/vectors"
    if not any(prefix.glob(pattern)):
        if not (installer := shutil.which("micromamba")):
            raise SourceError(f"{model} comes from conda-forge.", remedy="Install micromamba, and try again.")
        package = f"spacy-model-{model}={TEXT_VECTORS_VERSION}"
        options = ["--yes", "--quiet", "--no-deps", "--prefix", str(prefix), "--channel", "conda-forge"]
        subprocess.run([installer, "create", *options, package], check=True)
    if file_digest(path := next(prefix.glob(pattern))) != PINS[code]:
        raise SourceError(
            f"{path} does not match its pinned hash.", remedy=f"Delete {prefix}, and try again."
        )
    return path.parent


def _key(text: str) -> int:
    """MurmurHash64A with the seed 1, under which spaCy files a word."""
    data = text.encode()
    total, whole = 1 ^ (len(data) * MULTIPLIER & WORD), len(data) // 8 * 8
    for start in range(0, whole, 8):
        block = int.from_bytes(data[start : start + 8], "little") * MULTIPLIER & WORD
        total = (total ^ ((block ^ block >> 47) * MULTIPLIER & WORD)) * MULTIPLIER & WORD
    if data[whole:]:
        total = (total ^ int.from_bytes(data[whole:], "little")) * MULTIPLIER & WORD
    total = (total ^ total >> 47) * MULTIPLIER & WORD
    return total ^ total >> 47
