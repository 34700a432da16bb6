"""Python's objects as the files that the library reads."""

import csv
import io
import json
import math
import re
from collections.abc import Iterable, Mapping
from typing import Any

import numpy as np

from ._vectors import floats_of, names_of, require_unmasked

# How NumPy and pandas print a value that is missing. tolist() makes a masked one None.
_MISSING = {"None", "nan", "<NA>", "NaT"}


def _plain(value: object, path: str) -> object:
    """The same in JSON's own types. Messages name the key, as the library's do."""
    if isinstance(value, Mapping):
        return {key: _plain(each, f"{path}.{key}") for key, each in value.items()}
    if hasattr(value, "__array__"):
        if names_of(value):
            value = floats_of(path[1:], value, "xyz")
        require_unmasked(path[1:], value)
        value = np.asarray(value).tolist()
    if isinstance(value, list | tuple | range):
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
        indexes = [values.index for _, values in columns if hasattr(values, "iloc")]
        if not all(indexes[0].equals(each) for each in indexes):
            raise ValueError("the Series have different indexes; line them up in a DataFrame")
        return columns
    levels = [(name, table.index.get_level_values(i)) for i, name in enumerate(table.index.names)]
    return [each for each in levels if each[0] not in (None, *table)] + list(table.items())


def _cells_of(label: object, values: Any, count: int) -> list[str]:
    """A lone value fills its column."""
    array = np.ma.asarray(values)
    if array.dtype.kind in "mM":
        # As numbers, times would be in whatever unit NumPy holds them in.
        since = np.datetime64(0, "s") if array.dtype.kind == "M" else np.timedelta64(0, "s")
        array = np.ma.masked_array((array.data - since) / np.timedelta64(1, "s"), array.mask)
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
    if names_of(dict(columns)):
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
        writer.writerow(row)
    return text.getvalue()


def document_of(value: Any, *, is_table: bool) -> bytes | None:
    """An open file's contents, columns as CSV, or a dict as JSON. None for anything else."""
    if is_table and hasattr(value, "keys"):
        text = _csv_of(value)
    elif isinstance(value, Mapping):
        text = json_of(value)
    elif callable(getattr(value, "read", None)):
        text = value.read()
    else:
        return None
    return text.encode() if isinstance(text, str) else bytes(text)
