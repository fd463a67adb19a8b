"""The linear algebra behind the vectors."""

import numpy as np
from numpy.typing import NDArray

Matrix = NDArray[np.float64]
Codes = NDArray[np.int8]

TINY = 1e-9
LARGEST_CODE = 7
CODE_STEP = 0.36
"""In standard deviations: the step at which fifteen levels lose the least of a normal distribution."""


def unit(rows: Matrix) -> Matrix:
    """A row of zeros stays one."""
    return np.asarray(rows / np.maximum(np.linalg.norm(rows, axis=1, keepdims=True), TINY))


def quantised(rows: Matrix) -> Codes:
    """Four bits a value. A cosine ignores length, so each row takes the scale that suits it."""
    deviations = unit(rows) * np.sqrt(rows.shape[1])
    return np.asarray(np.clip(np.rint(deviations / CODE_STEP), -LARGEST_CODE, LARGEST_CODE), dtype=np.int8)


def cosines(rows: Codes, others: Codes) -> Matrix:
    """Sums of whole numbers are exact, so DuckDB and the browser get these very values."""
    left, right = rows.astype(np.float64), others.astype(np.float64)
    return np.asarray(left @ right.T / np.sqrt(np.outer((left**2).sum(axis=1), (right**2).sum(axis=1))))
