"""Python's objects as the files that the library reads."""

import csv
import io
import json
import math
from collections.abc import Mapping
from typing import Any

import numpy as np

from ._vectors import floats_of, names_of, require_unmasked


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


def _cells_of(column: Any) -> list[object]:
    """NaN is an empty cell, as it is in a Table. So is one that is masked."""
    return [
        None if isinstance(each, float) and math.isnan(each) else each
        for each in np.ma.asarray(column).tolist()
    ]


def _csv_of(columns: Mapping[Any, Any]) -> str:
    lengths = {name: len(column) for name, column in columns.items()}
    if len(set(lengths.values())) > 1:
        raise ValueError(f"the columns differ in length: {lengths}")
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(columns)
    writer.writerows(zip(*map(_cells_of, columns.values()), strict=True))
    return text.getvalue()


def _is_column(value: Any) -> bool:
    return hasattr(value, "__len__") and not isinstance(value, str | Mapping)


def document_of(value: Any) -> bytes | None:
    """An open file's contents, columns as CSV, or another dict as JSON. None for anything else."""
    if hasattr(value, "keys") and hasattr(value, "columns"):  # A Table or a DataFrame.
        if getattr(getattr(value, "index", None), "name", None) not in (None, *value.columns):
            value = value.reset_index()
        text = _csv_of({name: value[name] for name in value.columns})
    elif isinstance(value, Mapping):
        is_table = len(value) > 0 and all(map(_is_column, value.values()))
        text = _csv_of(value) if is_table else json_of(value)
    elif hasattr(value, "read"):
        text = value.read()
    else:
        return None
    return text.encode() if isinstance(text, str) else bytes(text)
