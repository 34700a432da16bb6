"""What a subcommand returns."""

import html
import math
import zlib
from collections.abc import Iterator
from typing import TYPE_CHECKING, Any, NoReturn

import numpy as np
from numpy.typing import NDArray

from ._request import Request

if TYPE_CHECKING:
    from matplotlib.figure import Figure
    from pandas import DataFrame

# As pandas does: all of a table up to this length, and otherwise half as many rows, from its ends.
_MOST_ROWS_SHOWN = 60


def _array_of(column: dict[str, Any], blank: str | None) -> NDArray[Any]:
    numbers = np.frombuffer(column["numbers"])
    if column["is_yes_no"]:
        # So that it is always a mask, an empty cell is no.
        return np.asarray(numbers == 1)
    whole = not column["has_fractions"]
    if not column["words"]:
        complete = len(numbers) > 0 and not np.isnan(numbers).any()
        return numbers.astype(np.int64 if whole and complete else np.float64)
    words = np.array([column["words"].get(i) for i in range(len(column["words"]) + 1)], object)
    words[words == ""] = blank
    cells: NDArray[Any] = words[np.frombuffer(column["word_numbers"], np.int32)]
    has_number = ~np.isnan(numbers)
    cells[has_number] = numbers[has_number].astype(np.int64 if whole else np.float64)
    return cells


def _shown(cell: object, rounding: str) -> str:
    if cell is None or (isinstance(cell, float) and math.isnan(cell)):
        return "-"
    if isinstance(cell, float):
        return format(cell, rounding)
    return "".join(c if c.isprintable() else " " for c in str(cell))


class Table:
    """Named columns of equal length: table["probability"] is a NumPy array.

    A column of yes or no is bool, with False for an empty cell. A column of numbers is int64 if
    they are all counts, and otherwise float64, with NaN for an empty cell. A column with any text
    holds objects, with None for an empty cell. len() counts the rows, and iterating gives the
    columns' names, as in pandas.

    Attributes
    ----------
    columns
        The names, in order.
    units
        By name, for the columns that have one.
    notes
        Remarks on the whole table.
    """

    __module__ = "tickarc"

    def __init__(self, request: Request, result: dict[str, Any]) -> None:
        found = result["columns"]
        self.columns: tuple[str, ...] = tuple(each["name"] for each in found)
        self.units: dict[str, str] = {each["name"]: each["unit"] for each in found if each["unit"]}
        self.notes: tuple[str, ...] = tuple(result["notes"])
        # A blank line of code is not an empty cell.
        blank = "" if request.subcommand == "mugen export" else None
        self._arrays = {each["name"]: _array_of(each, blank) for each in found}
        self._rounding = {
            each["name"]: each["rounding"] if each["has_fractions"] else ".0f" for each in found
        }
        self._figure: dict[str, Any] | None = result["figure"]
        # The arrays are the user's to change, so a later run is compared with this.
        self._digest = [zlib.crc32(each["numbers"]) for each in found], request.file_states()
        # Kept only to draw from.
        self._request = request if request.plot_option else Request(request.subcommand, None)

    def __getitem__(self, name: str) -> NDArray[Any]:
        if name not in self._arrays:
            raise KeyError(f"{name!r} is not one of the columns: {', '.join(self.columns)}")
        return self._arrays[name]

    def __len__(self) -> int:
        return max(map(len, self._arrays.values()), default=0)

    def __iter__(self) -> Iterator[str]:
        return iter(self.columns)

    # Without this, pandas.DataFrame(table) and numpy.array(table) would hold the columns' names.
    def __array__(self, *_: object, **__: object) -> NoReturn:
        raise TypeError("a Table is not one array; use table.to_pandas() or table[name]")

    def keys(self) -> tuple[str, ...]:
        """The columns' names, so that dict(table) works."""
        return self.columns

    def to_pandas(self) -> "DataFrame":
        """A copy, with the units and the notes in its attrs. Needs pandas."""
        import pandas

        frame = pandas.DataFrame(self._arrays)
        frame.attrs.update(units=dict(self.units), notes=self.notes)
        return frame

    def plot(self, figure: "Figure | None" = None) -> "Figure":
        """Draws what the command's --plot does, on a new pyplot figure unless one is given.

        Unless the call had plot=True, it is run again to get the drawing. Needs matplotlib.
        """
        from ._plot import draw

        return draw(self._drawing(), figure)

    def _drawing(self) -> dict[str, Any]:
        if self._figure is None:
            again = Table(self._request, self._request.with_plot().run(warn=False))
            if again._digest != self._digest:
                raise ValueError("a file has changed since this table was made; call again")
            self._figure = again._figure
        if self._figure is None:
            raise ValueError(f"{self._request.subcommand} draws nothing with these options")
        return self._figure

    def _lines(self) -> list[list[str]]:
        """The cells to show, under two lines of headings."""
        ends = _MOST_ROWS_SHOWN // 4
        cut = len(self) > _MOST_ROWS_SHOWN
        rows = [*range(ends), *range(-ends, 0)] if cut else range(len(self))
        lines = [[_shown(self[name][i], self._rounding[name]) for name in self] for i in rows]
        if cut:
            lines.insert(ends, ["..."] * len(self.columns))
        units = [f"({self.units[name]})" if name in self.units else "" for name in self]
        return [list(self.columns), units, *lines]

    def _remarks(self) -> list[str]:
        count = [f"{len(self)} rows"] if len(self) > _MOST_ROWS_SHOWN else []
        return [_shown(each, "") for each in (*count, *self.notes)]

    def __repr__(self) -> str:
        lines = self._lines()
        widths = [max(map(len, cells)) for cells in zip(*lines, strict=True)]
        sides = ["<" if self[name].dtype == object else ">" for name in self]
        formats = [f"{side}{width}" for side, width in zip(sides, widths, strict=True)]
        if not self.units:
            del lines[1]
        texts = ["  ".join(map(format, line, formats)).rstrip() for line in lines]
        return "\n".join(texts + self._remarks())

    def _repr_html_(self) -> str:
        def row(tag: str, cells: list[str]) -> str:
            return f"<tr>{''.join(f'<{tag}>{html.escape(each)}</{tag}>' for each in cells)}</tr>"

        names, units, *lines = self._lines()
        head = row("th", names) + (row("th", units) if self.units else "")
        body = "\n".join(row("td", line) for line in lines)
        remarks = "".join(f"<p>{html.escape(each)}</p>" for each in self._remarks())
        # The classes keep MathJax 2 and 3 from reading dollar signs as formulas.
        return (
            '<div class="tex2jax_ignore mathjax_ignore"><table class="dataframe">'
            f"<thead>{head}</thead><tbody>{body}</tbody></table>{remarks}</div>"
        )
