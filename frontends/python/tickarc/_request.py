"""A call's arguments as a request to the library."""

import numbers
import os
import sys
import warnings
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import IO, Any, Protocol, TypeAlias

import numpy as np

from . import _core
from ._declarations import Kind, Option, Subcommand
from ._documents import document_of
from ._vectors import Number, floats_of, names_of, require_unmasked


class _Columns(Protocol):
    @property
    def columns(self) -> Any: ...


Flag: TypeAlias = bool | np.bool_
_Word: TypeAlias = str | Number | os.PathLike[str]
Value: TypeAlias = _Word | Iterable[_Word] | Mapping[str, Any] | IO[Any] | _Columns
Progress: TypeAlias = Callable[[str, int, int], object]

# The subcommands whose file is CSV.
_TABLE_READERS = "predict", "sweep"
_SIDES = "right", "forward", "up"


class TickarcWarning(UserWarning):
    """A fault in the input, or a doubt about an answer, that did not stop the call."""

    __module__ = "tickarc"


def _show_step(task: str, done: int, total: int) -> None:
    print(f"\r{task}: {done} of {total}", end="\n" * (done == total), file=sys.stderr, flush=True)


def _word_of(option: Option, value: object) -> str:
    require_unmasked(option.keyword, value)
    if isinstance(value, np.ndarray) and value.ndim == 0:
        value = value.item()
    if isinstance(value, np.ndarray) and value.ndim > 1:
        raise TypeError(f"{option.keyword} takes no array of {value.ndim} dimensions")
    if isinstance(value, numbers.Real) and not isinstance(value, bool):
        if isinstance(value, numbers.Integral):
            return str(int(value))
        # By its text, a float32 keeps its own digits.
        number = float(str(value) if isinstance(value, np.floating) else value)
        return repr(number).removesuffix(".0")
    if isinstance(value, str | os.PathLike):
        word = os.fsdecode(value)
        if "\0" in word:
            raise ValueError(f"{option.keyword}: the text has a zero byte")
        return word
    takes = "a path, an open file or its data" if option.name == "file" else "a number or a text"
    raise TypeError(f"{option.keyword} takes {takes}, not {type(value).__name__}")


def _list_of(option: Option, given: Any) -> str:
    # A Series would widen its float32.
    values = list(given.to_numpy() if hasattr(given, "iloc") else given)
    if not values:
        raise ValueError(f"{option.keyword} is empty")
    text = ",".join(_word_of(option, each) for each in values)
    # The comma makes a list of one number a list, which gets its column.
    return text + "," if len(values) == 1 and not isinstance(values[0], str) else text


def _is_series(value: Any) -> bool:
    if isinstance(value, str | bytes | Mapping) or hasattr(value, "read"):
        return False
    return isinstance(value, Iterable) and getattr(value, "ndim", 1) == 1


def _sides_of(option: Option, value: Any) -> Any:
    if isinstance(value, set | frozenset):
        raise TypeError(f"{option.keyword} takes its numbers in order, not a set")
    sides = floats_of(option.keyword, value, _SIDES) if names_of(value) else list(value)
    if len(sides) != len(_SIDES):
        raise ValueError(f"{option.keyword} takes three numbers: {', '.join(_SIDES)}")
    return sides


@dataclass
class Request:
    subcommand: str
    #: The name of its option that asks for a plot.
    plot_option: str | None
    options: dict[str, list[bytes]] = field(default_factory=dict)
    #: By name, the contents of files that are only in memory.
    documents: dict[str, bytes] = field(default_factory=dict)

    @staticmethod
    def of(command: Subcommand, given: Mapping[str, Any]) -> "Request":
        plots = (each.name for each in command.options if each.kind == Kind.PLOT)
        request = Request(command.name, next(plots, None))
        for option in command.options:
            if given.get(option.keyword) is not None:
                request._add(option, given[option.keyword])
        return request

    def _add(self, option: Option, value: Any) -> None:
        if option.kind == Kind.PLOT and isinstance(value, str | os.PathLike):
            value = True
        if option.kind in (Kind.FLAG, Kind.PLOT):
            if not isinstance(value, bool | np.bool_):
                raise TypeError(f"{option.keyword} takes True or False, not {type(value).__name__}")
            if value:
                self.options[option.name] = []
        elif option.kind == Kind.LIST:
            if words := self._listed(option, value):
                self.options[option.name] = words
        else:
            self.options[option.name] = [self._text(option, value)]

    def _listed(self, option: Option, value: Any) -> list[bytes]:
        if _is_series(value):
            return [word for each in value for word in self._listed(option, each)]
        return [self._text(option, value)]

    def _text(self, option: Option, value: Any) -> bytes:
        if option.kind in (Kind.TEXT, Kind.LIST):
            is_table = option.positional and self.subcommand in _TABLE_READERS
            if option.form == "RIGHT,FORWARD,UP" and (_is_series(value) or names_of(value)):
                value = _sides_of(option, value)
            if self.subcommand.startswith("mugen") and isinstance(value, Mapping):
                raise TypeError(f"{option.keyword} takes a path or an open file, not a dict")
            if (document := document_of(value, is_table=is_table)) is not None:
                count = len(self.documents) + 1
                name = f"<{option.keyword} {count}>" if count > 1 else f"<{option.keyword}>"
                self.documents[name] = document
                return name.encode()
            # An option without a form, such as FROM:TO:STEP, takes one name or file.
            if option.form and _is_series(value):
                return os.fsencode(_list_of(option, value))
        return os.fsencode(_word_of(option, value))

    def file_states(self) -> list[tuple[int, int]]:
        """The size and the time of each file that it names."""
        words = (word for words in self.options.values() for word in words)
        # A weapon's file may be followed by its mode.
        paths = (path for word in words for path in (word, word.rpartition(b":")[0]))
        states = map(os.stat, filter(os.path.isfile, paths))
        return [(each.st_size, each.st_mtime_ns) for each in states]

    def with_plot(self) -> "Request":
        if self.plot_option is None:
            raise ValueError(f"{self.subcommand} has no plot; draw the columns, or to_pandas()")
        return replace(self, options={**self.options, self.plot_option: []})

    def run(self, progress: bool | Progress = False, *, warn: bool = True) -> dict[str, Any]:
        if isinstance(progress, bool | None):
            progress = _show_step if progress else lambda *_: None
        if not callable(progress):
            raise TypeError("progress takes True, False or a function")
        result = _core.run(self.subcommand, self.options, self.documents, progress)
        for message in result["warnings"] if warn else ():
            warnings.warn(message, TickarcWarning, stacklevel=3)
        return result
