"""The linear algebra behind the vectors: float64 throughout and fixed signs, so that it repeats exactly."""

from typing import NamedTuple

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


class Affine(NamedTuple):
    centre: Matrix
    weights: Matrix

    def __call__(self, rows: Matrix) -> Matrix:
        return (rows - self.centre) @ self.weights


def principal_axes(rows: Matrix, count: int | None = None, whitening: float = 0) -> Affine:
    """PCA. A `whitening` of 0 keeps each axis's spread, and 1 makes them all equal."""
    centre = rows.mean(axis=0)
    variances, axes = np.linalg.eigh((rows - centre).T @ (rows - centre) / len(rows))
    variances, axes = variances[::-1], axes[:, ::-1]
    axes = axes * np.sign(axes[np.abs(axes).argmax(axis=0), np.arange(len(axes))])
    # The floor keeps whitening from blowing up axes that hold only noise.
    spreads = np.sqrt(np.maximum(variances, variances.mean() / 10 + TINY))
    return Affine(centre, (axes / spreads**whitening)[:, :count])


def quantised(rows: Matrix) -> Codes:
    """Four bits a value. A cosine ignores length, so each row takes the scale that suits it."""
    deviations = unit(rows) * np.sqrt(rows.shape[1])
    return np.asarray(np.clip(np.rint(deviations / CODE_STEP), -LARGEST_CODE, LARGEST_CODE), dtype=np.int8)


def cosines(rows: Codes, others: Codes) -> Matrix:
    """Sums of whole numbers are exact, so DuckDB and the browser get these very values."""
    left, right = rows.astype(np.float64), others.astype(np.float64)
    return np.asarray(left @ right.T / np.sqrt(np.outer((left**2).sum(axis=1), (right**2).sum(axis=1))))
