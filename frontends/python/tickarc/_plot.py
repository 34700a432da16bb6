"""Draws the request layer's description of a plot with matplotlib."""

import enum
import math
import os
import shutil
import tempfile
import threading
from pathlib import Path
from typing import Any

import matplotlib
import numpy as np
from matplotlib.axes import Axes
from matplotlib.backend_bases import FigureCanvasBase
from matplotlib.figure import Figure

# In the order of mark in plot.hpp.
_Mark = enum.IntEnum("_Mark", "LINE DASHED POINTS LINE_AND_POINTS OUTLINE FILLED", start=0)
_STYLES: dict[int, dict[str, Any]] = {
    _Mark.DASHED: {"linestyle": "--"},
    _Mark.POINTS: {"linestyle": "", "marker": "o", "markersize": 3},
    _Mark.LINE_AND_POINTS: {"marker": "o", "markersize": 3},
}
# Matplotlib's colours repeat after ten.
_DASHES = ("-", ":", "-.", (0, (6, 1, 1, 1, 1, 1)))
# Its settings are global, so threads that overlap would put back each other's.
_SETTINGS = threading.Lock()


def _grid_of(description: dict[str, Any]) -> tuple[int, int]:
    count = len(description["panels"])
    across = 2 if count == 4 else min(count, 3)
    return math.ceil(count / across), across


def _options_for(description: dict[str, Any]) -> dict[str, Any]:
    down, across = _grid_of(description)
    names = max(len(panel["y_names"]) for panel in description["panels"])
    # In inches: matplotlib's default for each panel, or a line of small text for each name.
    side = 0.14 * names
    return {
        "figsize": (max(6.4, side + 2) * across, max(4.8, side) * down),
        "layout": "constrained",
    }


def _printable(part: Any) -> Any:
    """Labels hold users' names, and an SVG cannot hold every character."""
    if isinstance(part, dict):
        return {key: _printable(each) for key, each in part.items()}
    if isinstance(part, list):
        return [_printable(each) for each in part]
    if isinstance(part, str):
        return "".join(c if c.isprintable() else " " for c in part)
    return part


def _draw_series(axes: Axes, series: dict[str, Any], number: int) -> Any:
    colour = f"C{number}"
    points = np.frombuffer(series["points"]).reshape(-1, 2)
    style = series["style"]
    if style in (_Mark.OUTLINE, _Mark.FILLED):
        gaps = np.flatnonzero(~np.isfinite(points).all(axis=1))
        pieces = [piece[np.isfinite(piece).all(axis=1)] for piece in np.split(points, gaps)]
        loops = [np.vstack([each, each[:1], [np.nan, np.nan]]) for each in pieces if len(each)]
        for loop in loops if style == _Mark.FILLED else ():
            axes.fill(*loop[:-1].T, color=colour, alpha=0.25, linewidth=0)
        points = np.vstack(loops) if loops else points
    elif np.isfinite(points).all(axis=1).sum() == 1:
        style = _Mark.POINTS
    look = {"linestyle": _DASHES[number // 10 % len(_DASHES)], **_STYLES.get(style, {})}
    return axes.plot(*points.T, color=colour, **look)[0]


def _cell_edges(centres: list[float]) -> Any:
    """Halfway between the centres. A lone cell is 1 wide."""
    at = np.asarray(centres, dtype=float)
    if len(at) == 1:
        return at + np.array([-0.5, 0.5])
    inner = (at[:-1] + at[1:]) / 2
    return np.concatenate([[2 * at[0] - inner[0]], inner, [2 * at[-1] - inner[-1]]])


def _draw_heat(axes: Axes, heat: dict[str, Any]) -> None:
    low, high = heat["range"] or (None, None)
    mesh = axes.pcolormesh(
        _cell_edges(heat["x"]),
        _cell_edges(heat["y"]),
        np.reshape(heat["values"], (len(heat["y"]), len(heat["x"]))),
        cmap="RdBu" if heat["diverging"] else "viridis",
        vmin=low,
        vmax=high,
    )
    axes.figure.colorbar(mesh, ax=axes, label=heat["label"])


def _draw_panel(axes: Axes, panel: dict[str, Any]) -> None:
    if panel["heat"]:
        _draw_heat(axes, panel["heat"])
    else:
        axes.grid(alpha=0.3)
    handles, labels = [], []
    for i, series in enumerate(panel["lines"]):
        colour = i if series["colour"] is None else series["colour"]
        line = _draw_series(axes, series, colour)
        if series["label"]:
            handles.append(line)
            labels.append(series["label"])
    if labels:
        place: dict[str, Any] = {"loc": "upper left", "bbox_to_anchor": (1, 1)}
        axes.legend(handles, labels, fontsize="x-small", ncols=math.ceil(len(labels) / 25), **place)
    axes.set(xlabel=panel["x_label"], ylabel=panel["y_label"])
    axes.set_title(panel["title"], wrap=True)
    if names := panel["x_names"]:
        axes.set_xticks(range(len(names)), names, rotation=90, fontsize="small")
    if names := panel["y_names"]:
        axes.set_yticks(range(len(names)), names, fontsize="small")
    if panel["x_range"]:
        axes.set_xlim(*panel["x_range"])
    if panel["y_range"]:
        axes.set_ylim(*panel["y_range"])
    if panel["equal_axes"]:
        fixed = panel["x_range"] or panel["y_range"]
        axes.set_aspect("equal", adjustable="box" if fixed else "datalim")


def draw(description: dict[str, Any], figure: Figure | None) -> Figure:
    description = _printable(description)
    if figure is None:
        from matplotlib import pyplot

        figure = pyplot.figure(**_options_for(description))
    if not hasattr(figure, "add_subplot"):
        raise TypeError(f"plot() takes a matplotlib Figure, not {type(figure).__name__}")
    # Labels hold users' names, which are neither formulas nor TeX.
    with _SETTINGS, matplotlib.rc_context({"text.parse_math": False, "text.usetex": False}):
        for i, panel in enumerate(description["panels"]):
            _draw_panel(figure.add_subplot(*_grid_of(description), i + 1), panel)
        if description["title"]:
            figure.suptitle(description["title"], wrap=True)
    return figure


class PlotFile:
    """A place for a plot, checked before the work is done."""

    def __init__(self, path: str | os.PathLike[str]) -> None:
        self._format = os.path.splitext(path)[1][1:].lower()
        self._target = Path(path).resolve()
        formats = FigureCanvasBase.get_supported_filetypes()
        if self._format not in formats:
            raise ValueError(f"plot: {os.fspath(path)!r} must end in one of .{', .'.join(formats)}")
        if not self._target.parent.is_dir():
            raise ValueError(f"plot: there is no folder {self._target.parent}")
        if self._target.exists() and not (self._target.is_file() and os.access(path, os.W_OK)):
            raise ValueError(f"plot: {self._target} is not a file that can be written")

    def save(self, description: dict[str, Any]) -> None:
        """A write that fails leaves the old file as it was."""
        # Pyplot does not know of this figure, and so does not show it.
        figure = draw(description, Figure(**_options_for(description)))
        with tempfile.TemporaryDirectory(dir=self._target.parent) as folder:
            draft = Path(folder, self._target.name)
            figure.savefig(draft, format=self._format)
            if self._target.exists():
                shutil.copymode(self._target, draft)
            # Some formats keep their images in files of their own.
            for each in list(Path(folder).iterdir()):
                each.replace(self._target.with_name(each.name))
