"""Python's objects as the files that the library reads."""

import csv
import io
import json
import math
import re
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ._vectors import (
    floats_of,
    is_sequence,
    names_of,
    require_each_frame,
    require_one_index,
    require_unmasked,
)

# How NumPy and pandas print a value that is missing. tolist() makes a masked one None.
_MISSING = {"None", "nan", "<NA>", "NaT"}
# The last is that of a first column with no name.
_TIME_LABELS = "time", "t", "timestamp", "time_s", "time_ms", "0"
# Of a scene's lists that are not points. Those with none are always read by position.
_NAMED_PARTS: dict[str, Sequence[str]] = {
    "pattern": ("right", "up"),
    "turn": ("yaw", "pitch", "roll"),
    **dict.fromkeys(("falloff", "damage", "samples", "parts", "cover", "moves", "cones"), ()),
}


def _listed(value: Any) -> Any:
    """By its text, a float32 keeps its own digits: 0.7 of a damage of 100 is not 69."""
    if hasattr(value, "columns"):
        value = np.rec.fromarrays([each.to_numpy() for _, each in value.items()])
    array = np.asarray(value)
    if array.dtype.names:
        columns = [_listed(array[name]) for name in array.dtype.names]
        return list(zip(*columns, strict=True)) if array.ndim else columns
    return (array.astype(str).astype(float) if array.dtype == np.float32 else array).tolist()


def _plain(value: object, path: str) -> object:
    """The same in JSON's own types. Messages name the key, as the library's do."""
    if isinstance(value, Mapping):
        return {key: _plain(each, f"{path}.{key}") for key, each in value.items()}
    if path.endswith(".path"):
        require_each_frame(path[1:], value)
    parts = _NAMED_PARTS.get(path.rpartition(".")[2].partition("[")[0], "xyz")
    if parts and names_of(value):
        value = floats_of(path[1:], value, parts)
    if hasattr(value, "__array__"):
        require_unmasked(path[1:], value)
        value = _listed(value)
    if is_sequence(value):
        return [_plain(each, f"{path}[{i}]") for i, each in enumerate(value)]
    if not isinstance(value, str | int | float | None):
        raise TypeError(f"{path[1:]}: JSON cannot hold a {type(value).__name__}")
    if isinstance(value, float) and not math.isfinite(value):
        raise ValueError(f"{path[1:]}: must be finite, but is {value}")
    return value


def json_of(value: Mapping[str, Any]) -> str:
    try:
        return json.dumps(_plain(value, ""))
    except RecursionError:
        raise ValueError("the dict is nested too deeply, or holds itself") from None


def _columns_of(table: Any) -> list[tuple[Any, Any]]:
    """Labels, which may repeat, and their values. The named levels of an index come first."""
    if hasattr(table, "to_frame"):
        table = table.to_frame()
    if not hasattr(table, "index"):
        columns = list(dict(table).items())
        require_one_index(values for _, values in columns)
        return columns
    levels = [(name, table.index.get_level_values(i)) for i, name in enumerate(table.index.names)]
    return [each for each in levels if each[0] not in (None, *table)] + list(table.items())


def _seconds_of(times: NDArray[Any]) -> NDArray[np.float64]:
    since = np.datetime64(0, "s") if times.dtype.kind == "M" else np.timedelta64(0, "s")
    second = np.timedelta64(1, "s")
    spans = times - since
    # A date's nanoseconds have more digits than a float, so its whole seconds are split off.
    whole = np.where(np.abs(spans / second) < 1e6, 0 * second, spans.astype("m8[s]"))
    return np.asarray(whole / second + (spans - whole) / second)


def _cells_of(label: object, values: Any, count: int) -> list[str]:
    """A lone value fills its column."""
    if getattr(getattr(values, "dtype", None), "tz", None):
        values = values.to_numpy("M8[ns]")
    array = np.ma.asarray(values)
    # The library takes a time's precision from its digits, so none may be added or lost.
    if array.dtype.kind in "mM":
        array = np.ma.masked_array(_seconds_of(array.data), array.mask)
    elif array.dtype == np.float32 and str(label).strip().lower() in _TIME_LABELS:
        array = np.ma.masked_array(array.data.astype(str), array.mask)
    cells = array.tolist()
    if isinstance(cells, Iterable) and not isinstance(cells, list | str):
        raise TypeError(f"column {label!r} takes a list or one value, not {type(values).__name__}")
    texts = map(str, cells if isinstance(cells, list) else [cells] * count)
    return ["" if each in _MISSING else each.strip() for each in texts]


def _csv_of(table: Any) -> str:
    columns = _columns_of(table)
    lengths = {label: len(values) for label, values in columns if np.ndim(values)}
    if len(set(lengths.values())) > 1:
        raise ValueError(f"the columns differ in length: {lengths}")
    text = io.StringIO()
    writer = csv.writer(text)
    if has_header := bool(names_of(dict(columns))):
        header = [label for label, _ in columns]
        # The library would take this header for a row.
        if re.fullmatch(r"[\W\deE]*", "".join(map(str, header))):
            raise ValueError(
                f"the labels {header} are not names; name the columns, or read with header=None"
            )
        writer.writerow(header)
    count = max(lengths.values(), default=1)
    for i, row in enumerate(zip(*(_cells_of(*each, count) for each in columns), strict=True)):
        # The library would skip it, and later answers would be beside the wrong rows.
        if not any(row):
            raise ValueError(f"row {i}, counting from 0, has no values")
        # An empty last cell would make the first row look narrower.
        writer.writerow(row if has_header else [each or "NaN" for each in row])
    return text.getvalue()


def document_of(value: Any, *, is_table: bool) -> bytes | None:
    """An open file's contents, columns as CSV, or a dict as JSON. None for anything else."""
    if is_table and isinstance(value, np.ndarray) and (value.dtype.names or value.ndim == 2):
        names = value.dtype.names
        value = {name: value[name] for name in names} if names else dict(enumerate(value.T))
    if is_table and hasattr(value, "keys"):
        text = _csv_of(value)
    elif isinstance(value, Mapping):
        text = json_of(value)
    elif callable(getattr(value, "read", None)):
        text = value.read()
    else:
        return None
    return text.encode() if isinstance(text, str) else bytes(text)
