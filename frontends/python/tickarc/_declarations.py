"""The subcommands and options that the request layer declares, as Python spells them."""

import enum
import keyword
import textwrap
from dataclasses import dataclass
from inspect import Parameter, Signature

from . import _core

# In the order of option_kind in request.hpp.
Kind = enum.IntEnum("Kind", "FLAG PLOT INTEGER NUMBER CHOICE TEXT LIST", start=0)

_TYPES = {
    Kind.FLAG: "Flag",
    Kind.PLOT: "Flag | str | PathLike[str]",
    Kind.INTEGER: "Integer",
    Kind.NUMBER: "Number",
    Kind.TEXT: "Value",
    Kind.LIST: "Value | Sequence[Value]",
}


def _identifier(name: str) -> str:
    name = name.replace("-", "_")
    return name + "_" if keyword.iskeyword(name) else name


@dataclass(frozen=True)
class Option:
    name: str
    positional: bool
    kind: int
    help: str
    default: str
    form: str
    choices: list[str]
    range: list[float] | None
    required: bool

    @property
    def keyword(self) -> str:
        return _identifier(self.name)

    def parameter(self) -> Parameter:
        if self.kind == Kind.CHOICE:
            spellings = self.choices + [each.replace("-", "_") for each in self.choices]
            annotation = f"Literal{list(dict.fromkeys(spellings))}"
        else:
            annotation = _TYPES[Kind(self.kind)]
        if self.positional and self.kind == Kind.LIST:
            return Parameter(self.keyword, Parameter.VAR_POSITIONAL, annotation=annotation)
        place = Parameter.POSITIONAL_OR_KEYWORD if self.positional else Parameter.KEYWORD_ONLY
        if self.required:
            return Parameter(self.keyword, place, annotation=annotation)
        if self.kind in (Kind.FLAG, Kind.PLOT):
            return Parameter(self.keyword, place, default=False, annotation=annotation)
        return Parameter(self.keyword, place, default=None, annotation=annotation + " | None")

    def doc(self) -> str:
        facts = [self.form or " | ".join(self.choices)]
        if self.range:
            facts.append(f"from {self.range[0]:g} to {self.range[1]:g}")
        if self.default:
            facts.append(f"default {self.default}")
        heading = f"{self.keyword} : {', '.join(filter(None, facts))}".removesuffix(" : ")
        text = self.help
        if self.kind == Kind.PLOT:
            text = "True keeps the drawing for Table.plot(); a path also saves it there"
        return "\n".join(
            [heading, *textwrap.wrap(text, 88, initial_indent="    ", subsequent_indent="    ")]
        )


_PROGRESS = Parameter(
    "progress", Parameter.KEYWORD_ONLY, default=False, annotation="bool | Progress"
)
_PROGRESS_DOC = """progress
    True shows the steps of long work on standard error; a function gets (task, done, total)"""


@dataclass(frozen=True)
class Subcommand:
    name: str
    summary: str
    example: str
    is_group: bool
    options: list[Option]

    @property
    def path(self) -> list[str]:
        """The names that lead to it from the package, such as ["mugen", "jump"]."""
        return [_identifier(word) for word in self.name.split()]

    def signature(self) -> Signature:
        parameters = [each.parameter() for each in self.options] + [_PROGRESS]
        return Signature(sorted(parameters, key=lambda each: each.kind), return_annotation="Table")

    def doc(self) -> str:
        return "\n".join(
            [
                self.summary + ".\n",
                f"As a command: {self.example}\n",
                "Parameters\n----------",
                *(each.doc() for each in self.options),
                _PROGRESS_DOC,
            ]
        )


def subcommands() -> list[Subcommand]:
    """A group comes before its members."""
    return [
        Subcommand(**{**each, "options": [Option(**option) for option in each["options"]]})
        for each in _core.subcommands()
    ]
