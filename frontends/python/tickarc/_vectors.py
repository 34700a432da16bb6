"""Points and counts as the extension takes them."""

import numbers
import operator
from collections.abc import Iterable, Sequence
from typing import Any, TypeAlias, TypeGuard

import numpy as np
from numpy.typing import ArrayLike, NDArray

Integer: TypeAlias = int | np.integer
Number: TypeAlias = float | np.floating | np.integer
Triple: TypeAlias = tuple[float, float, float]


def names_of(value: Any) -> list[Any]:
    """Its keys, labels or fields. Labels that are all numbers only count, and name nothing."""
    fields = getattr(getattr(value, "dtype", None), "names", getattr(value, "_fields", None))
    labels = list(value.keys() if hasattr(value, "keys") else fields or ())
    return [] if all(isinstance(each, numbers.Number) for each in labels) else labels


def require_unmasked(name: str, value: object) -> None:
    if isinstance(value, np.ma.MaskedArray) and np.ma.is_masked(value):
        place = np.argwhere(value.mask)[0].tolist() or ""
        raise ValueError(f"{name}{place}: the value is masked")


def require_one_index(columns: Iterable[Any]) -> None:
    indexes = [each.index for each in columns if hasattr(each, "iloc")]
    if not all(indexes[0].equals(each) for each in indexes):
        raise ValueError("the Series have different indexes; line them up in a DataFrame")


def is_sequence(value: object) -> TypeGuard[Sequence[Any]]:
    return isinstance(value, Sequence) and not isinstance(value, str | bytes)


def _has_named_rows(value: object) -> bool:
    # Asking a million plain rows for their names would take longer than sweeping them.
    plain = list, tuple, float, int
    return is_sequence(value) and any(type(row) not in plain and names_of(row) for row in value)


def _spelled(names: Iterable[Any], wanted: str) -> list[Any]:
    """Those that are this name, or else that are so in another letter case, as in a file."""
    alike = [each for each in names if str(each).lower() == wanted]
    return [each for each in alike if each == wanted] or alike


def floats_of(name: str, value: Any, parts: Sequence[str]) -> NDArray[np.float64]:
    """If the value has names, those in parts make the last axis."""
    if names := names_of(value):
        if wrong := [each for each in parts if len(_spelled(names, each)) != 1]:
            raise ValueError(
                f"{name} is read by name, and needs exactly one of each of {', '.join(wrong)}; "
                "to read it by position, pass a plain array"
            )
        keys = [_spelled(names, each)[0] for each in parts]
        if isinstance(value, tuple):
            return floats_of(name, [value[names.index(each)] for each in keys], parts).T
        require_one_index(value[each] for each in keys)
        columns = [np.ma.asarray(value[each], float) for each in keys]
        # A lone value fills its column.
        zeros = np.zeros(max((each.shape for each in columns), key=len))
        value = np.ma.stack([each if each.ndim else each + zeros for each in columns], axis=-1)
    elif _has_named_rows(value):
        value = [floats_of(f"{name}[{i}]", each, parts) for i, each in enumerate(value)]
    elif is_sequence(value) and any(map(np.ma.isMaskedArray, value)):
        value = np.ma.stack(list(value))
    require_unmasked(name, value)
    return np.asarray(value, dtype=float)


def require_each_frame(name: str, path: Any) -> None:
    """Of a path that numbers its rows."""
    if hasattr(path, "iloc") and (levels := _spelled(path.index.names, "frame")):
        frames = path.index.get_level_values(levels[0])
    elif _spelled(names_of(path[0] if _has_named_rows(path) else path), "frame"):
        frames = floats_of(name, path, ["frame"])
    else:
        return
    if (np.diff(np.ravel(frames)) != 1).any():
        raise ValueError(f"{name} needs a row for each frame, in order")


def triple_of(name: str, value: ArrayLike, *, fewest: int = 3) -> Triple:
    """Coordinates that may be left out are 0."""
    named = [i + 1 for i, axis in enumerate("xyz") if _spelled(names_of(value), axis)]
    parts = np.atleast_1d(floats_of(name, value, "xyz"[: max([fewest, *named])]))
    if parts.ndim != 1 or not fewest <= len(parts) <= 3:
        count = "3" if fewest == 3 else f"{fewest} to 3"
        raise ValueError(f"{name} must have {count} coordinates, not the shape {parts.shape}")
    x, y, z = [*parts.tolist(), 0.0, 0.0][:3]
    return x, y, z


def number_of(name: str, value: Any) -> float:
    require_unmasked(name, value)
    if not hasattr(value, "__float__") or getattr(value, "ndim", 0) > 0:
        raise TypeError(f"{name} must be one number, not {type(value).__name__}")
    return float(value)


def count_of(name: str, value: Any) -> int:
    try:
        count = operator.index(value)
    except TypeError:
        raise TypeError(f"{name} must be one whole number, not {type(value).__name__}") from None
    if abs(count) >= 2**31:
        raise ValueError(f"{name} is out of range: {value}")
    return count
