"""Points and counts as the extension takes them."""

import numbers
from typing import TypeAlias

import numpy as np
from numpy.typing import ArrayLike

Triple: TypeAlias = tuple[float, float, float]


def triple_of(name: str, value: ArrayLike, *, fewest: int = 3) -> Triple:
    """Coordinates that may be left out are 0."""
    parts = np.atleast_1d(np.asarray(value, dtype=float))
    if parts.ndim != 1 or not fewest <= len(parts) <= 3:
        count = "3" if fewest == 3 else f"{fewest} to 3"
        raise ValueError(f"{name} must have {count} coordinates, not the shape {parts.shape}")
    x, y, z = [*parts.tolist(), 0.0, 0.0][:3]
    return x, y, z


def count_of(name: str, value: object) -> int:
    if not isinstance(value, numbers.Integral):
        raise TypeError(f"{name} must be one whole number, not {type(value).__name__}")
    if abs(int(value)) >= 2**31:
        raise ValueError(f"{name} is out of range: {value}")
    return int(value)
